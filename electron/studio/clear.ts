import { rm, rmdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Clearable } from '../../contract/ipc/takeaway.ts';
import type { Ledger } from '../ledger/ledger.ts';

export function clearable({ clearing }: Ledger, pageIds: number[] = clearing.ofRejected()): Clearable {
  return { pages: pageIds.length, bytes: clearing.filesOf(pageIds).reduce((sum, { size }) => sum + size, 0) };
}

/** Removes the files of rejected candidates' pages. The ledger lets go of them first, so a crash only leaves some behind. */
export async function clearRejected(ledger: Ledger): Promise<Clearable> {
  const { cleared, files } = ledger.commit(() => {
    const pageIds = ledger.clearing.ofRejected();
    const found = { cleared: clearable(ledger, pageIds), files: ledger.clearing.filesOf(pageIds) };
    ledger.clearing.forget(pageIds);
    return found;
  });
  const paths = files.map(({ path }) => ledger.artifacts.fileOf(path));
  for (const path of paths) await rm(path, { force: true });
  // A sample's folder, then its brief's and its genome's, each only if nothing else is in it.
  let folders = new Set(paths);
  for (let level = 0; level < 3; level++) {
    folders = new Set([...folders].map((path) => dirname(path)));
    for (const folder of folders) await rmdir(folder).catch(() => {});
  }
  return cleared;
}
