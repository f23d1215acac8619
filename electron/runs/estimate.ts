import { BUILTIN, type Config } from '../../contract/config.ts';
import { MAX_ITERATIONS } from '../../contract/ipc/limits.ts';
import { type Caps, DEFAULT_GENERATIONS, type Estimate } from '../../contract/spending.ts';
import { describeCaps, dollars } from '../../contract/spending-words.ts';
import { counted } from '../../contract/words.ts';
import { CATALOGUE } from '../demo/proposer/catalogue.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { capsInForce } from '../providers/caps.ts';
import { Forecast, type Terms, type Workload } from '../providers/forecast.ts';
import { expectedGenerations, suggestedIterations } from '../stats/gauntlet.ts';
import { interruptedRun } from './carry-on.ts';
import type { RunTools } from './run-tools.ts';
import { inheritedAccount, largestRunOn, usedOn } from './spending.ts';

export interface RunRequest {
  iterations: number;
  /** Mutations that an earlier run left in flight. */
  carried: number;
  /** How many tracked pages a genome has, and whether v0's are still to be made. */
  trackedPages: number;
  needsBaseline: boolean;
  /** The pages that a confirm of the leading candidate is expected to take, if the run begins with one. */
  proofPages?: number;
}

/** About how many iterations pass between promotions, each of which makes tracked pages. */
const ITERATIONS_PER_PROMOTION = { classic: 6, pooled: 20 };
/** A confirm ends as soon as its evidence allows, so its length strays from the expected one by about this factor. */
const CONFIRM_SPREAD = 2;
const CAP_NAMES = ['usd', 'generations', 'minutes'] as const;

/** Sizes a run of the gauntlet to the user's caps, and says what it should take. */
export function estimateRun(
  ledger: Ledger,
  config: Config,
  models: ReadonlyMap<string, Terms>,
  request: RunRequest,
): Estimate {
  const forecast = new Forecast(config, models, ledger);
  const account = inheritedAccount(ledger, interruptedRun(ledger, 'evolve'));
  const used = usedOn(ledger, account);
  const ideas = config.roles.proposer === BUILTIN ? builtinIdeasLeft(ledger) : Infinity;
  const workOf = (iterations: number): ReturnType<typeof workloads> =>
    workloads(config, request, Math.min(iterations, ideas));
  const mostThatFit = (wanted: number, room: Record<keyof Caps, number>): number => {
    let iterations = wanted;
    while (iterations > 1 && !forecast.fits(workOf(iterations).safe, room)) iterations--;
    return iterations;
  };

  const iterations = mostThatFit(request.iterations, roomUnder(config.limits, used));
  const { low, safe, high: uncapped } = workOf(iterations);
  // The pooled gauntlet begins no confirm that the caps have no room for.
  const high =
    config.gauntlet === 'pooled' && !forecast.fits(uncapped, roomUnder(config.limits, used))
      ? safe
      : uncapped;
  const pages = Math.max(Math.round((low.pages + high.pages) / 2), largestRunOn(ledger, account));
  const caps = capsInForce(config.limits, [...models.values()], pages);

  const warnings: string[] = [];
  if (iterations < request.iterations) {
    const needed = forecast.of(workOf(request.iterations).safe);
    const raised = { ...config.limits };
    for (const name of CAP_NAMES)
      raised[name] &&= Math.max(raised[name], Math.ceil(needed[name] + used[name]));
    warnings.push(
      `To give each a fair test within the caps, this run takes ${counted(iterations, 'change')} and not ` +
        `${request.iterations}. All of them need caps of ${describeCaps(raised)}.`,
    );
  }
  if (iterations > ideas)
    warnings.push(
      `The demo proposer has at most ${counted(ideas, 'idea')} left, and the run ends with them.`,
    );
  if (!forecast.fits(high, roomUnder(caps, used))) {
    warnings.push(
      'The run may reach a cap before it has a result. It then pauses with its work kept, and finishes if you raise the cap.',
    );
  }
  if (used.generations > 0 || used.usd > 0) {
    const money = used.usd > 0 ? ` and up to ${dollars(used.usd)}` : '';
    warnings.push(
      `It takes over an unfinished run, whose use counts against the caps: ${counted(used.generations, 'page')}${money}.`,
    );
  }
  const open = request.needsBaseline ? ledger.mutations.inFlight(ledger.activeLine().id).length : 0;
  if (open > 0) {
    warnings.push(
      `The set-up has changed, so the tests of ${counted(open, 'unfinished change')} begin again on new pages.`,
    );
  }
  // A default cap that has grown with the run is no budget: each suggestion would raise it again.
  const isGrown = config.limits.generations === null && (caps.generations ?? 0) > DEFAULT_GENERATIONS;
  const room = roomUnder(isGrown ? { ...caps, generations: null } : caps, used);
  const affordable = pagesWithin(room, forecast) - Number(request.needsBaseline) * request.trackedPages;
  const most = Math.min(suggestedIterations(config.gauntlet, affordable), ideas, MAX_ITERATIONS);
  const suggested = affordable < Infinity ? mostThatFit(Math.max(1, most), room) : null;
  return { ...forecast.between(low, high), iterations, suggested, caps, warnings };
}

