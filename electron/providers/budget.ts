import { Fault } from '../../contract/errors.ts';
import type { Caps } from '../../contract/spending.ts';
import { dollars } from '../../contract/spending-words.ts';
import { counted } from '../../contract/words.ts';
import type { Calls } from '../ledger/calls.ts';

export interface BudgetTerms {
  calls: Calls;
  /** Calls are recorded and counted under this name, so the same name after a restart is the same count. */
  account: string;
  caps(): Caps;
  /** Used before this budget was opened. */
  generations: number;
  minutes: number;
  /** Tells the user something that does not stop the work. */
  tell(message: string, until?: number): void;
}

/** Work that was let through a cap and has not ended. */
class InFlight {
  readonly #amounts = new Set<{ amount: number }>();
  #ended = Promise.withResolvers<void>();

  get isEmpty(): boolean {
    return this.#amounts.size === 0;
  }

  get total(): number {
    return [...this.#amounts].reduce((sum, { amount }) => sum + amount, 0);
  }

  get nextEnd(): Promise<void> {
    return this.#ended.promise;
  }

  async during<T>(amount: number, work: () => Promise<T>): Promise<T> {
    const entry = { amount };
    this.#amounts.add(entry);
    try {
      return await work();
    } finally {
      this.#amounts.delete(entry);
      this.#ended.resolve();
      this.#ended = Promise.withResolvers();
    }
  }
}

/**
 * The caps on money, generations and time. Work that does not fit waits for the work in flight,
 * which may leave room, and is refused only when there is none.
 */
export class Budget {
  readonly terms: BudgetTerms;
  readonly #pages = new InFlight();
  /** For each billed call, the most that it may cost beyond what the ledger already holds for it. */
  readonly #margins = new InFlight();
  readonly #openedAt = Date.now();
  #generations: number;

  constructor(terms: BudgetTerms) {
    this.terms = terms;
    this.#generations = terms.generations;
  }

  /** What is left under each cap; infinite where there is none. */
  get room(): Record<keyof Caps, number> {
    const { caps, calls, account, minutes } = this.terms;
    const cap = caps();
    return {
      usd: cap.usd === null ? Infinity : cap.usd - calls.billedUsd(account) - this.#margins.total,
      generations: (cap.generations ?? Infinity) - this.#generations - this.#pages.total,
      minutes: (cap.minutes ?? Infinity) - minutes - (Date.now() - this.#openedAt) / 60_000,
    };
  }

  /** Counts `make` as one generation. */
  async generation<T>(make: () => Promise<T>, hold: AbortSignal): Promise<T> {
    while (this.#roomInTime(hold).generations < 1) {
      if (this.#pages.isEmpty) {
        throw reached(
          `its cap of ${counted(this.terms.caps().generations ?? 0, 'generation')}`,
          'generations',
        );
      }
      await this.#pages.nextEnd;
    }
    return this.#pages.during(1, async () => {
      const made = await make();
      this.#generations++;
      return made;
    });
  }

  /** Lets a call through if it fits at its dearest. `send` must record it, at its usual cost, before it yields. */
  async call<T>(usd: { usual: number; most: number }, send: () => Promise<T>, hold: AbortSignal): Promise<T> {
    while (this.#roomInTime(hold).usd < usd.most && usd.most > 0) {
      if (this.#margins.isEmpty) {
        const { calls, account, caps } = this.terms;
        throw reached(
          `its cap of ${dollars(caps().usd ?? 0)}: ${dollars(calls.billedUsd(account))} is spent, and the next call could cost ${dollars(usd.most)}`,
          'usd',
        );
      }
      await this.#margins.nextEnd;
    }
    return usd.most > 0 ? this.#margins.during(usd.most - usd.usual, send) : send();
  }

  #roomInTime(hold: AbortSignal): Budget['room'] {
    hold.throwIfAborted();
    const { room } = this;
    if (room.minutes > 0) return room;
    throw reached(`its cap of ${counted(this.terms.caps().minutes ?? 0, 'minute')}`, 'minutes');
  }
}

function reached(cap: string, name: keyof Caps): Fault {
  return new Fault(
    `The run has reached ${cap}.`,
    `Nothing is lost. To go on, raise the cap in Settings › Budget or with --max-${name}.`,
  );
}
