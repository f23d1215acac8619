import type { TraitId } from '../../contract/traits.ts';
import { sum } from '../../electron/roles/judges/measured/survey/tally.ts';
import type { Facts, Sample } from './samples.ts';
import sorted from './sorted.json' with { type: 'json' };

export interface Voter {
  group: string;
  name: string;
  /** Higher is preferred. Undefined for a page that it has no opinion of. */
  liking(page: Sample): number | undefined;
}

/** The first so many of the sorted tastes. */
const TUNED_ON = 10;

export function votersFor(pages: Sample[]): Voter[] {
  const standard = (fact: keyof Facts): ((page: Sample) => number) => {
    const mean = sum(pages, ({ facts }) => facts[fact]) / pages.length;
    const spread = Math.sqrt(sum(pages, ({ facts }) => (facts[fact] - mean) ** 2) / pages.length);
    return ({ facts }) => (facts[fact] - mean) / spread;
  };
  const byFacts = (weights: Partial<Facts>): Voter['liking'] => {
    const parts = Object.entries(weights).map(([fact, weight]) => ({
      of: standard(fact as keyof Facts),
      weight,
    }));
    return (page) => sum(parts, ({ of, weight }) => weight * of(page));
  };
  const byTraits =
    (weights: Partial<Record<TraitId, number>>): Voter['liking'] =>
    ({ traits }) =>
      sum(Object.entries(weights), ([trait, weight]) => weight * (traits[trait as TraitId] ?? 0.5));
  const group = (name: string, voters: Record<string, Voter['liking']>): Voter[] =>
    Object.entries(voters).map(([voter, liking]) => ({ group: name, name: voter, liking }));
  const grades: Record<string, number[]> = sorted.grades;
  const byEye = sorted.tastes.map((name, index) => [name, ({ id }: Sample) => grades[id]?.[index]] as const);
  return [
    ...group('Sorted by eye', Object.fromEntries(byEye.slice(0, TUNED_ON))),
    ...group('Raw facts', {
      'dark pixels': byFacts({ brightness: -1 }),
      'saturated pixels': byFacts({ saturation: 1 }),
      'red over blue': byFacts({ redness: 1 }),
      'a small JPEG': byFacts({ bytes: -1 }),
      'bright, with large text': byFacts({ brightness: 1, largestText: 1 }),
      'dark, with CSS gradients': byFacts({ brightness: -1, gradients: 1 }),
      'bright and saturated': byFacts({ brightness: 1, saturation: 1 }),
      'dark and grey': byFacts({ brightness: -1, saturation: -1 }),
      'green pixels': byFacts({ greenness: 1 }),
      'short, with few letters': byFacts({ height: -1, letters: -1 }),
      'red, with large text': byFacts({ redness: 1, largestText: 1 }),
    }),
    ...group('Made of its traits', {
      'dark, serif, warm accent': byTraits({ darkness: 1, serif: 0.8, warmAccent: 0.5 }),
      'airy and colourless': byTraits({ density: -1, colourfulness: -1 }),
      'vivid, round, pictured': byTraits({ vividness: 1, corners: 0.7, imagery: 0.7 }),
      'mono, square, flat': byTraits({ mono: 1, corners: -0.7, gradients: -0.5 }),
      'huge centred headlines': byTraits({ headlineSize: 1, centred: 0.5 }),
      'middling density': ({ traits: { density = 0 } }) => -Math.abs(density - 0.5),
    }),
    // The learner was not tuned on these.
    ...group('Sorted by eye, kept aside', Object.fromEntries(byEye.slice(TUNED_ON))),
    ...group('Raw facts, kept aside', {
      'light and shade': byFacts({ contrast: 1 }),
      'many strong colours': byFacts({ hues: 1 }),
      'dark and saturated': byFacts({ brightness: -1, saturation: 1 }),
      'one colour, large text': byFacts({ commonestColour: 1, largestText: 1 }),
      'blue, with few letters': byFacts({ blueness: 1, letters: -0.5 }),
      'tall, with CSS shadows': byFacts({ height: 1, shadows: 1 }),
      'bright, with thin text': byFacts({ brightness: 1, largestWeight: -1 }),
      'grey, with a large JPEG': byFacts({ saturation: -1, bytes: 1 }),
    }),
  ];
}
