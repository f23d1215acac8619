import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { pathWith } from '../programs/locate.ts';
import { type Ended, runProcess } from '../programs/process.ts';
import { quoted, secretsOfCommand } from './secrets.ts';
import { markOfSources } from './sources.ts';

/** `command:$PWD/build.sh` names one file, even in a folder such as "My projects". */
function forShell(text: string): string {
  return isAbsolute(text) && /^[^"$`]* [^"$`]*$/.test(text) && existsSync(text) ? `"${text}"` : text;
}

/** A command of the user's own. It gets their whole environment, as it would in their terminal. */
export class ShellCommand {
  /** It changes when one of the command's scripts is edited. */
  readonly mark: string;
  readonly #text: string;
  readonly #env: NodeJS.ProcessEnv;

  constructor(text: string, env: NodeJS.ProcessEnv) {
    this.mark = markOfSources(forShell(text), env);
    this.#text = text;
    this.#env = env;
  }

  get secrets(): string[] {
    return secretsOfCommand(this.#text, this.#env);
  }

  /** Data reaches it in `variables`, and is never part of the text that the shell reads. */
  async run(cwd: string, variables: Record<string, string>, signal: AbortSignal): Promise<Ended> {
    const PATH = await pathWith(['node'], this.#env);
    const env = { ...this.#env, ...(PATH && { PATH }), PWD: cwd, ...variables };
    return runProcess({ file: forShell(this.#text), args: [], shell: true, cwd, env, signal });
  }

  /** How it ended and what it said, fit for the ledger. */
  complaint({ exitCode, stdout, stderr }: Ended): string {
    const said = quoted(stripVTControlCharacters(stderr.trim() || stdout), this.secrets, this.#text);
    return `${exitCode === null ? 'it was killed' : `exit code ${exitCode}`}${said && `: ${said}`}`;
  }
}
