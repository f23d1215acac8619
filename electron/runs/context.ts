import pMap from 'p-map';
import type { Brand } from '../../contract/brand.ts';
import type { Config } from '../../contract/config.ts';
import type { Run, Setup } from '../../contract/records.ts';
import type { PageRoles, Proposer, RoleName, Roles } from '../../contract/roles.ts';
import type { Evaluator } from '../evaluate/evaluator.ts';
import type { Ledger } from '../ledger/ledger.ts';

/**
 * What one stretch of a run works with. A run keeps no progress in memory: whatever drives it
 * reads the ledger, so that resuming after a pause, a vote or a crash is just driving it again.
 */
export interface RunContext<Params = unknown> {
  ledger: Ledger;
  run: Run<Params>;
  setup: Setup;
  config: Config;
  roles: PageRoles;
  proposer: Proposer | null;
  /** One more role, whose calls count against this run's caps. */
  makeRole<Name extends RoleName>(name: Name, choice: string): Promise<Roles[Name]>;
  /** What the generator is told, so that the proposer does not contradict it. */
  brand: Brand | null;
  /** About how many more pages the user's own caps allow. */
  pagesLeft(): number;
  evaluator: Evaluator;
  /** Lets work under way finish, starts no more, and ends this stretch with `reason`. */
  halt(reason: unknown): void;
}

/** For the runs that work on a line, as all but comparisons do. */
export function lineOf({ id, lineId }: Run): number {
  if (lineId === null) throw new Error(`Run ${id} is about no line.`);
  return lineId;
}

/** The pages are ready, and nothing more can happen until a person has looked at them. */
export class AwaitingPerson extends Error {}

/**
 * Like `Promise.all`, but a failure first lets the rest finish and be stored, since they may be paid for.
 * Waiting for a person is no failure, so it halts nothing.
 */
export async function together<const Work extends readonly Promise<unknown>[]>(
  context: Pick<RunContext, 'halt'>,
  work: Work,
): Promise<{ -readonly [Index in keyof Work]: Awaited<Work[Index]> }> {
  const errors: unknown[] = [];
  const note = (error: unknown): void => {
    errors.push(error);
    if (!(error instanceof AwaitingPerson)) context.halt(error);
  };
  await Promise.all(work.map((promise) => promise.catch(note)));
  throwGravest(errors);
  return Promise.all(work);
}

/** Enough to keep a generator and a judge busy without holding every page in memory. */
const AT_ONCE = 16;

/** Works through many items, a few at a time. A failure is handled as in `together`. */
export async function forEach<Item>(
  context: Pick<RunContext, 'halt'>,
  items: readonly Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const errors: unknown[] = [];
  const attempt = (item: Item): Promise<unknown> => together(context, [Promise.resolve(item).then(work)]);
  await pMap(items, (item) => attempt(item).catch((error) => errors.push(error)), { concurrency: AT_ONCE });
  throwGravest(errors);
}

/** A real failure outranks waiting for a person. */
function throwGravest(errors: unknown[]): void {
  if (errors.length > 0) throw errors.find((error) => !(error instanceof AwaitingPerson)) ?? errors[0];
}
