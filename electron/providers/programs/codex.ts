import { existsSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Fault } from '../../../contract/errors.ts';
import type { Billing } from '../../../contract/spending.ts';
import type { Reply } from '../connection.ts';
import { failureFrom } from '../failure.ts';
import { type Ended, jsonLines, runProcess } from './process.ts';
import { crashOf, type Driver, type Program, query, Scratch, withoutKeys } from './program.ts';

interface Event {
  type: string;
  item?: { type: string; text?: string };
  error?: { message: string };
  usage?: { input_tokens: number; cached_input_tokens?: number; output_tokens: number };
}

interface CatalogueEntry {
  slug: string;
  visibility: string;
  input_modalities?: string[];
}

const FEATURES_OFF = [
  ...['multi_agent', 'goals', 'apps', 'plugins', 'hooks', 'image_generation', 'sleep_tool', 'tool_suggest'],
  ...['shell_snapshot', 'unbounded_connection_retries'],
];
const SETTINGS = [
  ...['project_doc_max_bytes=0', 'web_search="disabled"', 'skills.include_instructions=false'],
  ...['agents.enabled=false', 'analytics.enabled=false', 'approval_policy="never"'],
  'tools.experimental_request_user_input.enabled=false',
];
const NO_TOOLS = [
  ...['-s', 'read-only', '--disable', 'shell_tool', '--disable', 'unified_exec', '--disable', 'view_image'],
  ...['-c', 'include_environment_context=false', '-c', 'include_permissions_instructions=false'],
];
/** Some tools come with the model's entry in the catalogue, and no flag removes them. */
const ENTRY_WITHOUT_TOOLS = {
  tool_mode: null,
  apply_patch_tool_type: null,
  multi_agent_version: null,
  supports_search_tool: false,
  experimental_supported_tools: [],
};

export interface CodexLogin {
  env: NodeJS.ProcessEnv;
  /** `exec` with no customisation, history, context file or retry. Add a sandbox and the prompt. */
  args: string[];
  billing: Billing;
}

/** Prefers Codex's own login to a key, as Codex does. */
export async function codexLogin(program: Program): Promise<CodexLogin> {
  const { home, isUsers } = await homeOf(program);
  const env = { ...program.env, CODEX_HOME: home };
  const { key, url } = program.access;
  const status = await query({ ...program, env }, ['login', 'status']);
  const said = status.stderr + status.stdout;
  const isLoggedIn = status.exitCode === 0;
  if (!isLoggedIn && !said.includes('Not logged in')) throw crashOf(status, env);
  if (!isLoggedIn && !key) {
    throw new Fault(
      isUsers
        ? 'Codex is not logged in.'
        : 'Codex is not logged in to the home that Cultivar keeps for it, apart from your own AGENTS.md.',
      `Run \`codex login\`${isUsers ? '' : ` with CODEX_HOME set to "${home}"`}, or set OPENAI_API_KEY.`,
    );
  }
  // Retries can be switched off only for a provider of our own.
  const provider = [
    'name="OpenAI",wire_api="responses",request_max_retries=0,stream_max_retries=0',
    isLoggedIn ? 'requires_openai_auth=true' : 'env_key="OPENAI_API_KEY"',
    ...(url ? [`base_url=${JSON.stringify(url)}`] : []),
  ];
  const settings = [...SETTINGS, 'model_provider="direct"', `model_providers.direct={${provider.join()}}`];
  return {
    env: { ...env, ...(!isLoggedIn && key && { OPENAI_API_KEY: key }) },
    args: [
      ...['exec', '--json', '--ephemeral', '--ignore-user-config', '--ignore-rules', '--skip-git-repo-check'],
      ...FEATURES_OFF.flatMap((feature) => ['--disable', feature]),
      ...settings.flatMap((setting) => ['-c', setting]),
    ],
    billing: said.includes('Logged in using ChatGPT') ? 'subscription' : 'billed',
  };
}

