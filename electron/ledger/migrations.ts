import type Sqlite from 'better-sqlite3';
import { InputError } from '../../contract/errors.ts';
import { FORMAT_1 } from './format-1.ts';

/** Append only: a released entry is never edited. The format is the number of entries applied. */
const MIGRATIONS: readonly string[] = [FORMAT_1];

export const LEDGER_FORMAT = MIGRATIONS.length;

export function migrate(sqlite: Sqlite.Database): void {
  const storedFormat = (): number => sqlite.pragma('user_version', { simple: true }) as number;
  if (storedFormat() > LEDGER_FORMAT) {
    throw new InputError(
      `${sqlite.name} has format ${storedFormat()}, and this Cultivar reads up to format ${LEDGER_FORMAT}. Update Cultivar to open it.`,
    );
  }
  if (storedFormat() === LEDGER_FORMAT) return;
  sqlite
    .transaction(() => {
      // Read again under the lock: another process may have migrated first.
      for (const migration of MIGRATIONS.slice(storedFormat())) sqlite.exec(migration);
      sqlite.pragma(`user_version = ${LEDGER_FORMAT}`);
    })
    .immediate();
}
