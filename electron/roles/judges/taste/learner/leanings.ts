import type { Leaning, Lessons, Term } from '../../../../../contract/taste.ts';
import { TRAIT_IDS, WISHES } from '../../../../../contract/traits.ts';
import { most, sum } from '../../measured/survey/tally.ts';
import { CURVES, rounded } from './curves.ts';

const SURE = 0.75;
const POSSIBLE = 0.35;
const MOST_POSSIBLE = 3;
const OPPOSITE = { low: 'high', middle: null, high: 'low' } as const;

/** A draw lists a trait's strong term just before its faint one, which then has no say. */
function onePerTrait(draw: Term[]): Term[] {
  return draw.filter(([trait], index) => draw[index - 1]?.[0] !== trait);
}

/** What can be said in words of a taste's draws. */
export function leaningsOf(draws: Term[][], corrections: Lessons['corrections']): Leaning[] {
  const byTrait = Map.groupBy(draws.flatMap(onePerTrait), ([trait]) => trait);
  const all = TRAIT_IDS.flatMap((trait) => {
    const byWish = Map.groupBy(byTrait.get(trait) ?? [], ([, curve]) => CURVES[curve]?.wish ?? null);
    const options = WISHES.map((wish) => {
      // A trait that does not matter leans faintly either way, so draws against a wish cancel those for it.
      const [terms = [], against = []] = [byWish.get(wish), byWish.get(OPPOSITE[wish])];
      const net = (value: (term: Term) => number): number => sum(terms, value) - sum(against, value);
      return { trait, wish, chance: net(() => 1) / draws.length, weight: net(([, , weight]) => weight) };
    });
    return most(options, ({ chance }) => chance) ?? [];
  })
    .filter(({ chance, weight }) => chance >= POSSIBLE && weight > 0)
    .sort((a, b) => b.weight - a.weight);
  const said = [
    ...all.filter(({ chance }) => chance >= SURE),
    ...all.filter(({ chance }) => chance < SURE).slice(0, MOST_POSSIBLE),
  ];
  const total = sum(said, ({ weight }) => weight);
  return said.map(({ trait, wish, chance, weight }) => ({
    trait,
    wish,
    chance: rounded(chance),
    weight: rounded(weight / total),
    isSure: chance >= SURE,
    isCorrected: trait in corrections,
  }));
}
