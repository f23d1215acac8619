import { z } from 'zod';
import type { RubricItem } from './rubric.ts';
import {
  type TraitId,
  traitIdSchema,
  traitsSchema,
  WISHES,
  type Wish,
  wishesFor,
  wishWords,
} from './traits.ts';
import { CHOICES } from './votes.ts';
import { counted, listed } from './words.ts';

export const MOST_EXAMPLES = 200;
export const MOST_VOTES = 1000;

/** A page or a picture, as the learner knows it. Its id names its content, so that it is known when it comes again. */
const seenSchema = z.object({ id: z.string().min(1).max(200), traits: traitsSchema });
export type Seen = z.infer<typeof seenSchema>;

const exampleSchema = seenSchema.extend({ name: z.string().max(1000), liked: z.boolean() });
export type Example = z.infer<typeof exampleSchema>;

const tasteVoteSchema = z.object({
  a: seenSchema,
  b: seenSchema,
  choice: z.enum(CHOICES),
  /** The chance that `a` would win, by the taste as it was before this vote. */
  predicted: z.number().min(0).max(1).optional(),
  /** A guest's nickname. */
  player: z.string().max(200).optional(),
});
export type TasteVote = z.infer<typeof tasteVoteSchema>;

/** The user's own word on a trait, which outranks all that was learnt about it. */
export const correctionSchema = z.enum([...WISHES, 'ignore']);
export type Correction = z.infer<typeof correctionSchema>;

/** The shape of `taste.json`: all that a taste is learnt from. */
export const lessonsSchema = z.strictObject({
  version: z.literal(1).default(1),
  corrections: z
    .partialRecord(traitIdSchema, correctionSchema)
    .superRefine((corrections, context) => {
      for (const [trait, wish] of Object.entries(corrections) as [TraitId, Correction][]) {
        if (wish !== 'ignore' && !wishesFor(trait).includes(wish))
          context.addIssue({ code: 'custom', path: [trait], input: wish, message: 'it has no middle' });
      }
    })
    .default({}),
  examples: z.array(exampleSchema).max(MOST_EXAMPLES).default([]),
  /** Oldest first. */
  votes: z.array(tasteVoteSchema).max(MOST_VOTES).default([]),
});
export type Lessons = z.infer<typeof lessonsSchema>;

export const NO_LESSONS: Lessons = { version: 1, corrections: {}, examples: [], votes: [] };

/** Something that a taste favours. */
export interface Leaning {
  trait: TraitId;
  wish: Wish;
  /** How likely it is that the taste really favours this. */
  chance: number;
  /** Its part in the taste, from 0 to 1. */
  weight: number;
  isSure: boolean;
  /** The user said so. */
  isCorrected: boolean;
}

/** One reason to like a page: a trait, one of the learner's curves over it, and how much it counts. */
export type Term = [trait: TraitId, curve: number, weight: number];

/** What was learnt from some lessons. It is plain JSON and never changes, so a run can keep it. */
export interface Taste {
  /** The same lessons give the same version, and any others another. */
  version: string;
  learntFrom: { liked: number; disliked: number; votes: number; corrections: number };
  /** The sure ones first, then those that are only possible, each by weight. */
  leanings: Leaning[];
  /** The best estimate: what each trait adds to a page's appeal, at even steps from its low end to its high. */
  appeal: Record<TraitId, number[]>;
  /** Tastes that fit the lessons. Where they disagree, it is in doubt. */
  draws: Term[][];
}

export interface Prediction {
  /** That the first page is the one preferred. */
  chance: number;
  /** `unsure` when it is too near even to say. */
  choice: 'a' | 'b' | 'unsure';
  reason: string;
}

/** How the teaching is going. */
export interface TasteProgress {
  /** Of the latest votes for one side, how many it called rightly before it saw them. */
  right: number;
  outOf: number;
  /** `early`: too few votes to say. `settled`: it has learnt what these pages can teach. `stuck`: the votes follow nothing that it measures. */
  state: 'early' | 'learning' | 'settled' | 'stuck';
  /** One or two sentences that say all this. */
  words: string;
}

/** A rubric item that a page passes by going far enough towards a leaning. */
export interface TasteItem extends RubricItem {
  trait: TraitId;
  wish: Wish;
  /** The values of the trait that pass, ends included. */
  range: [least: number, most: number];
}

export const TASTE_CATEGORY = 'Your taste';

export function sureLeanings({ leanings }: Taste): Leaning[] {
  return leanings.filter(({ isSure }) => isSure);
}

export function isUntaught({ learntFrom }: Taste): boolean {
  return Object.values(learntFrom).every((count) => count === 0);
}

/** More would make a sentence that nobody reads. */
const MOST_NAMED = 7;

/** Such as "You like dark backgrounds and serif headlines. You may also like warm accents, but it is too early to say." */
export function tasteWords(taste: Taste): string {
  if (isUntaught(taste)) return 'Cultivar knows nothing of your taste yet.';
  const all = sureLeanings(taste).map(wishWords);
  const sure =
    all.length > MOST_NAMED + 1
      ? [...all.slice(0, MOST_NAMED), counted(all.length - MOST_NAMED, 'other thing')]
      : all;
  const possible = taste.leanings.filter(({ isSure }) => !isSure).map(wishWords);
  if (sure.length + possible.length === 0) return 'Cultivar cannot tell yet what you like.';
  return [
    sure.length > 0 && `You like ${listed(sure)}.`,
    possible.length > 0 &&
      `You may ${sure.length > 0 ? 'also ' : ''}like ${listed(possible)}, but Cultivar is not sure.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Such as "8 liked examples and 30 votes". */
export function learntFromWords({ learntFrom: { liked, disliked, votes, corrections } }: Taste): string {
  const counts = {
    'liked example': liked,
    'disliked example': disliked,
    vote: votes,
    correction: corrections,
  };
  return listed(Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : [])));
}
