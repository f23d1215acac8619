import { existsSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../contract/errors.ts';
import { readJson, validate, writeJson } from '../workspace/files.ts';
import { Repository } from './git/repository.ts';

// Which repository a workspace's arena is on. It is a path of this machine, so it stays out of the ledger.

const LINK = 'arena.json';
const linkSchema = z.object({ repository: z.string().min(1) });

/** Where a workspace keeps a repository of its own. */
export function ownRepository(runs: string, name = 'games'): string {
  return join(runs, 'repositories', name);
}

export function linkedRepository(runs: string): string | null {
  const path = join(runs, LINK);
  return existsSync(path)
    ? resolve(runs, validate(linkSchema, readJson(path), `runs/${LINK}`).repository)
    : null;
}

export async function openLinked(folder: string): Promise<Repository> {
  const repository = await Repository.find(folder);
  if (repository) return repository;
  throw new InputError(
    `The arena’s repository is no longer at ${folder}. If it has moved, \`cultivar plant NEW_PATH\` finds its builds and ratings again. To go on without them, delete runs/${LINK}.`,
  );
}

/** One inside the workspace is named relatively, so that the workspace can be moved. */
export function linkRepository(runs: string, folder: string): void {
  const inside = relative(runs, folder);
  writeJson(join(runs, LINK), { repository: inside.split(sep)[0] === '..' ? folder : inside });
}
