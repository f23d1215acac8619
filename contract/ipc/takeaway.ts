import { z } from 'zod';
import type { BriefsImport } from '../brief.ts';
import type { Run } from '../records.ts';
import { TASTE_FORMS } from '../steering.ts';
import { takes } from './channel.ts';
import { id, nothing } from './experiment.ts';
import { MAX_DROPPED_BYTES } from './limits.ts';
import { pile } from './teaching.ts';

export interface Clearable {
  pages: number;
  bytes: number;
}

export const genomeFormSchema = z.enum(['text', 'diff', 'skill', 'agents']);
export type GenomeForm = z.infer<typeof genomeFormSchema>;

/** The path that was written; null if the user cancelled. */
type Saved = string | null;

/** Files that leave or enter a workspace. The user picks each in a native dialog. */
export const takeawayChannels = {
  'run.list': takes(nothing).gives<Pick<Run, 'id' | 'kind' | 'startedAt'>[]>(),
  'bundle.export': takes(z.object({ runId: id.nullable() })).gives<{
    path: string;
    leftOut: string[];
  } | null>(),
  /** Restores a bundle into a new folder, and opens that. */
  'bundle.import': takes(nothing).gives<Saved>(),
  'bundle.cancel': takes(nothing).gives<void>(),

  'genome.export': takes(
    z.object({
      form: genomeFormSchema,
      leading: z.boolean().optional(),
      name: z.string().max(2000),
      description: z.string().max(20_000),
    }),
  ).gives<Saved>(),
  'page.save': takes(z.object({ pageId: id })).gives<Saved>(),
  /** Opens a stored page in a sandboxed window of its own. */
  'page.openLive': takes(z.object({ pageId: id })).gives<void>(),
  /** Settles when the page is made and scored. */
  'page.make': takes(z.object({ brief: z.string().max(20_000), leading: z.boolean().optional() })).gives<{
    pageId: number;
  }>(),
  /** Null if the user cancelled. */
  'briefs.import': takes(z.object({ replace: z.boolean() })).gives<BriefsImport | null>(),

  /** Stores, checks and scores a page of the user's own. */
  'page.adopt': takes(
    z.object({
      name: z.string().min(1).max(300),
      html: z.instanceof(Uint8Array).refine((bytes) => bytes.length <= MAX_DROPPED_BYTES, 'it is too large'),
      brief: z.string().max(20_000),
    }),
  ).gives<{ pageId: number }>(),
  /** Stores, checks and scores the pages at a path that the user dropped or picked. */
  'page.adoptDropped': takes(z.object({ ticket: z.string(), brief: z.string().max(20_000) })).gives<{
    pageIds: number[];
  }>(),
  'teach.addDropped': takes(z.object({ pile, ticket: z.string() })).gives<void>(),
  'taste.export': takes(z.object({ form: z.enum(TASTE_FORMS) })).gives<Saved>(),

  'pages.clearable': takes(nothing).gives<Clearable>(),
  'pages.clear': takes(nothing).gives<Clearable>(),
};
