import type { Prediction, Taste } from '../../../../contract/taste.ts';
import { TRAIT_IDS, TRAITS, type TraitId, type Traits, wishWords } from '../../../../contract/traits.ts';
import { listed } from '../../../../contract/words.ts';
import { sum } from '../measured/survey/tally.ts';
import { gap, heightAt, leadBy, logistic } from './learner/curves.ts';
import { USUAL } from './learner/usual.ts';

/** Nearer to even than this, it says that it cannot tell. */
const CLEAR = 0.65;
/** The least that appeal is taken to vary, so that a taste that knows little marks every page near 5. */
const LEAST_SPREAD = 1;

/** A taste that a run froze may be older than some of today's traits. */
const curvesOf = ({ appeal }: Taste): [TraitId, number[]][] =>
  Object.entries(appeal) as [TraitId, number[]][];

/** In log odds against a usual page. */
function appealOf(taste: Taste, traits: Traits): number {
  return sum(curvesOf(taste), ([trait, heights]) => {
    const value = traits[trait];
    return value === undefined ? 0 : heightAt(heights, value);
  });
}

/** Out of 10, where a usual page gets 5. */
export function markOf(taste: Taste, traits: Traits): number {
  const variance = sum(
    curvesOf(taste),
    ([trait, heights]) => sum(USUAL[trait], (value) => heightAt(heights, value) ** 2) / USUAL[trait].length,
  );
  return 10 * logistic(appealOf(taste, traits) / Math.sqrt(variance + LEAST_SPREAD ** 2));
}

/** That `a` is preferred to `b`. */
export function chanceOf({ draws }: Taste, a: Traits, b: Traits): number {
  return sum(draws, (draw) => logistic(leadBy(draw, a, b))) / draws.length;
}

export function predict(taste: Taste, a: Traits, b: Traits): Prediction {
  const chance = chanceOf(taste, a, b);
  if (Math.max(chance, 1 - chance) < CLEAR)
    return { chance, choice: 'unsure', reason: 'Cultivar cannot tell which of these you would prefer.' };
  const [choice, winner, loser] = chance > 0.5 ? (['a', a, b] as const) : (['b', b, a] as const);
  const reasons = taste.leanings
    .map((leaning) => ({ leaning, lead: gap(leaning.trait, taste.appeal[leaning.trait], winner, loser) }))
    .filter(({ lead }) => lead > 0.3)
    .sort((one, other) => other.lead - one.lead)
    .slice(0, 3)
    .map(({ leaning }) => wishWords(leaning));
  const reason =
    reasons.length > 0
      ? `It comes closer to your liking for ${listed(reasons)}.`
      : 'It is closer to your taste in several small ways.';
  return { chance, choice, reason };
}

/** What stands out in one page or picture, the most unusual first, such as "dark backgrounds". */
export function standsOut(traits: Traits, count = 4): string[] {
  const unusual = (trait: TraitId): number =>
    (traits[trait] as number) - sum(USUAL[trait], Number) / USUAL[trait].length;
  return TRAIT_IDS.filter((trait) => trait !== 'polish' && Math.abs((traits[trait] ?? 0.5) - 0.5) >= 0.25)
    .filter((trait) => unusual(trait) * ((traits[trait] as number) - 0.5) > 0)
    .map((trait) => ({
      words: TRAITS[trait][unusual(trait) > 0 ? 'high' : 'low'],
      by: Math.abs(unusual(trait)),
    }))
    .filter(({ words }) => !words.startsWith('no '))
    .sort((a, b) => b.by - a.by)
    .slice(0, count)
    .map(({ words }) => words);
}
