import { appendFileSync, copyFileSync, readFileSync, statSync, truncateSync } from 'node:fs';
import type { EventBody, EventType, LedgerEvent } from '../../contract/events.ts';
import type { Database } from './database.ts';
import type { Facts } from './facts.ts';

type Listener = (events: LedgerEvent[]) => void;
type Row = { id: number; at: number; body: EventBody };

const PAGE_SIZE = 5000;

/** The ledger's events: appended with the change that they describe, then copied to the log and to listeners. */
export class Journal {
  readonly #db: Database;
  readonly #facts: Facts;
  readonly #logPath: string;
  readonly #listeners = new Set<Listener>();
  #announced: number;

  constructor(db: Database, facts: Facts, logPath: string) {
    this.#db = db;
    this.#facts = facts;
    this.#logPath = logPath;
    this.#announced = this.latestId();
    this.#copyToLog();
  }

  /** Runs `change` in a transaction. Its events are announced once the outermost one commits. */
  commit<T>(change: () => T): T {
    const result = this.#db.transaction(change);
    if (!this.#db.inTransaction) this.announce();
    return result;
  }

  append(body: EventBody): void {
    this.commit(() => this.#db.insert('events', { at: Date.now(), type: body.type, body }));
  }

  /** Also picks up what another process has committed. */
  announce(): void {
    if (this.latestId() === this.#announced) return;
    this.#copyToLog();
    for (let events = this.after(this.#announced); events.length > 0; events = this.after(this.#announced)) {
      this.#announced = events.at(-1)?.id ?? this.#announced;
      for (const listener of this.#listeners) listener(events);
    }
  }

  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  latestId(): number {
    return this.#db.value('SELECT coalesce(max(id), 0) FROM events');
  }

  count(type: EventType): number {
    return this.#db.value('SELECT count(*) FROM events WHERE type = ?', type);
  }

  /** The next few thousand events. */
  after(id: number): LedgerEvent[] {
    return this.#db
      .all<Row>('SELECT * FROM events WHERE id > ? ORDER BY id LIMIT ?', id, PAGE_SIZE)
      .map(toEvent);
  }

  /** Newest first. */
  latest<Type extends EventType>(type: Type, limit: number): (LedgerEvent & { type: Type })[] {
    const rows = this.#db.all<Row>(
      'SELECT * FROM events WHERE type = ? ORDER BY id DESC LIMIT ?',
      type,
      limit,
    );
    return rows.map(toEvent) as (LedgerEvent & { type: Type })[];
  }

  /** The ledger records how much of the log is whole, so a torn or lost tail is simply written again. */
  #copyToLog(): void {
    const logSize = (): number => statSync(this.#logPath, { throwIfNoEntry: false })?.size ?? 0;
    const known = this.#facts.get('logged');
    if (known?.eventId === this.latestId() && known.bytes === logSize()) return;

    this.#db.transaction(() => {
      const logged = this.#facts.get('logged');
      let { eventId, bytes } = logged && logged.bytes <= logSize() ? logged : { eventId: 0, bytes: 0 };
      if (logSize() > bytes) this.#cutLog(bytes);
      for (let events = this.after(eventId); events.length > 0; events = this.after(eventId)) {
        const lines = Buffer.from(events.map(logLine).join(''));
        appendFileSync(this.#logPath, lines);
        bytes += lines.length;
        eventId = events.at(-1)?.id ?? eventId;
      }
      this.#facts.set('logged', { eventId, bytes });
    });
  }

  /** Beside an older ledger, as from a backup, the log is the only record of what came after. */
  #cutLog(bytes: number): void {
    const lastWholeLine = readFileSync(this.#logPath).subarray(bytes).toString().split('\n').at(-2) ?? '';
    const lastId = /^\{"id":(\d+)/.exec(lastWholeLine)?.[1];
    if (Number(lastId) > this.latestId())
      copyFileSync(this.#logPath, this.#logPath.replace(/jsonl$/, `before-${Date.now()}.jsonl`));
    truncateSync(this.#logPath, bytes);
  }
}

export function logLine(event: LedgerEvent): string {
  return `${JSON.stringify(event)}\n`;
}

function toEvent({ id, at, body }: Row): LedgerEvent {
  return { id, at, ...body };
}
