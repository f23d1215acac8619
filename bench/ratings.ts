import { parseArgs } from 'node:util';
import { type Random, seededRandom } from '../electron/base/random.ts';
import { fitStrengths, type Result, UNRATED, winChance } from '../electron/stats/ratings.ts';
import { choosePair, normal } from '../electron/stats/ratings-pairing.ts';

const { values } = parseArgs({
  options: { worlds: { type: 'string', default: '1000' }, seed: { type: 'string', default: '0' } },
});
const WORLDS = Number(values.worlds);
const TARGET = 0.6;
const ELO_K = 32 / (400 / Math.LN10);

/** Plays one more vote, and gives the ratings as they then stand. */
type Method = (
  size: number,
  vote: (a: number, b: number) => number,
  random: Random,
) => () => { mean: number }[];

const arena: Method = (size, vote, random) => {
  const results: Result[] = [];
  let field = Array.from({ length: size }, (_, id) => ({ id, ...UNRATED }));
  return () => {
    const [{ id: a }, { id: b }] = choosePair(field, results.length, random);
    results.push({ a, b, score: vote(a, b) });
    const fit = fitStrengths(results);
    field = field.map(({ id }) => ({ id, ...(fit.get(id) ?? UNRATED) }));
    return field;
  };
};

const elo: Method = (size, vote, random) => {
  const field = Array.from({ length: size }, () => ({ mean: 0 }));
  return () => {
    const a = Math.floor(random() * size);
    const b = (a + 1 + Math.floor(random() * (size - 1))) % size;
    const change = ELO_K * (vote(a, b) - winChance(field[a].mean - field[b].mean));
    field[a].mean += change;
    field[b].mean -= change;
    return field;
  };
};

/** The votes after which the top-rated variant is the truly best in 60% of the worlds. Both methods get the same worlds. */
function votesNeeded(method: Method, size: number): { votes: number; covered: number } {
  const worlds = Array.from({ length: WORLDS }, (_, world) => {
    const random = seededRandom('ratings', values.seed, size, world);
    const truth = Array.from({ length: size }, () => normal(random));
    const next = method(size, (a, b) => Number(random() < winChance(truth[a] - truth[b])), random);
    return { truth, best: truth.indexOf(Math.max(...truth)), next };
  });
  // A mean over the last tenth of the votes, so that one lucky moment does not end the count.
  const shares: number[] = [];
  for (;;) {
    const fields = worlds.map(({ next }) => next());
    const found = fields.filter((field, at) =>
      field.every(({ mean }, id) => id === worlds[at].best || mean < field[worlds[at].best].mean),
    );
    shares.push(found.length / WORLDS);
    const recent = shares.slice(-Math.ceil(shares.length / 10));
    if (recent.reduce((sum, share) => sum + share) / recent.length < TARGET) continue;
    const inside = fields.flatMap((field, at) =>
      field.filter(
        ({ mean, variance }, id) => Math.abs(mean - worlds[at].truth[id]) <= 1.96 * Math.sqrt(variance),
      ),
    );
    return { votes: Math.round(shares.length - recent.length / 2), covered: inside.length / (WORLDS * size) };
  }
}

console.log(`A simulation: ${WORLDS} worlds a row, with true strengths N(0, 1) in logits.`);
console.log('Votes until the top-rated variant is the best one in 60% of them.\n');
const rows = [20, 50].map((variants) => {
  const [ours, theirs] = [arena, elo].map((method) => votesNeeded(method, variants));
  return {
    variants,
    arena: ours.votes,
    'Elo, random pairs': theirs.votes,
    ratio: Number((ours.votes / theirs.votes).toFixed(3)),
    '95% intervals that hold the truth': `${(100 * ours.covered).toFixed(1)}%`,
  };
});
console.table(rows);
if (rows.some(({ ratio }) => ratio > 1 / 3)) process.exitCode = 1;
