import { type ComparisonEstimate, DEFAULT_COMPARISON_PAIRS } from '../../../contract/comparison.ts';
import { BUILTIN, type Overrides } from '../../../contract/config.ts';
import type { Caps, Expectation, Range } from '../../../contract/spending.ts';
import { comparisonSize, type Sized } from '../../runs/proofs/compare/job.ts';
import { defaultMargin } from '../../runs/proofs/prune/statistics.ts';
import { scaleFor } from '../../stats/scale.ts';
import { enabledItems } from '../../workspace/rubric.ts';
import { estimatePages, requireFitRoles } from '../models.ts';
import type { Studio } from '../studio.ts';

type Asked = Omit<Sized, 'pairs' | 'margin'> & Partial<Sized>;

/** From the fewest pages that could settle a new comparison to the most that are allowed. Nothing is spent. */
export async function estimateComparison(
  studio: Studio,
  asked: Asked,
  overrides: Overrides = {},
): Promise<ComparisonEstimate> {
  const items = enabledItems(studio.files.rubric()).length;
  const { pairs = DEFAULT_COMPARISON_PAIRS, margin = defaultMargin(scaleFor(items)) } = asked;
  const generations = comparisonSize({ ...asked, pairs, margin }, items);
  const generators = asked.generators?.length ? asked.generators : [overrides.roles?.generator];
  const judge = asked.byPerson ? BUILTIN : overrides.roles?.judge;
  for (const generator of generators)
    requireFitRoles(
      studio,
      { roles: { generator, judge } },
      asked.byPerson ? ['generator'] : ['generator', 'judge'],
    );
  const forPages = (pages: number): Promise<(Expectation & { caps: Caps })[]> =>
    Promise.all(
      generators.map((generator) => {
        const roles = { ...overrides.roles, generator, judge };
        return estimatePages(studio, { ...overrides, roles }, Math.round(pages / generators.length));
      }),
    );
  const [least, most] = await Promise.all([forPages(generations.low), forPages(generations.high)]);
  const range = (name: 'minutes' | 'billedUsd' | 'subscriptionUsd'): Range => ({
    low: least.reduce((sum, each) => sum + each[name].low, 0),
    high: most.reduce((sum, each) => sum + each[name].high, 0),
  });
  // The caps are the whole run's, and a default one grows with all its pages.
  const whole = await forPages(generations.high * generators.length);
  const cap = (name: keyof Caps): number | null => whole.map(({ caps }) => caps[name]).find(Boolean) ?? null;
  const caps = { usd: cap('usd'), generations: cap('generations'), minutes: cap('minutes') };
  const [minutes, billedUsd] = [range('minutes'), range('billedUsd')];
  const fits =
    billedUsd.high <= (caps.usd ?? Infinity) &&
    generations.high <= (caps.generations ?? Infinity) &&
    minutes.high <= (caps.minutes ?? Infinity);
  return {
    ...{ generations, minutes, billedUsd, caps },
    subscriptionUsd: range('subscriptionUsd'),
    unpriced: [...new Set(most.flatMap(({ unpriced }) => unpriced))],
    roles: most.flatMap(({ roles }) => roles),
    warnings: fits ? [] : ['It may pause at a cap before its verdict. Raise the cap, or allow fewer pairs.'],
  };
}
