import { InputError } from '../../../contract/errors.ts';
import type { Handlers } from '../../../contract/ipc/channel.ts';
import type { settingsChannels } from '../../../contract/ipc/settings.ts';
import { withAction, withActionUndone } from '../../workspace/entries.ts';
import { draftBriefs, draftingTerms } from '../draft-briefs.ts';
import { addBriefs } from '../import-briefs.ts';
import { allowPackages, packagesView } from '../packages.ts';
import { declineNewRubric, rubricOffer, takeNewRubric } from '../rubric-offer.ts';
import type { Studio } from '../studio.ts';

export const handlers: Handlers<typeof settingsChannels, Studio> = {
  'config.save': (studio, config) => {
    studio.files.saveConfig(config);
    announce(studio, 'cultivar.json');
  },

  'briefs.list': ({ files }) => files.briefs(),
  'briefs.save': (studio, { replaces, brief }) => {
    studio.files.saveBriefs(withEntry(studio.files.briefs(), replaces, brief));
    announce(studio, 'prompts.json');
  },
  'briefs.draftingTerms': (studio, { count }) => draftingTerms(studio, count),
  'briefs.draft': (studio, request) => draftBriefs(studio, request),
  'briefs.add': (studio, { briefs, replace }) => addBriefs(studio, briefs, replace),

  'entries.change': (studio, { list, action, ids }) => {
    const { entries, before } = withAction(studio.files.savedEntries(list), ids, action);
    if (before.length > 0) announce(studio, studio.files.saveEntries(list, entries));
    return before;
  },
  'entries.undo': (studio, { list, action, before }) => {
    const entries = withActionUndone(studio.files.savedEntries(list), action, before);
    announce(studio, studio.files.saveEntries(list, entries));
  },

  'rubric.list': ({ files }) => files.rubric(),
  'rubric.save': (studio, { replaces, item }) => {
    studio.files.saveRubric(withEntry(studio.files.rubric(), replaces, item));
    announce(studio, 'rubric.json');
  },
  'rubric.offer': rubricOffer,
  'rubric.take': takeNewRubric,
  'rubric.decline': declineNewRubric,

  'packages.view': packagesView,
  'packages.allow': (studio, { isAllowed }) => {
    allowPackages(studio, isAllowed);
    announce(studio, 'user settings');
  },
};

/** One entry at a time, against the file as it is now, so that an edit made outside the window is kept. */
function withEntry<Entry extends { id: string }>(
  entries: Entry[],
  replaces: string | null,
  entry: Entry,
): Entry[] {
  if (replaces === null) return [...entries, entry];
  const index = entries.findIndex(({ id }) => id === replaces);
  if (index < 0) throw new InputError(`"${replaces}" is no longer in the file.`);
  return entries.with(index, entry);
}

function announce({ ledger }: Studio, file: string): void {
  ledger.journal.append({ type: 'settings-changed', file });
}
