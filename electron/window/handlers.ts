import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { dialog, shell } from 'electron';
import { InputError } from '../../contract/errors.ts';
import type { Handlers } from '../../contract/ipc/channel.ts';
import type { desktopChannels } from '../../contract/ipc/desktop.ts';
import {
  bundledKinds,
  createWorkspace,
  type GenomeSource,
  previewOf,
  readGenomeSource,
  recordOrigin,
  sourceOfText,
} from '../studio/folders.ts';
import { chooseOwn } from '../studio/models.ts';
import { readText } from '../workspace/files.ts';
import { type Desktop, requireStudio } from './desktop.ts';
import { confirmCommand, PROMPT_EXTENSIONS, pickFile, pickFolder } from './dialogs.ts';
import { recentWorkspaces } from './recent.ts';

export const handlers: Handlers<typeof desktopChannels, Desktop> = {
  'window.state': async (desktop) => ({
    folder: (await desktop.studio())?.files.folder ?? null,
    problem: desktop.problem,
    recent: recentWorkspaces(),
  }),

  'draft.list': async (desktop) => {
    // Opening a workspace takes its pins' comments out of the drafts.
    await desktop.studio();
    return desktop.drafts.all();
  },
  'draft.keep': (desktop, { key, fields }) => desktop.drafts.keep(key, fields),

  'workspace.open': async (desktop, { folder }) => {
    if (folder !== undefined && !recentWorkspaces().includes(folder)) {
      throw new InputError(`${folder} is no longer a workspace.`);
    }
    const chosen = folder ?? (await pickFolder(desktop, 'Open a workspace'));
    if (chosen) await desktop.open(chosen, { create: false });
  },

  'workspace.kinds': bundledKinds,

  'workspace.create': async (desktop, { kind, baseline, locked }) => {
    const source = baseline === null ? undefined : await sourceOf(desktop, baseline);
    // So that a prompt that cannot be v0 is refused before any folder is made.
    await previewOf(source, kind);
    const folder = await pickFolder(desktop, 'Choose an empty folder for the workspace');
    if (!folder) return false;
    createWorkspace(folder, kind, source?.files);
    await desktop.open(folder, { create: false }, (studio) => {
      recordOrigin(studio, source);
      studio.ledger.variants.lockAll(locked, true);
    });
    return true;
  },

  'workspace.reveal': async (desktop) =>
    shell.showItemInFolder((await requireStudio(desktop)).files.path('prompts.json')),

  'prompt.pick': async (desktop) => {
    const path = await pickFile(desktop, 'Choose your prompt', PROMPT_EXTENSIONS);
    return path ? readText(path) : null;
  },

  'skill.pick': async (desktop, { isZip }) => {
    const path = await (isZip
      ? pickFile(desktop, 'Choose the skill’s zip', ['zip', 'skill'])
      : pickFolder(desktop, 'Choose the folder that holds SKILL.md'));
    if (!path) return null;
    const ticket = randomUUID();
    desktop.dropped.set(ticket, path);
    return { ticket, name: basename(path) };
  },

  'prompt.preview': async (desktop, prompt) => previewOf(await sourceOf(desktop, prompt)),

  'provider.pickProgram': async (desktop, { provider }) => {
    const [program] = (
      await dialog.showOpenDialog(desktop.window, {
        title: `Choose the ${provider} program`,
        properties: ['openFile', 'showHiddenFiles', 'noResolveAliases'],
      })
    ).filePaths;
    if (!program) return;
    (await desktop.host.providers()).settings.changeProvider(provider, { program });
    desktop.changed('settings-changed');
  },

  'own.set': async (desktop, own) => {
    const studio = await requireStudio(desktop);
    const isCommand = own.kind !== 'endpoint' && own.text !== '';
    if (isCommand && !(await confirmCommand(desktop, own.text))) return false;
    await chooseOwn(studio, own);
    return true;
  },
};

async function sourceOf(
  desktop: Desktop,
  prompt: { text: string } | { ticket: string },
): Promise<GenomeSource> {
  if ('text' in prompt) return sourceOfText(prompt.text);
  const path = desktop.dropped.get(prompt.ticket);
  if (path === undefined) throw new InputError('Open the skill again.');
  return readGenomeSource(path);
}
