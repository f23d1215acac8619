import { devNull } from 'node:os';
import { execa } from 'execa';
import { Fault, InputError } from '../../../contract/errors.ts';

export interface GitOptions {
  input?: string | Uint8Array;
  /** The transports that it may use. Without any, not even a partial clone can start a fetch. */
  protocols?: string[];
  env?: Record<string, string>;
  signal?: AbortSignal;
}

/** Git ran, and refused. */
export class GitRefusal extends InputError {}

/**
 * A repository's config can name programs. These settings outrank it, and the arena keeps to plumbing
 * that runs no filter, diff driver, signer or pager: it never checks out, stages or diffs with git.
 */
const INERT = [`core.hooksPath=${devNull}`, 'core.fsmonitor=false', 'gc.auto=0', 'maintenance.auto=false'];
/** Set when Cultivar is started from a git hook, and would point git at that repository. */
const LOCATES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE|PREFIX)$/;
const MAX_OUTPUT_BYTES = 500_000_000;

export async function git(
  args: string[],
  { input = '', protocols = [], env, signal }: GitOptions = {},
): Promise<Buffer> {
  const inherited = Object.entries(process.env).filter(([name]) => !LOCATES.test(name));
  const result = await execa('git', [...INERT.flatMap((setting) => ['-c', setting]), ...args], {
    env: {
      ...Object.fromEntries(inherited),
      ...{ GIT_ALLOW_PROTOCOL: protocols.join(':') || 'none', GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' },
      ...env,
    },
    extendEnv: false,
    input,
    encoding: 'buffer',
    stripFinalNewline: false,
    maxBuffer: MAX_OUTPUT_BYTES,
    cancelSignal: signal,
    reject: false,
  });
  signal?.throwIfAborted();
  if (result.code === 'ENOENT')
    throw new Fault('The arena needs git, which is not on your PATH.', 'Install it, then try again.');
  if (!result.failed)
    return Buffer.from(result.stdout.buffer, result.stdout.byteOffset, result.stdout.length);
  const lines = Buffer.from(result.stderr ?? '')
    .toString()
    .trim()
    .split('\n');
  const said = lines.find((line) => /^(fatal|error):/.test(line)) ?? (lines[0] || 'it failed');
  throw new GitRefusal(`git: ${said.replace(/^\w+: /, '').replace(/\/\/[^/@\s]*@/g, '//')}`);
}

/** For a question to which a refusal is an answer. */
export function orNull(error: unknown): null {
  if (error instanceof GitRefusal) return null;
  throw error;
}
