import type { Random } from '../base/random.ts';
import { type Strength, winChance } from './ratings.ts';

/** How often a second draw is repeated while it names the same leader, before its runner-up is taken. */
const REDRAWS = 20;

/**
 * Two of at least two contenders. Even turns pair the leaders of two draws from the posterior, which
 * settles who is best. Odd turns give the least known the opponent that it would learn most from.
 */
export function choosePair<T extends Strength>(field: readonly T[], turn: number, random: Random): [T, T] {
  const others = (one: T): T[] => field.filter((each) => each !== one);
  if (turn % 2 === 0) {
    const leader = (among: readonly T[]): T =>
      highest(among, ({ mean, variance }) => mean + Math.sqrt(variance) * normal(random));
    const first = leader(field);
    for (let draw = 0; draw < REDRAWS; draw++) {
      const second = leader(field);
      if (second !== first) return [first, second];
    }
    return [first, leader(others(first))];
  }
  // The jitter only breaks ties, such as among those that have never played.
  const jitter = (): number => 1e-9 * random();
  const unknown = highest(field, ({ variance }) => variance + jitter());
  const gain = ({ mean, variance }: T): number => {
    const chance = winChance(unknown.mean - mean);
    return chance * (1 - chance) * (unknown.variance + variance) + jitter();
  };
  return [unknown, highest(others(unknown), gain)];
}

/** Takes rank r, counted from 0, with weight exp(−λr). */
export function sampleByRank<T>(ranked: readonly T[], lambda: number, random: Random): T | undefined {
  const weights = ranked.map((_, rank) => Math.exp(-lambda * rank));
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  for (const [rank, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return ranked[rank];
  }
  return ranked[0];
}

export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

function highest<T>(items: readonly T[], worth: (item: T) => number): T {
  let [best, most] = [items[0] as T, -Infinity];
  for (const item of items) {
    const value = worth(item);
    if (value > most) [best, most] = [item, value];
  }
  return best;
}
