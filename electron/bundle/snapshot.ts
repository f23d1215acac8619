import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Database } from '../ledger/database.ts';
import { Ledger } from '../ledger/ledger.ts';

/**
 * A copy of the ledger in `folder`, as of one moment, with a log to match. A run may go on meanwhile.
 * For one run, the pages of the others count as cleared, so that the copy still verifies.
 */
export async function takeSnapshot(live: Ledger, folder: string, runId: number | null): Promise<Ledger> {
  const path = join(folder, 'ledger.sqlite');
  await live.db.backUp(path);
  const db = new Database(path);
  try {
    removeLocalPaths(db, dirname(live.folder));
  } finally {
    db.close();
  }
  const snapshot = new Ledger(folder);
  for (const run of snapshot.runs.unfinished().filter(({ status }) => status === 'running')) {
    snapshot.runs.setStatus(run.id, 'paused', 'This run was under way when it was exported.');
  }
  if (runId !== null) snapshot.clearing.forget(snapshot.clearing.outsideRun(runId));
  return snapshot;
}

/** Only the messages of faults can hold one, such as that of a file that could not be written. */
function removeLocalPaths(db: Database, workspace: string): void {
  const folders = { '<workspace>': workspace, '<home>': homedir(), '<temp>': tmpdir() };
  const messages = db.all<{ id: number; message: string }>(
    `SELECT id, body ->> 'message' AS message FROM events WHERE type IN ('run-changed', 'notice') AND message IS NOT NULL`,
  );
  let changed = false;
  for (const { id, message } of messages) {
    const clean = Object.entries(folders)
      .filter(([, folder]) => folder !== dirname(folder))
      .reduce((text, [name, folder]) => text.replaceAll(folder, name), message);
    if (clean === message) continue;
    db.run(`UPDATE events SET body = json_set(body, '$.message', ?) WHERE id = ?`, clean, id);
    db.run('UPDATE runs SET message = ? WHERE message = ?', clean, message);
    changed = true;
  }
  // Overwritten text lingers in a database file until it is rebuilt.
  if (changed) db.run('VACUUM');
}
