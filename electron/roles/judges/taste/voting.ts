import { InputError } from '../../../../contract/errors.ts';
import {
  type Lessons,
  MOST_VOTES,
  type Seen,
  type Taste,
  type TasteProgress,
  type TasteVote,
} from '../../../../contract/taste.ts';
import { seededRandom, shuffled } from '../../../base/random.ts';
import { most, sum } from '../measured/survey/tally.ts';
import { CURVES, type Curve, heightAt, usualHeight } from './learner/curves.ts';
import { SLIPS } from './learner/evidence.ts';
import { learn } from './learner/learn.ts';
import { chanceOf } from './predict.ts';

/** Every pair of this many pages is weighed. Of more, each vote draws a fresh sample. */
const MOST_WEIGHED = 48;
/** What a pair loses for each time that one of its pages was shown, so that the voter sees variety. */
const WEAR = 0.03;
const RECENT = 20;
const FEWEST_TO_TELL = 8;
const FEWEST_TO_SETTLE = 20;
const FEWEST_TO_BE_STUCK = 40;
/** With its own prediction expected to be right this often, more votes on these pages change little. */
const SETTLED = 0.9;

const entropy = (chance: number): number =>
  -chance * Math.log2(chance) - (1 - chance) * Math.log2(1 - chance);
const STEPS = 256;
/** Of a vote, by the chance that its voter prefers the first page. */
const VOTE_ENTROPY = Float32Array.from({ length: STEPS + 1 }, (_, step) =>
  entropy(SLIPS / 2 + ((1 - SLIPS) * step) / STEPS),
);
const voteEntropy = (chance: number): number => VOTE_ENTROPY[Math.round(chance * STEPS)] as number;

interface WeighedPair<Page> {
  pages: [Page, Page];
  /** What a vote on it is expected to teach, in bits. */
  gain: number;
  /** The share of the draws that agree on its winner. */
  agreement: number;
}

function weighPairs<Page extends Seen>(
  { draws, version }: Taste,
  pages: readonly Page[],
): WeighedPair<Page>[] {
  const distinct = [...new Map(pages.map((page) => [page.id, page])).values()];
  const weighed = shuffled(seededRandom('pairs', version), distinct)
    .slice(0, MOST_WEIGHED)
    .map((page) => ({
      page,
      odds: Float64Array.from(draws, (draw) =>
        Math.exp(
          sum(draw, ([trait, curve, weight]) => {
            const [value, { heights }] = [page.traits[trait], CURVES[curve] as Curve];
            return weight * (value === undefined ? usualHeight(trait, heights) : heightAt(heights, value));
          }),
        ),
      ),
    }));
  return weighed.flatMap((a, index) =>
    weighed.slice(index + 1).map((b): WeighedPair<Page> => {
      let [chances, noise, wins] = [0, 0, 0];
      for (let draw = 0; draw < draws.length; draw++) {
        const chance = 1 / (1 + (b.odds[draw] as number) / (a.odds[draw] as number));
        chances += chance;
        noise += voteEntropy(chance);
        wins += Math.sign(chance - 0.5);
      }
      return {
        pages: [a.page, b.page],
        gain: voteEntropy(chances / draws.length) - noise / draws.length,
        agreement: (1 + Math.abs(wins) / draws.length) / 2,
      };
    }),
  );
}

/** The pair that a vote will teach the most about, in a random order. Null when every pair has had its vote. */
export function nextPair<Page extends Seen>(lessons: Lessons, pages: readonly Page[]): [Page, Page] | null {
  const key = (a: Seen, b: Seen): string => JSON.stringify([a.id, b.id].sort());
  const voted = new Set(lessons.votes.map(({ a, b }) => key(a, b)));
  const shown = Map.groupBy(
    lessons.votes.flatMap(({ a, b }) => [a.id, b.id]),
    String,
  );
  const open = weighPairs(learn(lessons), pages).filter((pair) => !voted.has(key(...pair.pages)));
  const best = most(
    open,
    ({ pages, gain }) => gain - WEAR * sum(pages, ({ id }) => shown.get(id)?.length ?? 0),
  );
  return best?.pages ?? null;
}

/** Notes what the taste predicted before it saw the vote. */
export function withVote(lessons: Lessons, vote: Omit<TasteVote, 'predicted'>): Lessons {
  if (lessons.votes.length >= MOST_VOTES)
    throw new InputError(`A taste holds at most ${MOST_VOTES} votes, and more would teach it nothing.`);
  const [a, b] = [vote.a, vote.b].map(({ id, traits }) => ({ id, traits })) as [Seen, Seen];
  const predicted = Math.round(1000 * chanceOf(learn(lessons), a.traits, b.traits)) / 1000;
  return { ...lessons, votes: [...lessons.votes, { ...vote, a, b, predicted }] };
}

/** `pages` are those that can be voted on. By default they are those that have been. */
export function progressOf(
  lessons: Lessons,
  pages: readonly Seen[] = lessons.votes.flatMap(({ a, b }) => [a, b]),
): TasteProgress {
  const called = lessons.votes.filter(
    ({ choice, predicted }) => predicted !== undefined && (choice === 'a' || choice === 'b'),
  );
  const recent = called.slice(-RECENT);
  const right = recent.filter(({ choice, predicted = 0.5 }) =>
    choice === 'a' ? predicted > 0.5 : predicted < 0.5,
  ).length;
  const counts = { right, outOf: recent.length };
  if (called.length < FEWEST_TO_TELL)
    return {
      ...counts,
      state: 'early',
      words: 'It is too early to say how well Cultivar predicts your votes.',
    };
  const record = `Cultivar predicted ${right} of your last ${recent.length} votes before you cast them.`;
  const pairs = weighPairs(learn(lessons), pages);
  const agreement = sum(pairs, (pair) => pair.agreement) / (pairs.length || 1);
  if (called.length >= FEWEST_TO_SETTLE && agreement >= SETTLED)
    return {
      ...counts,
      state: 'settled',
      words: `${record} More votes on these pages will teach it little.`,
    };
  if (called.length >= FEWEST_TO_BE_STUCK && agreement < 0.75 && right <= 0.6 * recent.length) {
    const advice =
      'Your votes seem to follow something that it cannot measure, so more are unlikely to help.';
    return { ...counts, state: 'stuck', words: `${record} ${advice}` };
  }
  return {
    ...counts,
    state: 'learning',
    words: `${record} More votes will help.`,
  };
}
