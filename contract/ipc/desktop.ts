import { z } from 'zod';
import type { DraftFields } from '../drafts.ts';
import type { GenomePreview } from '../genome.ts';
import { type Kind, nameSchema } from '../kind.ts';
import { MAX_OWN_CHARS, OWN_KINDS } from '../own.ts';
import { takes } from './channel.ts';
import { nothing } from './experiment.ts';
import { providerNameSchema } from './models.ts';

export interface WindowState {
  /** Null when no workspace is open. */
  folder: string | null;
  /** Why the one asked for did not open. */
  problem: string | null;
  recent: string[];
}

export interface PickedSkill {
  ticket: string;
  name: string;
}

/** Typed text, or the ticket of a picked skill. */
const prompt = z.union([z.object({ text: z.string().max(1_000_000) }), z.object({ ticket: z.string() })]);

/** Requests that need the desktop: dialogs, and the choice of workspace. */
export const desktopChannels = {
  'window.state': takes(nothing).gives<WindowState>(),
  'draft.list': takes(nothing).gives<Record<string, DraftFields>>(),
  /** Null discards it. */
  'draft.keep': takes(
    z.object({ key: z.string(), fields: z.record(z.string(), z.unknown()).nullable() }),
  ).gives<void>(),
  /** Without a folder, the user picks one. A folder must be a recent one. */
  'workspace.open': takes(z.object({ folder: z.string().optional() })).gives<void>(),
  'workspace.kinds': takes(nothing).gives<Kind[]>(),
  /** The user picks the folder. False if they cancel. */
  'workspace.create': takes(
    z.object({ kind: nameSchema, baseline: prompt.nullable(), locked: z.array(z.string()) }),
  ).gives<boolean>(),
  'workspace.reveal': takes(nothing).gives<void>(),
  /** The text of a prompt file that the user picks; null if they cancel. */
  'prompt.pick': takes(nothing).gives<string | null>(),
  /** The user picks a skill's folder or zip; null if they cancel. */
  'skill.pick': takes(z.object({ isZip: z.boolean() })).gives<PickedSkill | null>(),
  'prompt.preview': takes(prompt).gives<GenomePreview>(),
  /** The user picks the file of a model program. */
  'provider.pickProgram': takes(z.object({ provider: providerNameSchema })).gives<void>(),
  /** Sets the generator's command or address, or the check, where empty is none. False if the user declines. */
  'own.set': takes(
    z.object({ kind: z.enum(OWN_KINDS), text: z.string().trim().max(MAX_OWN_CHARS) }),
  ).gives<boolean>(),
};
