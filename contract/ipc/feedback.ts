import { z } from 'zod';
import type { Digest } from '../digest.ts';
import { type BlindPair, PAGE_SHELVES, type ScoreSheet, type ShelvedPage } from '../feedback.ts';
import { nameSchema } from '../kind.ts';
import { itemResultSchema } from '../rubric.ts';
import type { Pin } from '../votes.ts';
import { takes } from './channel.ts';
import { id, nothing } from './experiment.ts';
import { MAX_COMMENT_LENGTH } from './limits.ts';

const length = z.number().min(0).max(1_000_000);
const comment = z.string().max(MAX_COMMENT_LENGTH);

const pinFields = z.object({
  box: z.object({ x: length, y: length, width: length, height: length }),
  comment,
  sentiment: z.enum(['like', 'dislike']),
  rubricItem: z.string().max(80).nullable(),
});
const pinChanges = pinFields
  .extend({ resolved: z.boolean(), deleted: z.boolean() })
  .partial()
  .refine((changes) => Object.keys(changes).length > 0, 'nothing changes');
export type PinChanges = z.infer<typeof pinChanges>;

export const feedbackChannels = {
  'page.shelf': takes(z.object({ shelf: z.enum(PAGE_SHELVES) })).gives<ShelvedPage[]>(),

  'pin.list': takes(z.object({ pageId: id })).gives<Pin[]>(),
  'pin.add': takes(pinFields.extend({ pageId: id, device: nameSchema })).gives<Pin>(),
  'pin.change': takes(z.object({ pinId: id, changes: pinChanges })).gives<Pin>(),

  'score.sheet': takes(z.object({ pageId: id })).gives<ScoreSheet>(),
  /** A null result takes the answer back. */
  'score.answer': takes(
    z.object({ pageId: id, itemId: z.string(), result: itemResultSchema.nullable() }),
  ).gives<void>(),

  'digest.view': takes(nothing).gives<Digest>(),

  'blind.pairs': takes(nothing).gives<BlindPair[]>(),
  'blind.vote': takes(
    z.object({ pairId: id, choice: z.enum(['first', 'second', 'tie']), comment }),
  ).gives<void>(),
  /** Lets a pair that waits for scores be compared, with whatever has been given. */
  'blind.release': takes(z.object({ pairId: id })).gives<void>(),
};
