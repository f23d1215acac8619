import { BUILTIN, type Config, configSchema, PERSON } from './config.ts';

export interface Preset {
  name: string;
  summary: string;
  /** What to know before trusting its results. */
  weakness: string | null;
  settings: Pick<Config, 'roles' | 'secondJudge' | 'allowSameFamily'> & Partial<Pick<Config, 'effort'>>;
}

const { effort } = configSchema.parse({});
const SEPARATE = { effort, secondJudge: null, allowSameFamily: false };

export const PRESETS = {
  builtin: {
    name: 'Demo',
    summary: 'No AI, so nothing is sent or spent.',
    weakness: null,
    settings: {
      ...SEPARATE,
      roles: { generator: BUILTIN, proposer: BUILTIN, judge: BUILTIN, content: BUILTIN },
    },
  },
  'four-family': {
    name: 'Several vendors',
    summary: 'Kimi, Claude and GPT, so that no AI judges its own work. Needs all three accounts.',
    weakness: null,
    settings: {
      ...SEPARATE,
      effort: { ...effort, generator: 'high' },
      roles: {
        generator: 'moonshot:kimi-k3',
        proposer: 'claude:claude-fable-5-1',
        judge: 'codex:gpt-6.1-sol',
        content: 'claude:claude-haiku-5-5',
      },
    },
  },
  local: {
    name: 'Local',
    summary: 'Free and private. Needs the Ollama app and a powerful computer.',
    weakness: 'Small models judge noisily. Calibrate the judge before a long run.',
    settings: {
      ...SEPARATE,
      roles: {
        generator: 'ollama:qwen3-coder:30b',
        proposer: 'ollama:qwen3-coder:30b',
        judge: 'ollama:gemma3:27b',
        content: BUILTIN,
      },
    },
  },
  'one-vendor': {
    name: 'One vendor',
    summary: 'Claude in every role, and you confirm the result. Needs Claude Code.',
    weakness:
      'The judge shares the proposer’s taste and blind spots, so a gain may only please that family. ' +
      'Every result is marked, and the holdout asks for your own blind votes.',
    settings: {
      effort,
      secondJudge: PERSON,
      allowSameFamily: true,
      roles: {
        generator: 'claude:claude-haiku-5-5',
        proposer: 'claude:claude-fable-5-1',
        judge: 'claude:claude-fable-5-1',
        content: 'claude:claude-haiku-5-5',
      },
    },
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];
