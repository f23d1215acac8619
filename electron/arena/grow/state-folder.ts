import { existsSync, lstatSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { CALLSIGN } from '../../../contract/arena.ts';
import { InputError } from '../../../contract/errors.ts';
import { resourcePath } from '../../base/paths.ts';
import { tryLock } from '../../ledger/run-lock.ts';
import { readJson, readText, validate, writeAtomically, writeJson } from '../../workspace/files.ts';

const guardrailsSchema = z.strictObject({
  /** In the syntax of .gitignore. */
  forbidden: z.array(z.string()),
  maxFileBytes: z.int().positive(),
  minChangedTokens: z.int().positive(),
});
export type Guardrails = z.infer<typeof guardrailsSchema>;

/** It names no agent: a repository must not be able to choose who is paid. */
const stateSchema = z.object({ callsign: z.string().regex(CALLSIGN), lambda: z.number().min(0).max(100) });
export type LocalState = z.infer<typeof stateSchema>;

/** A worktree that this process holds until it gives it up, or dies. */
export interface Worktree {
  folder: string;
  remove(): void;
}

/** A repository's `.cultivar/`, which ignores itself. */
export class StateFolder {
  readonly #repository: string;

  constructor(repository: string) {
    this.#repository = repository;
  }

  prompt(name: 'iterate' | 'repair'): string {
    return readText(this.#editable('prompts', `${name}.md`)).trim();
  }

  guardrails(): Guardrails {
    return validate(
      guardrailsSchema,
      readJson(this.#editable('guardrails.json')),
      '.cultivar/guardrails.json',
    );
  }

  /** The last answers, as defaults for the next. Unreadable ones are simply not offered. */
  state(): LocalState | null {
    try {
      return stateSchema.parse(readJson(this.#path('state.json')));
    } catch {
      return null;
    }
  }

  remember(state: LocalState): void {
    writeJson(this.#prepared('state.json'), state);
  }

  keepPlan(plan: string): void {
    writeAtomically(this.#prepared('plan.md'), `${plan}\n`);
  }

  /** The branch names that have a worktree or a lock, whether in use or left by a kill. */
  worktreeNames(): string[] {
    const [worktrees = [], locks = []] = ['worktrees', 'locks'].map((name) =>
      existsSync(this.#path(name)) ? readdirSync(this.#path(name)) : [],
    );
    return [...new Set([...worktrees, ...locks])].map((entry) => entry.replaceAll('^', '/'));
  }

  /** Null if a living process holds it. */
  claim(name: string): Worktree | null {
    // No branch name holds a caret.
    const entry = name.replaceAll('/', '^');
    if (/^\.*$|\\/.test(entry)) throw new InputError(`${name} is not a branch name.`);
    const [lock, folder] = [this.#prepared('locks', entry), this.#prepared('worktrees', entry)];
    const release = tryLock(lock, 0);
    if (!release) return null;
    const remove = (): void => {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
      release();
      rmSync(lock, { force: true });
    };
    return { folder, remove };
  }

  /** The user's copy of a bundled file, made when it is first needed. */
  #editable(...parts: string[]): string {
    const path = this.#prepared(...parts);
    if (!existsSync(path)) writeAtomically(path, readText(resourcePath('arena', parts.at(-1) ?? '')));
    return path;
  }

  /** With its folder made. */
  #prepared(...parts: string[]): string {
    const [path, ignore] = [this.#path(...parts), this.#path('.gitignore')];
    if (!existsSync(ignore)) writeAtomically(ignore, '*\n');
    mkdirSync(join(path, '..'), { recursive: true });
    return path;
  }

  /** A link committed here could have Cultivar read, write or delete anywhere. */
  #path(...parts: string[]): string {
    return ['.cultivar', ...parts].reduce((parent, part) => {
      const path = join(parent, part);
      if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
        throw new InputError(`${path} is a link. Remove it, and Cultivar makes its own.`);
      return path;
    }, this.#repository);
  }
}
