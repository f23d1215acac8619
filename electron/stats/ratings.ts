/** One match. `score` is a's share of the win: 1, 0, or a half. */
export interface Result {
  a: number;
  b: number;
  score: number;
}

/** What is believed of one variant's strength, in logits. */
export interface Strength {
  mean: number;
  variance: number;
  matches: number;
}

/** Before any match, strengths are taken to be N(0, 1): the better of two then wins about 7 times in 10. */
export const UNRATED: Strength = { mean: 0, variance: 1, matches: 0 };

const ELO_CENTRE = 1500;
const ELO_PER_LOGIT = 400 / Math.LN10;
const TOLERANCE = 1e-4;
const MAX_STEPS = 100;

/** All the matches of one pair. `weight` is the information that they hold at the present fit. */
interface Edge {
  i: number;
  j: number;
  matches: number;
  wins: number;
  weight: number;
}

export function winChance(lead: number): number {
  return 1 / (1 + Math.exp(-lead));
}

/** With a 95% interval. */
export function onEloScale({ mean, variance, matches }: Strength): {
  elo: number;
  low: number;
  high: number;
  matches: number;
} {
  const at = (deviations: number): number =>
    Math.round(ELO_CENTRE + ELO_PER_LOGIT * (mean + deviations * Math.sqrt(variance)));
  return { elo: at(0), low: at(-1.96), high: at(1.96), matches };
}

/** The Bradley–Terry posterior of every variant that has played. The order of the results does not matter. */
export function fitStrengths(results: readonly Result[]): Map<number, Strength> {
  const ids = [...new Set(results.flatMap(({ a, b }) => [a, b]))];
  const edges = edgesOf(results, new Map(ids.map((id, index) => [id, index])));
  const means = posteriorMode(edges, ids.length);
  const variances = marginalVariances(edges, ids.length);
  const matches = new Float64Array(ids.length);
  for (const edge of edges) addAcross(matches, edge, edge.matches, edge.matches);
  return new Map(
    ids.map((id, i) => [id, { mean: at(means, i), variance: at(variances, i), matches: at(matches, i) }]),
  );
}

function edgesOf(results: readonly Result[], indexes: Map<number, number>): Edge[] {
  const edges = new Map<number, Edge>();
  for (const { a, b, score } of results) {
    const [first, second] = [indexes.get(a) ?? 0, indexes.get(b) ?? 0];
    const [i, j] = [Math.min(first, second), Math.max(first, second)];
    const edge = edges.get(i * indexes.size + j) ?? { i, j, matches: 0, wins: 0, weight: 0 };
    edges.set(i * indexes.size + j, edge);
    edge.matches++;
    edge.wins += i === first ? score : 1 - score;
  }
  return [...edges.values()];
}

/** Newton's method. No step is longer than one logit, which keeps a lopsided record from overshooting. */
function posteriorMode(edges: Edge[], size: number): Float64Array {
  const means = new Float64Array(size);
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const slope = means.map((mean) => -mean);
    for (const edge of edges) {
      const chance = winChance(at(means, edge.i) - at(means, edge.j));
      const surprise = edge.wins - edge.matches * chance;
      edge.weight = edge.matches * chance * (1 - chance);
      addAcross(slope, edge, surprise, -surprise);
    }
    const step = solve(edges, slope);
    const longest = step.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
    addScaled(means, step, 1 / Math.max(1, longest));
    if (longest < TOLERANCE) break;
  }
  return means;
}

/** Divides by the posterior's precision matrix, by conjugate gradients, so the cost grows only with the pairs played. */
function solve(edges: Edge[], target: Float64Array): Float64Array {
  const solution = new Float64Array(target.length);
  const residual = target.slice();
  let direction = target.slice();
  let error = dot(residual, residual);
  const goal = error * TOLERANCE;
  for (let steps = 0; steps < MAX_STEPS && error > goal; steps++) {
    const image = direction.slice();
    for (const edge of edges) {
      const pull = edge.weight * (at(direction, edge.i) - at(direction, edge.j));
      addAcross(image, edge, pull, -pull);
    }
    const length = error / dot(direction, image);
    addScaled(solution, direction, length);
    addScaled(residual, image, -length);
    const [before, previous] = [error, direction];
    error = dot(residual, residual);
    direction = residual.slice();
    addScaled(direction, previous, error / before);
  }
  return solution;
}

/** By belief propagation: a match against a little-known opponent tells less than one against a well-known one. */
function marginalVariances(edges: Edge[], size: number): Float64Array {
  const told = edges.map(() => ({ toI: 0, toJ: 0 }));
  const precisions = new Float64Array(size).fill(1);
  for (let sweep = 0; sweep < 8; sweep++) {
    edges.forEach((edge, index) => {
      const before = told[index] as (typeof told)[number];
      const toI = 1 / (1 / edge.weight + 1 / (at(precisions, edge.j) - before.toJ));
      const toJ = 1 / (1 / edge.weight + 1 / (at(precisions, edge.i) - before.toI));
      addAcross(precisions, edge, toI - before.toI, toJ - before.toJ);
      before.toI = toI;
      before.toJ = toJ;
    });
  }
  return precisions.map((precision) => 1 / precision);
}

function at(vector: Float64Array, index: number): number {
  return vector[index] as number;
}

function addAcross(vector: Float64Array, { i, j }: Edge, toI: number, toJ: number): void {
  (vector[i] as number) += toI;
  (vector[j] as number) += toJ;
}

function addScaled(vector: Float64Array, other: Float64Array, factor: number): void {
  for (let i = 0; i < vector.length; i++) (vector[i] as number) += factor * at(other, i);
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += at(a, i) * at(b, i);
  return sum;
}
