import type { Lessons, Taste, Term } from '../../../../../contract/taste.ts';
import { TRAIT_IDS, type TraitId } from '../../../../../contract/traits.ts';
import { shortHash } from '../../../../base/hash.ts';
import { seededRandom } from '../../../../base/random.ts';
import { remembered } from '../../../../base/remembered.ts';
import { sum } from '../../measured/survey/tally.ts';
import { Chain } from './chain.ts';
import { CURVES, KNOTS, rounded, usualHeight } from './curves.ts';
import { evidenceOf } from './evidence.ts';
import { leaningsOf } from './leanings.ts';
import { priorsOf } from './prior.ts';

/** Raise it with any change that can alter what is learnt from the same lessons. */
const VERSION = 3;
const CHAINS = 4;
/** Sweeps times observations, which sets how long it takes. */
const WORK = 50_000;
const FEWEST_SWEEPS = 40;
const KEPT_DRAWS = 120;
/** In log odds. A term that weighs less is neither kept in a draw nor spoken of. */
const NEGLIGIBLE = 0.5;

const known = remembered<Taste>(2_000_000);

/** The same lessons always give the same taste. */
export function learn(lessons: Lessons): Taste {
  const { examples, votes, corrections } = lessons;
  const content = JSON.stringify([
    VERSION,
    examples.map(({ liked, traits }) => [liked, TRAIT_IDS.map((id) => traits[id])]).sort(),
    votes.map(({ a, b, choice }) => [choice, TRAIT_IDS.map((id) => [a.traits[id], b.traits[id]])]),
    TRAIT_IDS.map((id) => corrections[id]),
  ]);
  return known(content, () => {
    const version = shortHash(content).slice(0, 8);
    const draws = sample(lessons, version);
    const noticeable = draws.map((draw) =>
      draw.filter(([trait, , weight]) => weight >= NEGLIGIBLE || trait in corrections),
    );
    const liked = examples.filter((example) => example.liked).length;
    return {
      version,
      learntFrom: {
        liked,
        disliked: examples.length - liked,
        votes: votes.length,
        corrections: Object.keys(corrections).length,
      },
      leanings: leaningsOf(noticeable, corrections),
      appeal: appealOf(draws),
      draws: Array.from({ length: KEPT_DRAWS }, (_, index) =>
        (noticeable[Math.floor((index * draws.length) / KEPT_DRAWS)] as Term[]).map(
          ([trait, curve, weight]): Term => [trait, curve, Math.round(weight * 10) / 10],
        ),
      ),
    };
  });
}

function sample(lessons: Lessons, seed: string): Term[][] {
  const [evidence, priors] = [evidenceOf(lessons), priorsOf(lessons)];
  const sweeps = Math.max(FEWEST_SWEEPS, Math.round(WORK / CHAINS / (evidence.bar.length + 30)));
  return Array.from({ length: CHAINS }, (_, index) => {
    const chain = new Chain(evidence, priors, seededRandom('taste', seed, index));
    // The first quarter still shows where the chain began.
    return Array.from({ length: sweeps }, () => chain.sweep()).slice(Math.floor(sweeps / 4));
  }).flat();
}

/**
 * Each trait's mean curve, set so that a usual page gets nothing from it. The draws are brought to one size first,
 * since the order of pages is what matters, and a few heavy draws would otherwise decide it.
 */
function appealOf(draws: Term[][]): Taste['appeal'] {
  const sizes = draws.map((draw) => 1 + Math.sqrt(sum(draw, ([, , weight]) => weight ** 2)));
  const usualSize = sum(sizes, Number) / draws.length;
  const weights = new Map(TRAIT_IDS.map((trait) => [trait, CURVES.map(() => 0)]));
  for (const [index, draw] of draws.entries()) {
    const scale = usualSize / (sizes[index] as number) / draws.length;
    for (const [trait, curve, weight] of draw) {
      const ofTrait = weights.get(trait) as number[];
      ofTrait[curve] = (ofTrait[curve] as number) + weight * scale;
    }
  }
  return Object.fromEntries(
    weights.entries().map(([trait, byCurve]) => [trait, centred(trait, byCurve)]),
  ) as Taste['appeal'];
}

function centred(trait: TraitId, byCurve: number[]): number[] {
  const heights = Array.from({ length: KNOTS }, (_, knot) =>
    CURVES.reduce(
      (total, curve, index) => total + (byCurve[index] as number) * (curve.heights[knot] as number),
      0,
    ),
  );
  const usual = usualHeight(trait, heights);
  return heights.map((height) => rounded(height - usual));
}
