import { stripVTControlCharacters } from 'node:util';
import PQueue from 'p-queue';
import { z } from 'zod';
import type { Capture } from '../../contract/capture.ts';
import { Fault } from '../../contract/errors.ts';
import { type Files, onePage } from '../../contract/files.ts';
import type { ItemVerdict, RubricItem } from '../../contract/rubric.ts';
import { isStorablePath, writeFolder } from '../base/files.ts';
import { quoted } from '../providers/own/secrets.ts';
import type { ShellCommand } from '../providers/own/shell.ts';
import { Scratch } from '../providers/programs/program.ts';

const MAX_ENTRIES = 100;
const MAX_DETAIL_CHARS = 300;
const CATEGORY = 'Your checks';
const EXAMPLE = '{"gates": [{"id": "builds", "pass": true}], "items": [{"id": "has-form", "pass": false}]}';
const SAMPLE_BRIEF = 'A sample page.';
const SAMPLE_PAGE =
  '<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Sample</title></head><body><h1>A sample page</h1></body></html>';

const entrySchema = z.object({
  id: z.string().trim().min(1).max(80),
  pass: z.boolean().nullable(),
  detail: z.string().nullish(),
  title: z
    .string()
    .overwrite((title) => stripVTControlCharacters(title).replace(/[\s\p{Cc}]+/gu, ' '))
    .trim()
    .max(120)
    .nullish(),
});
const entriesSchema = z.preprocess(
  (given) =>
    given && typeof given === 'object' && !Array.isArray(given)
      ? Object.entries(given).map(([id, pass]) =>
          pass && typeof pass === 'object' ? { ...pass, id } : { id, pass },
        )
      : given,
  z
    .array(entrySchema)
    .max(MAX_ENTRIES)
    .refine((entries) => new Set(entries.map(({ id }) => id)).size === entries.length, 'two have the same id')
    .optional(),
);
const printedSchema = z.strictObject({ gates: entriesSchema, items: entriesSchema });
type Printed = z.infer<typeof printedSchema>;

/** The user's `--check`: a command that looks at a copy of each page, and prints gates and rubric items. */
export class OwnCheck {
  readonly name: string;
  /** The items that it has added to the rubric. */
  items: RubricItem[] = [];
  readonly #command: ShellCommand;
  readonly #timeoutSeconds: number;
  readonly #queue: PQueue;
  /** Null until the rubric is settled, and any item is taken. */
  #known: Set<string> | null = null;

  constructor(name: string, command: ShellCommand, limits: { concurrency: number; timeoutSeconds: number }) {
    this.name = name;
    this.#command = command;
    this.#timeoutSeconds = limits.timeoutSeconds;
    this.#queue = new PQueue({ concurrency: limits.concurrency });
  }

  get mark(): string {
    return this.#command.mark;
  }

  /**
   * Pages can be compared only on the same items, so these are learnt from a sample page before any is made.
   * That also shows a broken check before anything is spent. Gives how many of each it printed.
   */
  async learnItems(
    rubric: readonly RubricItem[],
    signal: AbortSignal,
  ): Promise<{ gates: number; items: number }> {
    const { gates = [], items = [] } = await this.#run(onePage(SAMPLE_PAGE), SAMPLE_BRIEF, signal);
    this.items = items
      .filter((item) => !rubric.some(({ id }) => id === item.id))
      .map(({ id, title }) => ({ id, category: CATEGORY, title: title || id, question: title || id }));
    this.#known = new Set([...rubric, ...items].map(({ id }) => id));
    return { gates: gates.length, items: items.length };
  }

  /** Its results become part of the capture, so that they are stored with it and never worked out again. */
  async addTo(capture: Capture, files: Files, brief: string, signal: AbortSignal): Promise<Capture> {
    if (!capture.views) return capture;
    const { gates = [], items = [] } = await this.#run(files, brief, signal);
    const stray = items.find(({ id }) => this.#known?.has(id) === false);
    if (stray) {
      throw new Fault(
        `Your check printed the item "${stray.id}" for one page, but not for the sample page.`,
        'Pages are compared on the same items. Have it print every item for every page, passed or not.',
      );
    }
    const unanswered = this.items.map(
      ({ id }): ItemVerdict => ({ id, result: 'not-assessed', evidence: '' }),
    );
    const answers = [...unanswered, ...(capture.answers ?? []), ...items.map(this.#verdictOf, this)];
    return {
      ...capture,
      answers: [...new Map(answers.map((answer) => [answer.id, answer])).values()],
      ownGates: gates.map(this.#verdictOf, this),
    };
  }

  #verdictOf({ id, pass, detail }: z.infer<typeof entrySchema>): ItemVerdict {
    const result = pass === null ? 'not-assessed' : pass ? 'pass' : 'fail';
    const said = quoted(detail ?? '', this.#command.secrets)
      .slice(0, MAX_DETAIL_CHARS)
      .toWellFormed();
    return {
      id,
      result,
      evidence: said || (pass === null ? '' : `It ${pass ? 'passes' : 'fails'} your check.`),
    };
  }

  #run(files: Files, brief: string, signal: AbortSignal): Promise<Printed> {
    const run = async ({ cwd }: Scratch): Promise<Printed> => {
      await writeFolder(cwd, new Map([...files].filter(([path]) => isStorablePath(path))));
      const late = AbortSignal.timeout(Math.ceil(this.#timeoutSeconds * 1000));
      const ended = await this.#command
        .run(cwd, { CULTIVAR_BRIEF: brief }, AbortSignal.any([signal, late]))
        .catch((error) => {
          if (signal.aborted || !late.aborted) throw error;
          throw new Fault(
            `Your check was still running after ${this.#timeoutSeconds} seconds.`,
            'Give commands more time in Settings › Models.',
          );
        });
      if (ended.exitCode === 0) return this.#read(ended.stdout);
      throw new Fault(
        `Your check failed (${this.#command.complaint(ended)}).`,
        'That counts against no page. It runs in a copy of the page’s folder, and must exit with 0 even when the page fails.',
      );
    };
    return this.#queue.add(() => Scratch.during(run));
  }

  /** Lines around the JSON are passed over, since `npm run` prints some. */
  #read(stdout: string): Printed {
    const unusable = (why: string): Fault =>
      new Fault(
        `What your check printed cannot be used: ${quoted(why, this.#command.secrets)}.`,
        `It must print JSON such as ${EXAMPLE}.`,
      );
    let json: unknown;
    try {
      json = JSON.parse(stdout.slice(stdout.search(/^\s*\{/m), stdout.lastIndexOf('}') + 1).trim());
    } catch {
      throw unusable(stdout.trim() ? `it is not one JSON object (${stdout})` : 'it printed nothing');
    }
    const { data, error } = printedSchema.safeParse(json);
    if (data) return data;
    const [issue] = error.issues;
    throw unusable([issue?.path.join('.'), issue?.message].filter(Boolean).join(': '));
  }
}
