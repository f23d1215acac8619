import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { childName, rootName } from '../../electron/arena/lineage.ts';
import { seededRandom } from '../../electron/base/random.ts';
import { fitStrengths, onEloScale, UNRATED, winChance } from '../../electron/stats/ratings.ts';
import { choosePair, normal, sampleByRank } from '../../electron/stats/ratings-pairing.ts';

const id = fc.integer({ min: 0, max: 7 });
const results = fc.array(
  fc.record({ a: id, b: id, score: fc.constantFrom(0, 0.5, 1) }).filter(({ a, b }) => a !== b),
  { maxLength: 120 },
);

test('the fit is the posterior’s mode, whatever the order of the matches', () =>
  fc.assert(
    fc.property(results, (played) => {
      const [fit, reversed] = [fitStrengths(played), fitStrengths(played.toReversed())];
      for (const [one, { mean, variance, matches }] of fit) {
        const own = played.filter(({ a, b }) => a === one || b === one);
        const surprise = own.reduce(
          (sum, { a, b, score }) =>
            sum + (a === one ? 1 : -1) * (score - winChance(fit.get(a).mean - fit.get(b).mean)),
          0,
        );
        expect(surprise).toBeCloseTo(mean, 3);
        expect(reversed.get(one).mean).toBeCloseTo(mean, 3);
        expect(matches).toBe(own.length);
        expect(variance).toBeLessThan(UNRATED.variance);
      }
    }),
    { seed: 1, numRuns: 60 },
  ));

test('one win gives the rating worked out by hand, and ten thousand stay finite', () => {
  // m = 1 − σ(2m) gives m = 0.3374; with w = p(1 − p) = 0.2236 the variance is (1 + w) / (1 + 2w).
  const one = fitStrengths([{ a: 1, b: 2, score: 1 }]).get(1);
  expect(one.variance).toBeCloseTo(0.8455, 3);
  expect(onEloScale(one)).toEqual({ elo: 1559, low: 1246, high: 1872, matches: 1 });
  expect(fitStrengths(Array(10_000).fill({ a: 1, b: 2, score: 1 })).get(1).mean).toBeCloseTo(3.92, 1);
});

test('the pairing finds the best more often than random pairs do, and its intervals hold the truth', () => {
  const tally = { paired: 0, random: 0, covered: 0 };
  const [worlds, size] = [80, 12];
  for (let world = 0; world < worlds; world++) {
    for (const way of ['paired', 'random']) {
      const random = seededRandom('world', world);
      const truth = Array.from({ length: size }, () => normal(random));
      const played = [];
      let field = truth.map((_, id) => ({ id, ...UNRATED }));
      while (played.length < 80) {
        const [{ id: a }, { id: b }] = choosePair(
          way === 'paired' ? field : field.map(({ id }) => ({ id, ...UNRATED })),
          played.length,
          random,
        );
        played.push({ a, b, score: Number(random() < winChance(truth[a] - truth[b])) });
        const fit = fitStrengths(played);
        field = field.map(({ id }) => ({ id, ...(fit.get(id) ?? UNRATED) }));
      }
      tally[way] += Number(truth[field.toSorted((x, y) => y.mean - x.mean)[0].id] === Math.max(...truth));
      tally.covered += field.filter(
        ({ id, mean, variance }) => Math.abs(mean - truth[id]) < 1.96 * Math.sqrt(variance),
      ).length;
    }
  }
  expect(tally.paired).toBeGreaterThan(tally.random);
  expect(tally.covered / (2 * worlds * size)).toBeGreaterThan(0.92);
});

test.each([1.25, 0.15])('rank r is sampled with weight exp(−%f r)', (lambda) => {
  const random = seededRandom('ranks');
  const counts = [0, 0, 0];
  for (let draw = 0; draw < 20_000; draw++) counts[sampleByRank([0, 1, 2], lambda, random)]++;
  expect(counts[1] / counts[0]).toBeCloseTo(Math.exp(-lambda), 1);
  expect(counts[2] / counts[0]).toBeCloseTo(Math.exp(-2 * lambda), 1);
});

test('names follow the tree and skip those that are taken', () => {
  expect(childName({ root: 'orbit', depth: 1 }, 'c5', ['orbit'])).toBe('orbit-v2.1-c5');
  expect(
    childName({ root: 'orbit', depth: 1 }, 'c5', [
      'orbit-v2.1-ab',
      'Orbit-v2.2-c5',
      'orbit-v2.30-c5',
      'orbit-v3.3-c5',
    ]),
  ).toBe('orbit-v2.3-c5');
  expect(
    ['My Game (final)', '../..', 'Main', 'Çà et là'].map((wish) => rootName(wish, new Set(['game']))),
  ).toEqual(['my-game-final', 'game-2', 'main-2', 'çà-et-là']);
});