/** About how many more pages the user's own caps allow a run. */
export function pagesLeft(ledger: Ledger, { config, roleFactory }: RunTools, runId: number): number {
  if (CAP_NAMES.every((name) => config.limits[name] == null)) return Infinity;
  const room = roomUnder(config.limits, usedOn(ledger, ledger.calls.accountOf(runId)?.account ?? null));
  return pagesWithin(room, new Forecast(config, roleFactory.models, ledger));
}

function pagesWithin(room: Record<keyof Caps, number>, forecast: Forecast): number {
  const each = forecast.of({ pages: 1, tracked: 0, proposals: 0 });
  const counts = CAP_NAMES.map((name) => (each[name] > 0 ? room[name] / each[name] : Infinity));
  return Math.max(0, Math.floor(Math.min(...counts)));
}

/** The queue, the catalogue's untried rules, and one removal for each topic. */
function builtinIdeasLeft(ledger: Ledger): number {
  const lineId = ledger.activeLine().id;
  const tried = new Set(ledger.mutations.ofLine(lineId).map(({ after }) => after));
  const untried = CATALOGUE.flatMap(({ rules }) => rules).filter((rule) => !tried.has(rule));
  return ledger.mutations.queued(lineId).length + untried.length + CATALOGUE.length;
}

function roomUnder(caps: Caps, used: Record<keyof Caps, number>): Record<keyof Caps, number> {
  return {
    usd: (caps.usd ?? Infinity) - used.usd,
    generations: (caps.generations ?? Infinity) - used.generations,
    minutes: (caps.minutes ?? Infinity) - used.minutes,
  };
}

/** `safe` is what a run needs in order to give every mutation a fair test. */
function workloads(
  { gauntlet, judging }: Config,
  { carried, trackedPages, needsBaseline, proofPages = 0 }: RunRequest,
  iterations: number,
): Record<'low' | 'high' | 'safe', Workload> {
  const { low, planned, high } = expectedGenerations(gauntlet, iterations + carried, judging !== 'rubric');
  const withTracked = (pages: number, promotions: number): Workload => {
    const tracked = (promotions + Number(needsBaseline)) * trackedPages;
    return { pages: pages + tracked, tracked, proposals: iterations };
  };
  const promotions = Math.ceil((iterations + carried) / ITERATIONS_PER_PROMOTION[gauntlet]);
  return {
    low: withTracked(low + Math.round(proofPages / CONFIRM_SPREAD), 0),
    high: withTracked(high + proofPages * CONFIRM_SPREAD, promotions + Math.sign(proofPages)),
    safe: withTracked(planned + proofPages, gauntlet === 'classic' ? promotions : 0),
  };
}
