import type { PairPlan } from '../../../contract/gauntlet.ts';
import { type Random, shuffled } from '../../base/random.ts';
import type { Term } from '../regression.ts';
import type { Effects } from './effects.ts';
import type { Tuning } from './tuning.ts';

/** A live mutation, and how much it matters to know its effect better. */
export interface Question {
  id: number;
  weight: number;
}

/**
 * Fills each page with the mutations whose score would teach the most, given the pages before it.
 * That balances the design and keeps mutations that could be mistaken for each other apart.
 * It uses up `effects`, whose uncertainty shrinks as if the pages had been seen.
 */
export function designRound(
  effects: Effects,
  questions: Question[],
  briefs: string[],
  tuning: Tuning,
  random: Random,
): PairPlan[] {
  const order = shuffled(random, questions);
  return briefs.map((brief) => {
    const first = designPage(effects, order, brief, [], 1, tuning.perPage);
    const second = designPage(effects, order, brief, first, 0, tuning.perPage);
    // The first page tends to be the fuller, and a judge may favour a side.
    const [a, b] = random() < 0.5 ? [first, second] : [second, first];
    return { brief, a, b, storedB: false };
  });
}

function designPage(
  effects: Effects,
  questions: Question[],
  brief: string,
  taken: number[],
  least: number,
  most: number,
): number[] {
  const { regression } = effects;
  const asked = questions.map(({ id, weight }) => ({ unknown: effects.unknown(id), weight }));
  const lesson = (mutations: number[]): number => {
    const terms: Term[] = effects.terms([brief, ...mutations]);
    let learnt = 0;
    for (const { unknown, weight } of asked)
      learnt += weight * regression.covarianceWith(unknown, terms) ** 2;
    return learnt / (regression.varianceOf(terms) + effects.pageVariance(mutations.length));
  };

  let page: number[] = [];
  let best = { page, lesson: least === 0 ? lesson(page) : -1 };
  while (page.length < most) {
    const options = questions
      .filter(({ id }) => !taken.includes(id) && !page.includes(id))
      .map(({ id }) => ({ page: [...page, id], lesson: lesson([...page, id]) }));
    if (options.length === 0) break;
    const next = options.reduce((leader, option) => (option.lesson > leader.lesson ? option : leader));
    page = next.page;
    if (next.lesson > best.lesson) best = next;
  }
  const terms = effects.terms([brief, ...best.page]);
  regression.observe({
    terms,
    value: regression.meanOf(terms),
    variance: effects.pageVariance(best.page.length),
  });
  return best.page.toSorted((x, y) => x - y);
}
