import { normal } from 'jstat';
import type { ConfirmTerms, Decision, Outcome, PairsRequest, Scale } from '../../contract/gauntlet.ts';
import { riskPercent } from '../../contract/words.ts';
import { pick, seededRandom } from '../base/random.ts';
import {
  afterPair,
  FIRST_VOTES,
  hasLost,
  hasWon,
  NEW_WAGER,
  VOTES_AIMED_AT,
  type Wager,
  wagerStanding,
} from './betting.ts';
import type { Progress } from './progress.ts';
import { describeLead, meanLead } from './tally.ts';

/** For new gauntlets, in points of the bundled rubric. One that has begun keeps the terms in its state. */
export const CONFIRM: ConfirmTerms = {
  alpha: 0.035,
  strictAlpha: 0.05,
  margin: 0,
  bet: 0.135,
  floor: 0.02,
  pairLimit: 30,
  firstVariance: 12,
  firstWeight: 3,
  leastHope: 0.1,
  batch: { least: 2, most: 5 },
};

/** The terms that are chosen for one candidate, from what is known of it before its confirm. */
export type Sizing = Partial<Omit<ConfirmTerms, 'alpha' | 'strictAlpha' | 'margin'>>;

/** The betting test of a candidate against the incumbent. */
export interface Confirm extends Wager {
  trial: number;
  mutations: number[];
  alpha: number;
  /** Absent if nothing was known of the candidate's lead. */
  sizing?: Sizing;
}

export interface Ending {
  passed: boolean;
  reason: string;
}

export function confirmTerms({ point }: Scale): ConfirmTerms {
  return { ...CONFIRM, bet: CONFIRM.bet / point, firstVariance: CONFIRM.firstVariance * point ** 2 };
}

/** The alpha of a workspace's first, second, third… strict confirm. They add up to `strictAlpha`. */
export function strictLevel({ strictAlpha }: ConfirmTerms, ordinal: number): number {
  return strictAlpha / (ordinal * (ordinal + 1));
}

/** Which confirm of the workspace a strict level belongs to. Other levels give 0. */
export function strictOrdinal(terms: ConfirmTerms, alpha: number): number {
  return alpha > strictLevel(terms, 1) ? 0 : Math.floor(Math.sqrt(terms.strictAlpha / alpha));
}

export function nextAlpha({ strict, terms, confirms }: Progress): number {
  return strict ? strictLevel(terms, confirms + 1) : terms.alpha;
}

/**
 * A vote says far less than a rubric does, and so does a screen of them. So this confirm is patient, and sizes
 * each bet by the votes before it.
 */
export function sizingForVotes(run: Progress): Sizing {
  const { voteLead } = run.scale;
  const aimedAt = Math.round((VOTES_AIMED_AT * Math.log(nextAlpha(run))) / Math.log(run.terms.alpha));
  return {
    votes: { lead: voteLead, aimedAt },
    pairLimit: aimedAt,
    firstLead: FIRST_VOTES.edge * voteLead,
    firstVariance: voteLead ** 2,
    firstWeight: FIRST_VOTES.weight,
  };
}

export function openConfirm(run: Progress, mutations: number[], sizing?: Sizing): Confirm {
  const alpha = nextAlpha(run);
  run.confirms++;
  return { ...NEW_WAGER, trial: ++run.trials, mutations, alpha, ...(sizing && { sizing }) };
}

export function planConfirm(confirm: Confirm, run: Progress, pagesLeft = Infinity): PairsRequest {
  const { trial, mutations, tally, wealth, alpha } = confirm;
  const terms = termsOf(confirm, run);
  const { bet, batch, pairLimit } = terms;
  const random = seededRandom(run.seed, 'confirm', trial, tally.pairs);
  // Pairs made after the bar is reached are wasted, so a batch is the fewest that could reach it.
  const fewest = Math.ceil(-Math.log(alpha * wealth) / Math.log(1 + bet * run.scale.maxLead));
  const most = Math.min(batch.most, pairLimit - tally.pairs, Math.max(1, Math.floor(pagesLeft / 2)));
  const pairs = Array.from({ length: Math.min(Math.max(fewest, batch.least), most) }, () => ({
    brief: pick(random, run.confirmBriefs),
    a: mutations,
    b: [],
    storedB: false,
  }));
  return { kind: 'pairs', trial, stage: 'confirm', mutations, pairs, terms };
}

/**
 * Takes a batch in its planned order, and says how the confirm ended if it did. An `objection` to the
 * candidate ends it unconfirmed, which can only make a false promotion rarer.
 */
export function observeConfirm(
  confirm: Confirm,
  run: Progress,
  outcomes: Outcome[],
  decisions: Decision[],
  objection: string | null = null,
): Ending | null {
  const { trial, alpha } = confirm;
  const terms = { ...termsOf(confirm, run), alpha };
  for (const { lead } of outcomes) Object.assign(confirm, afterPair(confirm, lead, terms));
  decisions.push({ kind: 'confirming', trial, standing: wagerStanding(confirm, terms), alpha });
  const ending = endingOf(confirm, terms, objection);
  if (ending) decisions.push({ kind: 'trial-ended', trial, ...ending });
  return ending;
}

/** A stricter bar takes more pairs. */
function termsOf({ alpha, sizing }: Confirm, { terms }: Progress): ConfirmTerms {
  const pairLimit = Math.round((terms.pairLimit * Math.log(alpha)) / Math.log(terms.alpha));
  return { ...terms, pairLimit, ...sizing };
}

/** If the leads go on as they began. */
function chanceOfPassing({ tally, squares, wealth }: Confirm, terms: ConfirmTerms): number {
  const { alpha, firstVariance, firstWeight, firstLead = meanLead(tally) } = terms;
  const [weight, left] = [firstWeight + tally.pairs, terms.pairLimit - tally.pairs];
  const lead = (firstLead * firstWeight + tally.totalLead) / weight;
  const variance =
    (firstVariance * firstWeight + squares - tally.pairs * meanLead(tally) ** 2) / (weight - 1);
  const pace = -Math.log(alpha * wealth) / left;
  const bet = terms.votes ? Math.min(terms.bet, Math.sqrt((2 * pace) / variance)) : terms.bet;
  const needed = pace / bet + (bet * variance) / 2;
  return normal.cdf(lead, needed, Math.sqrt(variance * (1 / weight + 1 / left)));
}

function endingOf(confirm: Confirm, terms: ConfirmTerms, objection: string | null): Ending | null {
  const { alpha, tally } = confirm;
  const result = `in the final test, the new prompt ${describeLead(meanLead(tally), tally.pairs)}`;
  if (objection !== null) return { passed: false, reason: `Not kept: ${result}, but ${objection}` };
  if (hasWon(confirm, terms)) {
    const luck = `Luck alone passes such a test at most ${riskPercent(alpha)} of the time`;
    return { passed: true, reason: `Kept: ${result}. ${luck}` };
  }
  if (!hasLost(confirm, terms) && chanceOfPassing(confirm, terms) >= terms.leastHope) return null;
  return { passed: false, reason: `Not kept: ${result}` };
}
