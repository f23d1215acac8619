import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lessonsSchema, NO_LESSONS, sureLeanings, tasteWords } from '../../contract/taste.ts';
import { TRAIT_IDS } from '../../contract/traits.ts';
import { seededRandom } from '../../electron/base/random.ts';
import { rubricWith, tasteItems } from '../../electron/roles/judges/taste/items.ts';
import { learn } from '../../electron/roles/judges/taste/learner/learn.ts';
import { chanceOf, markOf, predict } from '../../electron/roles/judges/taste/predict.ts';
import { nextPair, progressOf, withVote } from '../../electron/roles/judges/taste/voting.ts';

function pages(count, seed, fixed = {}) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, (_, index) => ({
    id: `${seed}-${index}`,
    traits: { ...Object.fromEntries(TRAIT_IDS.map((id) => [id, random()])), ...fixed },
  }));
}

/** Every tenth vote is for the wrong side. */
function votesBy(liking, count, seed = 'votes') {
  const [left, right] = [pages(count, `${seed}-a`), pages(count, `${seed}-b`)];
  return left.map((a, index) => {
    const b = right[index];
    return { a, b, choice: liking(a.traits) > liking(b.traits) !== (index % 10 === 9) ? 'a' : 'b' };
  });
}

const examples = (seen, liked) => seen.map((page) => ({ ...page, name: page.id, liked }));
const sure = (taste) =>
  sureLeanings(taste)
    .map(({ trait, wish }) => `${trait}=${wish}`)
    .sort();
const darkAndAiry = ({ darkness, density }) => darkness - density;

describe('from votes', () => {
  const taste = learn({ ...NO_LESSONS, votes: votesBy(darkAndAiry, 70) });

  test('it finds the traits that matter, despite slips, and predicts unseen pairs', () => {
    expect(sure(taste)).toEqual(['darkness=high', 'density=low']);
    const unseen = votesBy(darkAndAiry, 200, 'unseen');
    const right = unseen.filter(
      ({ a, b }) =>
        chanceOf(taste, a.traits, b.traits) > 0.5 === darkAndAiry(a.traits) > darkAndAiry(b.traits),
    );
    expect(right.length).toBeGreaterThan(170);
  });

  test('it gives its reason, or says that it cannot tell', () => {
    expect(predict(taste, { darkness: 0 }, { darkness: 1 })).toMatchObject({
      choice: 'b',
      reason: expect.stringContaining('dark backgrounds'),
    });
    expect(predict(taste, { serif: 0 }, { serif: 1 }).choice).toBe('unsure');
  });

  test('it finds a best value in the middle', () => {
    const votes = votesBy(({ colourfulness }) => -Math.abs(colourfulness - 0.5), 60);
    expect(sure(learn({ ...NO_LESSONS, votes }))).toEqual(['colourfulness=middle']);
  });

  test('it follows a taste that leans a little on every trait', () => {
    const blend = (traits) => TRAIT_IDS.reduce((total, id, index) => total + (-1) ** index * traits[id], 0);
    const learnt = learn({ ...NO_LESSONS, votes: votesBy(blend, 200) });
    const right = votesBy(blend, 400, 'unseen').filter(
      ({ a, b }) => markOf(learnt, a.traits) > markOf(learnt, b.traits) === blend(a.traits) > blend(b.traits),
    );
    expect(right.length).toBeGreaterThan(300);
  });

  test('a taste that was frozen before a trait existed still marks pages', () => {
    const { shadows, ...appeal } = taste.appeal;
    expect(markOf({ ...taste, appeal }, { darkness: 1, shadows: 1 })).toBeGreaterThan(6);
  });

  test('it can say what someone likes who ties all but the clear cases', () => {
    const votes = votesBy(darkAndAiry, 60).map((vote) =>
      Math.abs(darkAndAiry(vote.a.traits) - darkAndAiry(vote.b.traits)) < 0.4
        ? { ...vote, choice: 'tie' }
        : vote,
    );
    expect(sure(learn({ ...NO_LESSONS, votes }))).toEqual(['darkness=high', 'density=low']);
  });

  test('it is sure of nothing after votes at random', () => {
    const random = seededRandom('coin');
    expect(sure(learn({ ...NO_LESSONS, votes: votesBy(random, 60) }))).toEqual([]);
  });

  test('a correction outranks them', () => {
    const corrections = { darkness: 'ignore', serif: 'high' };
    const corrected = learn({ ...NO_LESSONS, votes: votesBy(darkAndAiry, 70), corrections });
    expect(sure(corrected)).toContain('serif=high');
    expect(markOf(corrected, { darkness: 1 })).toBe(markOf(corrected, { darkness: 0 }));
    expect(corrected.version).not.toBe(taste.version);
  });

  test('swapping two pages swaps the prediction, and a mark is out of 10', () => {
    const traits = fc.dictionary(fc.constantFrom(...TRAIT_IDS), fc.double({ min: 0, max: 1, noNaN: true }));
    const holds = (a, b) => {
      expect(chanceOf(taste, a, b) + chanceOf(taste, b, a)).toBeCloseTo(1);
      expect(Math.abs(markOf(taste, a) - 5)).toBeLessThan(5);
    };
    fc.assert(fc.property(traits, traits, holds), { seed: 1, numRuns: 30 });
  });

  test('its rubric items ask for more at each step', () => {
    const steps = tasteItems(taste).filter(({ trait }) => trait === 'darkness');
    expect(steps.length).toBeGreaterThan(2);
    for (const [index, { range }] of steps.slice(1).entries())
      expect(range[0]).toBeGreaterThan(steps[index].range[0]);
  });
});

