import type { Decision, Outcome, PairsRequest } from '../../contract/gauntlet.ts';
import { pick, seededRandom } from '../base/random.ts';
import type { Run } from './run.ts';
import { describeLead, EMPTY_TALLY, meanLead, standingOf, type Tally, withLead } from './tally.ts';

export const CONFIRM_ALPHA = 0.035;
const STRICT_ALPHA = 0.05;
const BET = 0.12;
const FLOOR = 0.4;
const PAIR_LIMIT = 30;

/**
 * A bet on the candidate, pair after pair. If it is no better than the incumbent the wealth is a
 * nonnegative supermartingale, so by Ville's inequality it reaches 1/alpha at most alpha of the time.
 */
export interface Confirm {
  trial: number;
  mutations: number[];
  alpha: number;
  wealth: number;
  tally: Tally;
  /** The candidate's gate failures minus the incumbent's. */
  extraFailures: number;
}

export interface Ending {
  passed: boolean;
  reason: string;
}

/** The strict levels of confirms 1, 2, 3… add up to 5%. */
export function confirmAlpha(strict: boolean, ordinal: number): number {
  return strict ? STRICT_ALPHA / (ordinal * (ordinal + 1)) : CONFIRM_ALPHA;
}

export function pairLimit(alpha: number): number {
  return Math.round((PAIR_LIMIT * Math.log(alpha)) / Math.log(CONFIRM_ALPHA));
}

export function openConfirm(run: Run, mutations: number[]): Confirm {
  const alpha = confirmAlpha(run.strict, ++run.confirms);
  return { trial: ++run.trials, mutations, alpha, wealth: 1, tally: EMPTY_TALLY, extraFailures: 0 };
}

export function planConfirm(confirm: Confirm, run: Run): PairsRequest {
  const { trial, mutations, tally } = confirm;
  const random = seededRandom(run.seed, 'confirm', trial, tally.pairs);
  const length = Math.min(5, pairLimit(confirm.alpha) - tally.pairs);
  const pairs = Array.from({ length }, () => ({
    brief: pick(random, run.confirmBriefs),
    a: mutations,
    b: [],
    storedB: false,
  }));
  return { kind: 'pairs', trial, stage: 'confirm', mutations, pairs };
}

/** Takes a batch in its planned order, and says how the confirm ended if it did. */
export function observeConfirm(confirm: Confirm, outcomes: Outcome[], decisions: Decision[]): Ending | null {
  const { trial, alpha } = confirm;
  for (const outcome of outcomes) {
    confirm.wealth *= 1 + BET * outcome.lead;
    confirm.tally = withLead(confirm.tally, outcome.lead);
    confirm.extraFailures += Number(outcome.failedA) - Number(outcome.failedB);
  }
  const standing = standingOf(confirm.tally, {
    scale: 'odds',
    value: confirm.wealth,
    floor: FLOOR,
    bar: 1 / alpha,
  });
  decisions.push({ kind: 'confirming', trial, standing, alpha });
  const ending = endingOf(confirm);
  if (ending) decisions.push({ kind: 'trial-ended', trial, ...ending });
  return ending;
}

function endingOf({ wealth, alpha, tally, extraFailures }: Confirm): Ending | null {
  const result = `the candidate ${describeLead(meanLead(tally), tally.pairs)}`;
  const cleared = wealth >= 1 / alpha;
  if (cleared && extraFailures <= 0) {
    const luck = `luck alone does this at most 1 time in ${Math.floor(1 / alpha)}`;
    return { passed: true, reason: `Confirmed: ${result}, and ${luck}` };
  }
  if (wealth >= FLOOR && tally.pairs < pairLimit(alpha)) return null;
  const why = cleared ? ', but it failed more gates than the incumbent' : '';
  return { passed: false, reason: `Not confirmed: ${result}${why}` };
}
