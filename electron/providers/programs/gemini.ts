import { PROVIDERS } from '../../../contract/providers.ts';
import { listModels } from '../api/model-list.ts';
import type { Reply } from '../connection.ts';
import { failureFrom } from '../failure.ts';
import { type Ended, jsonLines, runProcess } from './process.ts';
import { crashOf, type Driver, type Program, Scratch, withoutKeys } from './program.ts';

interface Output {
  response?: string;
  error?: { message: string; code?: number };
  stats?: {
    models: Record<string, { tokens: Record<'prompt' | 'candidates' | 'cached' | 'thoughts', number> }>;
  };
}

export const GEMINI_FLAGS = [
  '--skip-trust',
  '-e',
  'none',
  '--allowed-mcp-server-names',
  'none',
  '-o',
  'json',
];

/**
 * Makes `scratch` its home, since it reads context from the user's and saves every transcript there.
 * That loses a login, so it works with a key alone.
 */
export async function geminiEnv(
  { env, access }: Program,
  scratch: Scratch,
  tools: string[],
): Promise<NodeJS.ProcessEnv> {
  const settings = {
    tools: { core: tools },
    general: { maxAttempts: 1 },
    // A page repeats itself, and is not a loop.
    model: { disableLoopDetection: tools.length === 0 },
    skills: { enabled: false },
    hooksConfig: { enabled: false },
    context: { includeDirectoryTree: false, memoryBoundaryMarkers: [] },
    experimental: { enableAgents: false },
    advanced: { ignoreLocalEnv: true },
    privacy: { usageStatisticsEnabled: false },
    security: { auth: { selectedType: 'gemini-api-key' } },
  };
  await scratch.write('.gemini/settings.json', JSON.stringify(settings));
  return {
    ...env,
    GEMINI_CLI_HOME: scratch.folder,
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
    GEMINI_CLI_NO_RELAUNCH: 'true',
    GEMINI_API_KEY: access.key ?? '',
    ...(access.url && { GOOGLE_GEMINI_BASE_URL: access.url.replace(/\/v1beta$/, '') }),
    // It writes a report of each error, with the whole prompt, to the temporary folder.
    ...{ TMPDIR: scratch.folder, TEMP: scratch.folder, TMP: scratch.folder },
  };
}

export const gemini: Driver = {
  open: async (program, model) => ({
    billing: 'billed',
    seesImages: false,
    send: (prompt, signal) =>
      Scratch.during(async (scratch) => {
        const env = {
          ...(await geminiEnv(program, scratch, [])),
          GEMINI_SYSTEM_MD: await scratch.writeSystem(prompt),
        };
        const args = ['-m', model, ...GEMINI_FLAGS];
        return readGemini(
          await runProcess({ ...program, args, cwd: scratch.cwd, env, input: prompt.text, signal }),
          env,
        );
      }),
  }),

  models: ({ access }) => listModels('google', { ...access, url: access.url ?? PROVIDERS.google.url }),
};

/** It does not say when an answer was cut off. */
export function readGemini(ended: Ended, env: NodeJS.ProcessEnv): Reply {
  // One indented object: on stdout, or after an error at the end of stderr.
  const lastObject = (text: string): Output | undefined =>
    jsonLines<Output>(text.slice(text.lastIndexOf('\n{') + 1).replaceAll('\n', ''))[0];
  const output = lastObject(ended.stdout) ?? lastObject(ended.stderr);
  if (!output) throw crashOf(ended, env);
  const { response = '', error, stats } = output;
  const isRefused = /blocked/i.test(error?.message ?? '') && stats !== undefined;
  if (error && !isRefused) {
    const status = error.code !== undefined && error.code >= 400 ? error.code : undefined;
    throw failureFrom(withoutKeys(error.message, env), { status, body: error.message, brokeOff: !status });
  }
  const models = Object.entries(stats?.models ?? {});
  const total = (kind: 'prompt' | 'candidates' | 'cached' | 'thoughts'): number =>
    models.reduce((sum, [, { tokens }]) => sum + tokens[kind], 0);
  return {
    text: response,
    ending: isRefused ? 'refused' : 'unknown',
    servedBy: models.findLast(([, { tokens }]) => tokens.candidates > 0)?.[0] ?? null,
    usage: {
      inputTokens: total('prompt'),
      cacheReadTokens: total('cached'),
      outputTokens: total('candidates') + total('thoughts'),
    },
  };
}
