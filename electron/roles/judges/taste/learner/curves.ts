import type { Term } from '../../../../../contract/taste.ts';
import type { TraitId, Traits, Wish } from '../../../../../contract/traits.ts';
import { sum } from '../../measured/survey/tally.ts';
import { USUAL } from './usual.ts';

/** One way in which liking can depend on a trait. Its heights are at even steps from the low end to the high. */
export interface Curve {
  wish: Wish;
  /** How common it is, beside the others. */
  prior: number;
  heights: number[];
}

export const KNOTS = 9;

function curve(wish: Wish, prior: number, height: (value: number) => number): Curve {
  const heights = Array.from({ length: KNOTS }, (_, knot) =>
    Math.min(1, Math.max(0, height(knot / (KNOTS - 1)))),
  );
  return { wish, prior, heights };
}

const RISING = [
  curve('high', 0.28, (value) => value),
  curve('high', 0.06, (value) => 2 * value),
  curve('high', 0.06, (value) => 2 * value - 1),
];

/** A frozen taste names these by their place, so add new ones only at the end. */
export const CURVES: Curve[] = [
  ...RISING,
  ...RISING.map(({ prior, heights }): Curve => ({ wish: 'low', prior, heights: heights.toReversed() })),
  ...[0.375, 0.5, 0.625].map((best) => curve('middle', 0.05, (value) => 1 - 2 * Math.abs(value - best))),
];

/** The places of the two straight curves. */
export const STRAIGHT = { rising: 0, falling: RISING.length };

export function heightAt(heights: number[], value: number): number {
  const place = value * (heights.length - 1);
  const knot = Math.min(heights.length - 2, Math.floor(place));
  return (heights[knot] as number) * (knot + 1 - place) + (heights[knot + 1] as number) * (place - knot);
}

/** A curve's mean height on usual pages, which is also the best guess for a page whose trait is unknown. */
export function usualHeight(trait: TraitId, heights: number[]): number {
  return sum(USUAL[trait], (value) => heightAt(heights, value)) / USUAL[trait].length;
}

/** How much higher a curve is for one page than for another. A trait that either lacks says nothing. */
export function gap(trait: TraitId, heights: number[], a: Traits, b: Traits): number {
  const [first, second] = [a[trait], b[trait]];
  return first === undefined || second === undefined
    ? 0
    : heightAt(heights, first) - heightAt(heights, second);
}

/** The log odds that `a` is preferred, by one draw of a taste. */
export function leadBy(draw: Term[], a: Traits, b: Traits): number {
  return sum(draw, ([trait, index, weight]) => weight * gap(trait, (CURVES[index] as Curve).heights, a, b));
}

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;
