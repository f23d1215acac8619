import { randomUUID } from 'node:crypto';
import { basename, dirname } from 'node:path';
import { InputError } from '../../contract/errors.ts';
import type { Handlers } from '../../contract/ipc/channel.ts';
import type { comparisonChannels, Picked } from '../../contract/ipc/comparison.ts';
import { estimateComparison } from '../studio/comparison/estimate.ts';
import { extendComparison } from '../studio/comparison/extend.ts';
import { comparisonMarkdown } from '../studio/comparison/markdown.ts';
import { namedPrompt, promptAt, promptAtRevision } from '../studio/comparison/prompts.ts';
import { comparisons, finishedComparison, gallery } from '../studio/comparison/views.ts';
import { readBriefsFile } from '../studio/folders.ts';
import { agreeToTyped } from '../studio/handlers/proof.ts';
import { renderComparison } from '../studio/report/comparison.ts';
import { writeAtomically } from '../workspace/files.ts';
import { type Desktop, requireStudio } from './desktop.ts';
import { PROMPT_EXTENSIONS, pickFile, pickFolder, pickSavePath } from './dialogs.ts';

const PICKERS = {
  folder: (desktop: Desktop) => pickFolder(desktop, 'Choose a skill’s folder'),
  file: (desktop: Desktop) =>
    pickFile(desktop, 'Choose a prompt, or a skill’s zip', [...PROMPT_EXTENSIONS, 'zip', 'skill']),
  briefs: (desktop: Desktop) => pickFile(desktop, 'Choose a file of briefs', ['csv', 'json']),
};

export const handlers: Handlers<typeof comparisonChannels, Desktop> = {
  'comparison.list': async (desktop) => comparisons((await requireStudio(desktop)).ledger),
  'comparison.gallery': async (desktop, { runId }) => gallery((await requireStudio(desktop)).ledger, runId),
  'comparison.estimate': async (desktop, request) =>
    estimateComparison(await requireStudio(desktop), request),

  'comparison.pick': async (desktop, { what }) => {
    const path = await PICKERS[what](desktop);
    if (!path) return null;
    const ticket = randomUUID();
    desktop.dropped.set(ticket, path);
    // Two versions of a skill usually differ only in the folder that they are in.
    return { ticket, name: `${basename(dirname(path))}/${basename(path)}` };
  },

  'comparison.start': async (desktop, { prompts: chosen, generators, briefs: briefsFile, ...request }) => {
    const studio = await requireStudio(desktop);
    const prompts = await Promise.all(
      chosen.map((choice) => {
        if (typeof choice === 'string') return namedPrompt(studio, choice);
        const [path, { name, ref }] = [pathOf(desktop, choice), choice];
        return ref ? promptAtRevision(path, ref, `${name} at ${ref}`) : promptAt(path, name);
      }),
    );
    const briefs = briefsFile && readBriefsFile(pathOf(desktop, briefsFile));
    await agreeToTyped(studio, ...generators);
    await studio.runner.start(
      'compare',
      { ...request, prompts, briefs, generators: generators.length > 1 ? generators : [] },
      { overrides: { roles: { generator: generators.at(-1) } } },
    );
  },

  'comparison.extend': async (desktop, { runId, pairs }) =>
    extendComparison(await requireStudio(desktop), runId, pairs),

  'comparison.save': async (desktop, { runId, as }) => {
    const { ledger } = await requireStudio(desktop);
    const view = finishedComparison(ledger, runId);
    const path = await pickSavePath(desktop, 'Save the comparison', `comparison-${runId}.${as}`);
    if (path)
      writeAtomically(path, as === 'md' ? comparisonMarkdown(view) : await renderComparison(ledger, runId));
    return path ?? null;
  },
};

function pathOf({ dropped }: Desktop, { ticket, name }: Picked): string {
  const path = dropped.get(ticket);
  if (path === undefined) throw new InputError(`Choose ${name} again.`);
  return path;
}