describe('from examples', () => {
  test('it names all that the liked ones share, even with none disliked', () => {
    const liked = pages(8, 'liked', { darkness: 0.95, serif: 1 }).map(
      ({ id, traits: { darkness, serif } }) => ({
        id,
        traits: { darkness, serif },
      }),
    );
    const words = tasteWords(learn({ ...NO_LESSONS, examples: examples(liked, true) }));
    expect(words).toMatch(
      /^You like (dark backgrounds and serif headlines|serif headlines and dark backgrounds)\./,
    );
  });

  const both = [
    ...examples(pages(8, 'liked', { darkness: 0.9, mono: 1 }), true),
    ...examples(pages(8, 'disliked', { darkness: 0.1, mono: 1 }), false),
  ];

  test('what both sides share is no part of the taste', () => {
    expect(sure(learn({ ...NO_LESSONS, examples: both }))).toEqual(['darkness=high']);
  });

  test('their order and names change nothing', () => {
    const renamed = both.toReversed().map((example) => ({ ...example, name: 'other' }));
    expect(learn({ ...NO_LESSONS, examples: renamed })).toEqual(learn({ ...NO_LESSONS, examples: both }));
  });
});

describe('voting', () => {
  test('the pair that is offered differs in what is still in doubt, and is offered once', () => {
    const pool = [0.5, 0.52, 0, 1].map((darkness) => ({ id: `${darkness}`, traits: { darkness } }));
    const [a, b] = nextPair(NO_LESSONS, pool);
    expect([a.id, b.id].sort()).toEqual(['0', '1']);
    expect(nextPair(withVote(NO_LESSONS, { a, b, choice: 'tie' }), [a, b])).toBeNull();
  });

  test('a vote is predicted before it is learnt from', () => {
    const [{ a, b }] = votesBy(darkAndAiry, 1);
    const [first, second] = ['a', 'b'].map((choice) => withVote(NO_LESSONS, { a, b, choice }).votes[0]);
    expect(first.predicted).toBe(second.predicted);
  });

  const progress = (votes, predicted) =>
    progressOf({ ...NO_LESSONS, votes: votes.map((vote) => ({ ...vote, predicted })) });

  test('it says when it is too early, and when more votes will not help', () => {
    const votes = votesBy(({ darkness }) => darkness, 80);
    expect(progress(votes.slice(0, 3), 0.6).state).toBe('early');
    expect(progress(votes.slice(0, 10), 0.6).state).toBe('learning');
    const right = votes.slice(-20).filter(({ choice }) => choice === 'a').length;
    expect(progress(votes, 0.6)).toMatchObject({ state: 'settled', right, outOf: 20 });
    expect(progress(votesBy(seededRandom('coin'), 60), 0.5).state).toBe('stuck');
  });
});

test('a run steers by what is likelier than not, and a long taste is said briefly', () => {
  const leaning = (trait, chance) => ({ trait, wish: 'high', chance, weight: 0.1, isSure: chance >= 0.75 });
  const taste = (leanings) => ({ ...learn({ ...NO_LESSONS, corrections: { serif: 'high' } }), leanings });
  const steered = (...leanings) => [...new Set(tasteItems(taste(leanings)).map(({ trait }) => trait))];
  expect(steered(leaning('serif', 0.9), leaning('mono', 0.6), leaning('cards', 0.4))).toEqual([
    'serif',
    'mono',
  ]);
  expect(steered(leaning('cards', 0.4))).toEqual(['cards']);
  expect(tasteWords(taste(TRAIT_IDS.slice(0, 10).map((trait) => leaning(trait, 1))))).toMatch(
    / and 3 other things\.$/,
  );
});

test('a trait with no middle cannot be corrected to one', () => {
  expect(lessonsSchema.safeParse({ corrections: { serif: 'middle' } }).success).toBe(false);
});

test('a taste leaves the checks on typefaces and glare in force, unless it asks for loud colour', () => {
  const bundled = JSON.parse(readFileSync('resources/kinds/landing/rubric.json', 'utf8')).items;
  const idsFor = (corrections) =>
    rubricWith(learn({ ...NO_LESSONS, corrections }), bundled).map(({ id }) => id);
  expect(idsFor({ serif: 'high' })).toEqual(
    expect.arrayContaining(['few-typefaces', 'few-accents', 'calm-colour']),
  );
  expect(idsFor({ serif: 'high' })).not.toContain('distinctive-typeface');
  for (const id of ['calm-colour', 'few-accents']) expect(idsFor({ vividness: 'high' })).not.toContain(id);
});