export const codex: Driver = {
  async open(program, model) {
    const [login, catalogue] = await Promise.all([codexLogin(program), catalogueOf(program)]);
    // A model that is newer than the program takes the settings of the program's own first choice.
    const entry = { ...(catalogue.find(({ slug }) => slug === model) ?? catalogue[0]), slug: model };
    const models = JSON.stringify({ models: [{ ...entry, ...ENTRY_WITHOUT_TOOLS }] });
    return {
      billing: login.billing,
      seesImages: entry.input_modalities?.includes('image') ?? true,
      send: (prompt, signal) =>
        Scratch.during(async (scratch) => {
          const args = [
            ...[...login.args, ...NO_TOOLS],
            ...(await scratch.writePictures(prompt)).flatMap((path) => ['-i', path]),
            ...['-c', `model_instructions_file=${JSON.stringify(await scratch.writeSystem(prompt))}`],
            ...['-c', `model_catalog_json=${JSON.stringify(await scratch.write('models.json', models))}`],
            ...(prompt.schema
              ? ['--output-schema', await scratch.write('schema.json', JSON.stringify(prompt.schema))]
              : []),
            ...['-m', model, '-'],
          ];
          const { env } = login;
          const ended = await runProcess({
            ...program,
            args,
            cwd: scratch.cwd,
            env,
            input: prompt.text,
            signal,
          });
          return readCodex(ended, env);
        }),
    };
  },

  models: async (program) =>
    (await catalogueOf(program)).filter(({ visibility }) => visibility === 'list').map(({ slug }) => slug),
};

/** The user's own home holds their login, but no flag keeps its AGENTS.md out of a request. */
async function homeOf({ userEnv, env, dataFolder }: Program): Promise<{ home: string; isUsers: boolean }> {
  const users = userEnv.CODEX_HOME ?? join(env.HOME ?? env.USERPROFILE ?? homedir(), '.codex');
  const hasContext = ['AGENTS.md', 'AGENTS.override.md'].some(
    (name) => statSync(join(users, name), { throwIfNoEntry: false })?.size,
  );
  if (hasContext && !dataFolder)
    throw new Error('Codex needs a home of its own, and there is no folder for it.');
  const home = hasContext && dataFolder ? join(dataFolder, 'codex') : users;
  if (!existsSync(home)) await mkdir(home, { recursive: true, mode: 0o700 });
  return { home, isUsers: home === users };
}

async function catalogueOf(program: Program): Promise<CatalogueEntry[]> {
  const ended = await query(program, ['debug', 'models', '--bundled']);
  const [catalogue] = jsonLines<{ models?: CatalogueEntry[] }>(ended.stdout);
  if (!catalogue?.models) throw crashOf(ended, program.env);
  return catalogue.models;
}

/** Codex does not say which model answered. */
export function readCodex(ended: Ended, env: NodeJS.ProcessEnv): Reply {
  const events = jsonLines<Event>(ended.stdout);
  const text = events.findLast((event) => event.item?.type === 'agent_message')?.item?.text ?? '';
  const turn = events.findLast((event) => event.type === 'turn.completed' || event.type === 'turn.failed');
  if (!turn) throw crashOf(ended, env);
  if (turn.usage) {
    const { input_tokens: inputTokens, cached_input_tokens: cacheReadTokens, output_tokens } = turn.usage;
    const usage = { inputTokens, cacheReadTokens, outputTokens: output_tokens };
    return { text, ending: 'complete', servedBy: null, usage };
  }
  const said = turn.error?.message ?? 'it gave no reason';
  if (/reason: max_output_tokens/.test(said)) return { text, ending: 'cut-off', servedBy: null, usage: null };
  if (/reason: content_filter/.test(said)) return { text, ending: 'refused', servedBy: null, usage: null };
  // For a 400 it passes on the body alone.
  const status = Number(/status"?:? ?(\d{3})\b/.exec(said)?.[1]) || (said.startsWith('{') ? 400 : undefined);
  throw failureFrom(withoutKeys(said, env), {
    status,
    body: said,
    brokeOff: /stream disconnected/.test(said),
  });
}
