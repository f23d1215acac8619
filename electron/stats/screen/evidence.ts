import type { Outcome, PairPlan } from '../../../contract/gauntlet.ts';

/** A finished pair, as the screen remembers it. */
export interface SeenPair extends Outcome, Pick<PairPlan, 'a' | 'b'> {
  /** Null for a confirm's pair, of which only the difference is used. */
  brief: string | null;
  /** Mutations promoted since, which these pages lacked unless they are listed. */
  promotedSince: number[];
}

/** Longer than any mutation stays in the screen, and what keeps the state's size bounded. */
const REMEMBERED_PAIRS = 120;

export function remember(
  seen: SeenPair[],
  plans: PairPlan[],
  outcomes: Outcome[],
  screened: boolean,
): SeenPair[] {
  const fresh = plans.map(({ brief, a, b }, index): SeenPair => {
    const { lead, failedA, failedB, scoreA, scoreB } = outcomes[index] as Outcome;
    return {
      brief: screened ? brief : null,
      a,
      b,
      lead,
      failedA,
      failedB,
      scoreA,
      scoreB,
      promotedSince: [],
    };
  });
  return [...seen, ...fresh].slice(-REMEMBERED_PAIRS);
}
