import type { Database } from './database.ts';
import type { Journal } from './journal.ts';

/** One group of the ledger's tables. A method that changes state appends its event in the same transaction. */
export abstract class Tables {
  protected readonly db: Database;
  protected readonly journal: Journal;

  constructor(db: Database, journal: Journal) {
    this.db = db;
    this.journal = journal;
  }
}
