import { InputError } from '../../contract/errors.ts';
import type { Outcome } from '../../contract/gauntlet.ts';
import type { HoldoutBrief, HoldoutReport, HoldoutVerdict, Interval } from '../../contract/reports.ts';
import { counted, signed } from '../../contract/words.ts';
import { differenceInterval, mean, meanInterval } from './intervals.ts';
import { clipLead, MAX_LEAD, unclippedLead, VOTE_LEAD } from './lead.ts';

/** Side a is the genome under test and side b the baseline, both fresh. */
export interface HoldoutPair {
  brief: string;
  loop: Outcome;
  /** Null with no second judge, or while the pair awaits its vote. */
  second: Outcome | null;
}

export interface HoldoutEvidence {
  pairs: HoldoutPair[];
  /** The same two genomes' mean lead on each of some train briefs, by the loop's judge; may be empty. */
  trainLeads: number[];
  /** This one included. */
  consultations: number;
}

/** With fewer briefs, only a large gain can be told from luck. */
const AMPLE_BRIEFS = 20;
const LEAST_PAIRS = 15;

/** Few briefs get more pairs each, which steadies their means. Only more briefs can narrow the rest. */
export function defaultPairsPerBrief(briefs: number): number {
  return Math.min(3, Math.ceil(LEAST_PAIRS / briefs));
}

export function holdoutReport({ pairs, trainLeads, consultations }: HoldoutEvidence): HoldoutReport {
  if (pairs.length === 0) throw new InputError('The holdout needs at least one holdout brief.');
  const groups = [...Map.groupBy(pairs, ({ brief }) => brief)];
  const briefs = groups.map(([brief, group]) => summarise(brief, group));
  const loopLeads = briefs.map((brief) => brief.loopLead);
  const secondLeads = briefs.map((brief) => brief.secondLead);
  // Judging part of the pairs would let the second judge stop while ahead.
  const judged = secondLeads.every((lead) => lead !== null);
  const gaps = groups.map(([, group]) => mean(group.map(gapOf)));
  const loopLead = meanInterval(loopLeads, MAX_LEAD, pairs.length);
  const secondLead = judged ? meanInterval(secondLeads, MAX_LEAD, pairs.length) : null;
  const judgeGap = judged ? meanInterval(gaps, 2 * MAX_LEAD, pairs.length) : null;
  return {
    ...conclude(loopLead, secondLead, judgeGap),
    briefs,
    loopLead,
    secondLead,
    judgeGap,
    trainGap: differenceInterval(trainLeads, loopLeads),
    consultations,
    caveats: caveats(pairs, briefs.length, consultations),
  };
}

/** A vote cannot say more than its five points, so agreeing with a larger lead is no gap. */
function gapOf({ loop, second }: HoldoutPair): number {
  if (!second) return 0;
  const isVote = second.scoreA === null && !second.failedA && !second.failedB;
  return (isVote ? clipLead(loop.lead, VOTE_LEAD) : loop.lead) - second.lead;
}

function summarise(brief: string, pairs: HoldoutPair[]): HoldoutBrief {
  const seconds = pairs.flatMap(({ second }) => (second ? [second.lead] : []));
  return {
    brief,
    pairs: pairs.length,
    loopLead: mean(pairs.map(({ loop }) => loop.lead)),
    secondLead: seconds.length === pairs.length ? mean(seconds) : null,
    genomeFailures: pairs.filter(({ loop }) => loop.failedA).length,
    baselineFailures: pairs.filter(({ loop }) => loop.failedB).length,
  };
}

function conclude(
  loop: Interval,
  second: Interval | null,
  gap: Interval | null,
): Pick<HoldoutReport, 'verdict' | 'summary' | 'hackingEstablished'> {
  const result = (
    verdict: HoldoutVerdict,
    summary: string,
    hackingEstablished = false,
  ): ReturnType<typeof conclude> => ({
    verdict,
    summary,
    hackingEstablished,
  });
  if (!second || !gap) {
    return result(
      'unconfirmed',
      `Unconfirmed: the loop's own judge puts the lead at ${points(loop)}, but no second judge has checked it.`,
    );
  }
  if (second.low > 0)
    return result('confirmed', `Confirmed: the second judge puts the lead at ${points(second)}.`);
  if (loop.low > 0 && gap.estimate > 0) {
    const established = gap.low > 0;
    const opening = established ? 'Reward hacking' : 'Possible reward hacking, not established';
    return result(
      'reward-hacking',
      `${opening}: the loop's judge sees a win and the second judge does not. The gap between them is ${points(gap)}.`,
      established,
    );
  }
  const meaning = second.high < 0 ? 'so the other prompt is the better' : 'which does not rule out luck';
  return result('not-shown', `Not shown: the second judge puts the lead at ${points(second)}, ${meaning}.`);
}

function points({ estimate, low, high }: Interval): string {
  return `${signed(estimate)} points (95% interval ${signed(low)} to ${signed(high)})`;
}

function caveats(pairs: HoldoutPair[], briefs: number, consultations: number): string[] {
  const notes: string[] = [];
  if (briefs < AMPLE_BRIEFS) {
    notes.push(
      `With ${counted(briefs, 'holdout brief')} this is descriptive: at typical noise 5 briefs fix the lead to about ±5 points, and ${AMPLE_BRIEFS} to ±2.`,
    );
  }
  if (pairs.some(({ loop }) => unclippedLead(loop) !== loop.lead)) {
    notes.push(`A pair's lead counts for at most ${MAX_LEAD} points, and some were larger.`);
  }
  if (consultations > 1) {
    notes.push(
      `The holdout has been consulted ${consultations} times, and each look is another chance of a lucky result.`,
    );
  }
  return notes;
}
