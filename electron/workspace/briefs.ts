import { z } from 'zod';
import { type Brief, inSplit, splitSchema } from '../../contract/brief.ts';
import type { Config } from '../../contract/config.ts';
import { InputError } from '../../contract/errors.ts';
import { onCommandLine } from '../../contract/remedies.ts';
import { objectionToNames, stepsSchema } from '../../contract/steps.ts';
import { minimumTrainBriefs } from '../stats/gauntlet.ts';
import { validate } from './files.ts';

const MAX_BRIEFS = 2000;
const MAX_BRIEF_CHARS = 20_000;

const text = (limit: number): z.ZodString =>
  z.string().normalize().trim().min(1, 'it is empty').max(limit, `it has more than ${limit} characters`);

const fileSchema = z.object({
  version: z.literal([1, '1'], 'this Cultivar reads version 1').optional(),
  prompts: z.array(z.unknown()).max(MAX_BRIEFS, `there are more than ${MAX_BRIEFS} briefs`),
});

const briefFieldsSchema = z.object({
  id: z.preprocess((id) => (typeof id === 'number' ? String(id) : id), text(200)),
  category: text(200),
  split: z.string().trim().toLowerCase().pipe(z.enum(splitSchema.options, 'expected "train" or "holdout"')),
  prompt: text(MAX_BRIEF_CHARS).overwrite((prompt) => prompt.replace(/\r\n?/g, '\n')),
  steps: stepsSchema.optional(),
  disabled: z.boolean().optional(),
});

const typedBriefSchema = briefFieldsSchema.check(({ value: { prompt, steps = [] }, issues }) => {
  const message = issues.length === 0 && objectionToNames(prompt, steps);
  if (message) issues.push({ code: 'custom', path: ['steps'], message, input: steps });
});

/** The briefs in the contents of a `prompts.json`. Every error names the brief and the field. */
export function parseBriefs(json: unknown, file = 'prompts.json'): Brief[] {
  if (Array.isArray(json)) {
    throw new InputError('prompts.json is a bare list. Wrap it as {"version": 1, "prompts": [...]}.');
  }
  const briefs = validate(fileSchema, json, file).prompts.map((entry, index) =>
    validate(typedBriefSchema, entry, `${file}, ${nameOf(entry, index)}`),
  );
  refuseTwins(briefs, file, 'id', (brief) => brief.id);
  // A holdout brief with a twin among the train briefs would not be held out.
  refuseTwins(briefs, file, 'prompt', (brief) => promptKey(brief.prompt));
  return briefs;
}

/** The same for two prompts that differ only in case and spacing. */
export function promptKey(prompt: string): string {
  return prompt.normalize().toLowerCase().replace(/\s+/g, ' ');
}

/** The wanted id, or else that with a number after it. It is added to those taken. */
export function takeFreeId(wanted: string, taken: Set<string>): string {
  let id = wanted;
  for (let number = 2; taken.has(id); number++) id = `${wanted}-${number}`;
  taken.add(id);
  return id;
}

/** Why these briefs are too few for the gauntlet, or null if they are enough. */
export function briefShortage({ gauntlet }: Config, briefs: Brief[]): string | null {
  const [train, needed] = [inSplit(briefs, 'train').length, minimumTrainBriefs(gauntlet)];
  if (train >= needed) return null;
  return `A run needs at least ${needed} briefs that are ticked and not held out, and has ${train}. Add more in Settings › Briefs.${onCommandLine('add train briefs to prompts.json')}`;
}

function refuseTwins(briefs: Brief[], file: string, field: string, keyOf: (brief: Brief) => string): void {
  const seen = new Map<string, string>();
  for (const [index, brief] of briefs.entries()) {
    const name = nameOf(brief, index);
    const twin = seen.get(keyOf(brief));
    if (twin) throw new InputError(`${file}, ${name}: "${field}" is the same as that of ${twin}.`);
    seen.set(keyOf(brief), name);
  }
}

function nameOf(entry: unknown, index: number): string {
  const id = (entry as { id?: unknown } | null)?.id;
  return `brief ${index + 1}${id ? ` (${JSON.stringify(id).slice(0, 80)})` : ''}`;
}
