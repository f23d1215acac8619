import type { Example, Lessons } from '../../../../../contract/taste.ts';
import { TRAIT_IDS, TRAITS, type TraitId } from '../../../../../contract/traits.ts';
import { sum } from '../../measured/survey/tally.ts';
import { CURVES, type Curve, heightAt } from './curves.ts';
import { USUAL } from './usual.ts';

/** The odds that a trait matters to someone, before anything is known of them. */
const ODDS = 0.12;
/** What people notice first is likelier to matter, and an estimate of a small thing is less so. */
const NOTICED: Partial<Record<TraitId, number>> = {
  darkness: 3,
  colourfulness: 2,
  serif: 2,
  imagery: 1.5,
  density: 1.5,
  headlineSize: 1.5,
  detail: 0.5,
  italics: 0.5,
  length: 0.5,
  split: 0.5,
  bands: 0.5,
};
/** A correction is as good as certain. */
const TOLD = 1e9;
/** How far apart liked and disliked pages are on a trait that matters, in standard deviations. */
const SEPARATIONS = [0.75, 1.5, 3];
/** Traits go together, so each takes only a part of the credit for what the examples share. */
const CREDIT = 0.85;

const mean = (values: number[]): number => sum(values, Number) / values.length;

function scatter(values: number[]): number {
  const centre = mean(values);
  return sum(values, (value) => (value - centre) ** 2);
}

/**
 * How much likelier the examples are if this curve matters. A taste that merely tells them apart would settle for
 * one trait, and liked examples alone leave nothing to tell apart, so this asks what each side has in common.
 */
function sharedBy(examples: Example[], trait: TraitId, { heights }: Curve): number {
  const usual = USUAL[trait].map((value) => heightAt(heights, value));
  const [liked = [], disliked = []] = [true, false].map((side) =>
    examples
      .flatMap(({ traits, liked }) => (liked === side ? (traits[trait] ?? []) : []))
      .map((value) => heightAt(heights, value)),
  );
  if (liked.length + disliked.length === 0) return 1;
  const [above, below] = [liked, disliked].map((side) => (side.length > 0 ? side : usual)) as [
    number[],
    number[],
  ];
  // The spread of usual pages counts as a few more examples, so that two alike prove little.
  const usualVariance = Math.max(0.03, scatter(usual) / usual.length);
  const variance =
    (scatter(liked) + scatter(disliked) + 6 * usualVariance) / (liked.length + disliked.length + 4);
  const size = Math.sqrt(1 / (1 / above.length + 1 / below.length));
  const z = ((mean(above) - mean(below)) / Math.sqrt(variance)) * size;
  return mean(SEPARATIONS.map((apart) => Math.exp(z * apart * size - (apart * size) ** 2 / 2))) ** CREDIT;
}

/** What is expected of one trait. */
export interface Prior {
  /** By curve, the odds that it is a strong part of the taste against the trait being none. */
  odds: number[];
  /** The spread of its faint weight, beside the other traits'. */
  faintSpread: number;
}

export function priorsOf({ corrections, examples }: Lessons): Prior[] {
  return TRAIT_IDS.map((trait) => ({
    faintSpread: trait in corrections ? 0 : Math.sqrt(NOTICED[trait] ?? 1),
    odds: CURVES.map((curve) => {
      const { wish, prior } = curve;
      const told = corrections[trait];
      if (told) return told === wish ? TOLD * prior : 0;
      if (TRAITS[trait][wish] === null) return 0;
      // Few people want a page less well made.
      const lean = trait === 'polish' ? (wish === 'high' ? 4 : 0.2) : 1;
      return ODDS * (NOTICED[trait] ?? 1) * lean * prior * Math.min(1e6, sharedBy(examples, trait, curve));
    }),
  }));
}
