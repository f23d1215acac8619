import { resolve } from 'node:path';
import type { Ledger } from '../../ledger/ledger.ts';
import { linkedRepository, linkRepository, openLinked, ownRepository } from '../link.ts';
import { Repository } from './repository.ts';

/** Where an imported workspace has them, under `runs/`. */
export const BUILDS_BUNDLE = 'builds.bundle';

/** Writes the branches of the arena's builds as a git bundle. False, with no file, if there are none. */
export async function bundleBuilds(ledger: Ledger, file: string): Promise<boolean> {
  const folder = linkedRepository(ledger.folder);
  if (folder === null) return false;
  const repository = await openLinked(folder);
  const branches = (await repository.branches()).filter(({ commit }) => ledger.builds.atCommit(commit));
  if (branches.length === 0) return false;
  const input = branches.map(({ ref }) => `${ref}\n`).join('');
  await repository.run(['bundle', 'create', '--quiet', resolve(file), '--stdin'], { input });
  return true;
}

/** Gives an imported workspace a repository of its own with those branches. `runs` is its `runs/` folder. */
export async function restoreBuilds(runs: string, file: string): Promise<void> {
  const folder = ownRepository(runs, 'imported.git');
  const repository = await Repository.create(folder, { bare: true });
  const refs = ['refs/heads/*:refs/heads/*', 'refs/remotes/*:refs/remotes/*'];
  await repository.run(['fetch', '--quiet', '--no-tags', '--no-write-fetch-head', resolve(file), ...refs], {
    protocols: ['file'],
  });
  linkRepository(runs, folder);
}
