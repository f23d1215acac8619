import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { InputError } from '../../contract/errors.ts';
import type { Handlers } from '../../contract/ipc/channel.ts';
import type { takeawayChannels } from '../../contract/ipc/takeaway.ts';
import type { Progress } from '../bundle/manifest.ts';
import { exportWorkspace, importBundle } from '../studio/bundles.ts';
import { clearable, clearRejected } from '../studio/clear.ts';
import {
  genomePatch,
  genomeToExport,
  saveMarkedBlock,
  saveSkill,
  saveText,
} from '../studio/export-genome.ts';
import { isVacant } from '../studio/folders.ts';
import { importBriefs } from '../studio/import-briefs.ts';
import { adoptPage, adoptPath } from '../studio/own-pages.ts';
import { savedName, savePage } from '../studio/page-html.ts';
import { saveTasteText } from '../studio/steering/taste.ts';
import { addDropped } from '../studio/teaching/references.ts';
import { type Desktop, requireStudio } from './desktop.ts';
import { PROMPT_EXTENSIONS, pickFile, pickFolder, pickSavePath } from './dialogs.ts';
import { openLivePage } from './live-page.ts';

let transfer: AbortController | null = null;

export const handlers: Handlers<typeof takeawayChannels, Desktop> = {
  'run.list': async (desktop) =>
    (await requireStudio(desktop)).ledger.runs
      .all()
      .map(({ id, kind, startedAt }) => ({ id, kind, startedAt })),

  'bundle.export': async (desktop, { runId }) => {
    const studio = await requireStudio(desktop);
    const name = `${basename(studio.files.folder)}${runId === null ? '' : `-run-${runId}`}.zip`;
    const path = await pickSavePath(desktop, 'Export a bundle', name);
    if (!path) return null;
    const done = await withProgress(desktop, (progress) => exportWorkspace(studio, path, runId, progress));
    return done && { path, leftOut: done.value.leftOut };
  },

  'bundle.import': async (desktop) => {
    const path = await pickFile(desktop, 'Import a bundle', ['zip']);
    const chosen = path && (await pickFolder(desktop, 'Choose where to put its workspace'));
    if (!path || !chosen) return null;
    const folder = isVacant(chosen) ? chosen : join(chosen, basename(path).replace(/\.zip$/i, ''));
    if (!(await withProgress(desktop, (progress) => importBundle(path, folder, progress)))) return null;
    await desktop.open(folder, { create: false });
    return folder;
  },

  'bundle.cancel': () => transfer?.abort(),

  'genome.export': async (desktop, { form, ...options }) => {
    const studio = await requireStudio(desktop);
    const mark = options.leading ? '.unconfirmed' : '';
    if (form === 'text') {
      const { text, files } = genomeToExport(studio, options);
      if (!files) return save(desktop, 'Export the prompt', `system${mark}.md`, text);
      const folder = await pickFolder(desktop, 'Choose a folder for its files');
      return folder ? saveText(studio, folder, options) : null;
    }
    if (form === 'diff') {
      const original = await pickFile(
        desktop,
        'Choose the file that this workspace began with',
        PROMPT_EXTENSIONS,
      );
      return original
        ? save(
            desktop,
            'Export the diff',
            `${basename(original)}${mark}.diff`,
            genomePatch(studio, original, options),
          )
        : null;
    }
    if (form === 'skill') {
      const parent = await pickFolder(desktop, 'Choose your skills folder');
      return parent ? saveSkill(studio, parent, options) : null;
    }
    const path = await pickFile(desktop, 'Choose your AGENTS.md or CLAUDE.md', ['md']);
    return path ? saveMarkedBlock(studio, path, options) : null;
  },

  'page.save': async (desktop, { pageId }) => {
    const studio = await requireStudio(desktop);
    const path = await pickSavePath(desktop, 'Save the page', savedName(studio.ledger, pageId));
    if (path) await savePage(studio, pageId, path);
    return path ?? null;
  },

  'page.openLive': async (desktop, { pageId }) => openLivePage(await requireStudio(desktop), pageId),

  'page.make': async (desktop, request) => {
    const { result, message } = await (await (await requireStudio(desktop)).runner.start('make', request))
      .ended;
    if (!result) throw new InputError(message ?? 'The page was not made.');
    return result as { pageId: number };
  },

  'briefs.import': async (desktop, { replace }) => {
    const path = await pickFile(desktop, 'Import briefs', ['csv', 'tsv', 'txt']);
    return path ? importBriefs(await requireStudio(desktop), path, replace) : null;
  },

  'page.adopt': async (desktop, { name, html, brief }) => ({
    pageId: await adoptPage(await requireStudio(desktop), name, html, brief),
  }),

  'page.adoptDropped': async (desktop, { ticket, brief }) => ({
    pageIds: await adoptPath(await requireStudio(desktop), droppedPath(desktop, ticket), brief),
  }),

  'teach.addDropped': async (desktop, { pile, ticket }) =>
    addDropped(await requireStudio(desktop), droppedPath(desktop, ticket), pile),

  'taste.export': async (desktop, { form }) => {
    const studio = await requireStudio(desktop);
    const path = await pickSavePath(
      desktop,
      'Save your taste',
      form === 'design' ? 'DESIGN.md' : 'taste-rules.md',
    );
    return path ? saveTasteText(studio, form, path, true) : null;
  },

  'pages.clearable': async (desktop) => clearable((await requireStudio(desktop)).ledger),
  'pages.clear': async (desktop) => clearRejected((await requireStudio(desktop)).ledger),
};

function droppedPath({ dropped }: Desktop, ticket: string): string {
  const path = dropped.get(ticket);
  if (path === undefined) throw new InputError('Drop the file again.');
  return path;
}

async function save(
  desktop: Desktop,
  title: string,
  name: string,
  content: string | Uint8Array,
): Promise<string | null> {
  const path = await pickSavePath(desktop, title, name);
  if (path) await writeFile(path, content);
  return path ?? null;
}

/** Null if the user cancels it. */
async function withProgress<Value>(
  desktop: Desktop,
  work: (progress: Progress) => Promise<Value>,
): Promise<{ value: Value } | null> {
  if (transfer) throw new InputError('Another bundle is still being written or read.');
  transfer = new AbortController();
  const { signal } = transfer;
  let shown = -1;
  const onProgress = (done: number): void => {
    const percent = Math.floor(100 * done);
    if (percent !== shown) desktop.push({ kind: 'progress', done });
    shown = percent;
  };
  try {
    onProgress(0);
    return { value: await work({ signal, onProgress }) };
  } catch (error) {
    if (signal.aborted) return null;
    throw error;
  } finally {
    transfer = null;
  }
}
