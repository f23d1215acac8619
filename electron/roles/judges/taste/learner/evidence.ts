import type { Lessons } from '../../../../../contract/taste.ts';
import { TRAIT_IDS, type TraitId, type Traits } from '../../../../../contract/traits.ts';
import { sum } from '../../measured/survey/tally.ts';
import { CURVES, gap, heightAt, logistic, usualHeight } from './curves.ts';

/** The share of votes and examples that are taken to be slips, and so to say nothing. */
export const SLIPS = 0.1;

/** Log odds past this are all alike, since only a slip can then explain a surprise. */
const REACH = 12;
const STEPS_PER_UNIT = 32;

/** The log of a chance, looked up by log odds: the sampler needs millions of them. */
function table(chance: (logOdds: number) => number): Float32Array {
  return Float32Array.from({ length: 2 * REACH * STEPS_PER_UNIT + 1 }, (_, step) =>
    Math.log(chance(step / STEPS_PER_UNIT - REACH)),
  );
}

export function lookUp(logChances: Float32Array, logOdds: number): number {
  const within = Math.min(REACH, Math.max(-REACH, logOdds));
  return logChances[((within + REACH) * STEPS_PER_UNIT + 0.5) | 0] as number;
}

/** In log odds: the lead that someone who nearly always ties needs before they pick a side. */
const WIDEST_MARGIN = 6;
/** People also tie pages that they cannot be bothered to tell apart. This is how often, beside close ones. */
const IDLE_TIES = 0.15;

const wonBy = (margin: number): Float32Array =>
  table((lead) => SLIPS / 2 + (1 - SLIPS) * logistic(lead - margin));

function tiedWithin(margin: number): Float32Array {
  const close = (lead: number): number => logistic(lead + margin) - logistic(lead - margin);
  return table((lead) => IDLE_TIES + ((1 - IDLE_TIES) * close(lead)) / close(0));
}

const SORTED = wonBy(0);
/** "Both bad" is as often about a page's subject or faults as its style. */
const BAD = table((lead) => 0.25 + 0.5 * logistic(lead));

/** One thing that happened, which a taste makes likelier the higher its lead. */
interface Observation {
  logChances: Float32Array;
  /** What a curve over a trait adds to the lead, for each unit of its weight. */
  lead(trait: TraitId, heights: number[]): number;
  /** What the bar between liked and disliked adds. */
  bar: number;
}

/** The lessons as numbers, by observation. */
export interface Evidence {
  logChances: Float32Array[];
  /** By trait and curve. */
  leads: Float32Array[][];
  bar: Float32Array;
}

export function evidenceOf({ examples, votes }: Lessons): Evidence {
  // The bar is looked for midway between the liked and the disliked.
  const sides = [true, false].map((side) => examples.filter(({ liked }) => liked === side));
  const centres = new Map<string, number>();
  const centre = (trait: TraitId, heights: number[]): number => {
    const key = `${trait} ${heights}`;
    if (!centres.has(key)) {
      const means = sides.map((side) => {
        const known = side.flatMap(({ traits }) => traits[trait] ?? []);
        return known.length > 0
          ? sum(known, (value) => heightAt(heights, value)) / known.length
          : usualHeight(trait, heights);
      });
      centres.set(key, sum(means, Number) / 2);
    }
    return centres.get(key) as number;
  };
  const alone = (traits: Traits, sign: number, logChances: Float32Array): Observation => ({
    logChances,
    lead: (trait, heights) => {
      const value = traits[trait];
      return value === undefined ? 0 : sign * (heightAt(heights, value) - centre(trait, heights));
    },
    bar: -sign,
  });
  // Someone who often ties picks a side only for a clear lead, so each such vote says more.
  const margin = (WIDEST_MARGIN * sum(votes, ({ choice }) => Number(choice === 'tie'))) / (votes.length + 4);
  const [won, tied] = [wonBy(margin), tiedWithin(margin)];
  const observations = [
    ...examples.map(({ traits, liked }) => alone(traits, liked ? 1 : -1, SORTED)),
    ...votes.flatMap(({ a, b, choice }): Observation[] => {
      if (choice === 'both-bad') return [a, b].map(({ traits }) => alone(traits, -1, BAD));
      const [winner, loser] = choice === 'b' ? [b, a] : [a, b];
      const lead: Observation['lead'] = (trait, heights) => gap(trait, heights, winner.traits, loser.traits);
      return [{ logChances: choice === 'tie' ? tied : won, lead, bar: 0 }];
    }),
  ];
  return {
    logChances: observations.map(({ logChances }) => logChances),
    leads: TRAIT_IDS.map((trait) =>
      CURVES.map(({ heights }) => new Float32Array(observations.map(({ lead }) => lead(trait, heights)))),
    ),
    bar: new Float32Array(observations.map(({ bar }) => bar)),
  };
}
