import { Undo2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { EntryAction, EntryBefore, EntryList } from '../../contract/entries.ts';
import { counted } from '../../contract/words.ts';
import { act } from '../data/act.ts';
import { useDraft } from '../data/drafts.ts';
import { Button, CommandButton } from '../ui/Button.tsx';

export interface Entry {
  id: string;
  disabled?: boolean;
}

interface Listed {
  list: EntryList;
  noun: string;
}

interface Done {
  action: EntryAction;
  before: EntryBefore[];
}

const MOST_UNDONE = 50;
const DONE_WORDS: Record<EntryAction, string> = {
  enable: 'Ticked',
  disable: 'Unticked',
  delete: 'Deleted',
};

export interface EntryActions extends Listed {
  last: Done | undefined;
  apply(action: EntryAction, entries: Entry[]): Promise<void>;
  undo(): Promise<void>;
  forget(): void;
}

/** What was done is kept as a draft is, so that it can be undone after the window has been closed. */
export function useEntryActions({ list, noun }: Listed): EntryActions {
  const history = useDraft(`undo ${list}`, { done: [] as Done[] });
  const { done } = history.value;
  const last = done.at(-1);
  return {
    list,
    noun,
    last,
    async apply(action, entries) {
      const before = (await act('entries.change', { list, action, ids: entries.map(({ id }) => id) }))?.value;
      if (before?.length) history.change({ done: [...done, { action, before }].slice(-MOST_UNDONE) });
    },
    async undo() {
      if (last && (await act('entries.undo', { list, ...last }))) history.change({ done: done.slice(0, -1) });
    },
    forget: () => history.change({ done: done.slice(0, -1) }),
  };
}

export function UndoBar({ actions: { last, noun, undo, forget } }: { actions: EntryActions }): ReactNode {
  if (!last) return null;
  const [only, other] = last.before;
  const what = other ? counted(last.before.length, noun) : `the ${noun} “${only?.entry.id}”`;
  return (
    <div className="row undo-bar" role="status">
      <p className="grow">
        {DONE_WORDS[last.action]} {what}.
      </p>
      <CommandButton label="Undo" icon={Undo2} keys="Mod+Z" run={undo}>
        Undo
      </CommandButton>
      <Button look="quiet" onClick={forget}>
        Dismiss
      </Button>
    </div>
  );
}

/** The heading of some entries, with what can be done to them together. */
export function GroupHeading({
  title,
  entries,
  actions: { apply },
}: {
  title: string;
  entries: Entry[];
  actions: EntryActions;
}): ReactElement {
  const off = entries.filter(({ disabled }) => disabled);
  const button = (words: string, action: EntryAction, chosen: Entry[]): ReactElement => (
    <Button
      look="quiet"
      label={`${words}: ${title}`}
      disabled={chosen.length === 0}
      onClick={() => apply(action, chosen)}
    >
      {words}
    </Button>
  );
  return (
    <div className="row entry-group">
      <h3 className="grow">{title}</h3>
      {button('Tick all', 'enable', off)}
      {button(
        'Untick all',
        'disable',
        entries.filter(({ disabled }) => !disabled),
      )}
      {button('Delete unticked', 'delete', off)}
    </div>
  );
}
