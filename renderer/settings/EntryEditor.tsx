import { Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { describeError } from '../../contract/errors.ts';
import { listed } from '../../contract/words.ts';
import { useCommands } from '../data/commands.ts';
import { useDraft } from '../data/drafts.ts';
import { refresh } from '../data/query.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Field } from '../ui/Field.tsx';
import { closeModal, openModal } from '../ui/Modal.tsx';
import { toast } from '../ui/Toasts.tsx';
import type { Entry, EntryActions } from './EntryActions.tsx';

interface FieldSpec<E> {
  name: keyof E & string;
  label: string;
  hint?: string;
  long?: boolean;
  optional?: boolean;
  maxLength?: number;
  /** Each value with its name. */
  options?: Record<string, string>;
}

/** How to list and edit one kind of entry, such as briefs. */
export interface EntryKind<E extends Entry> {
  noun: string;
  blank: E;
  fields: FieldSpec<E>[];
  /** What saving does to the experiment. */
  consequence: string;
  save(replaces: string | null, entry: E): Promise<void>;
}

export function AddEntry<E extends Entry>({ kind }: { kind: EntryKind<E> }): ReactElement {
  const add = (): void => openModal(<EntryDialog kind={kind} />);
  useCommands([{ label: `Add a ${kind.noun}`, keys: 'N', run: add }]);
  return (
    <Button icon={Plus} keys="N" onClick={add}>
      Add a {kind.noun}
    </Button>
  );
}

export function EntryRow<E extends Entry>({
  kind,
  entry,
  actions,
  children,
}: {
  kind: EntryKind<E>;
  entry: E;
  actions: EntryActions;
  children: ReactNode;
}): ReactElement {
  const enable = (isEnabled: boolean): Promise<void> =>
    kind.save(entry.id, { ...entry, disabled: isEnabled ? undefined : true }).then(
      () => refresh(),
      (error) => toast(describeError(error), 'error'),
    );
  return (
    <li className="entry" data-disabled={entry.disabled || undefined}>
      <input
        type="checkbox"
        aria-label={`Use ${entry.id}`}
        checked={!entry.disabled}
        onChange={(event) => enable(event.target.checked)}
      />
      <div className="grow">{children}</div>
      <Button
        look="quiet"
        icon={Pencil}
        label={`Edit ${entry.id}`}
        onClick={() => openModal(<EntryDialog kind={kind} original={entry} />)}
      />
      <Button
        look="quiet"
        icon={Trash2}
        label={`Delete ${entry.id}`}
        onClick={() => actions.apply('delete', [entry])}
      />
    </li>
  );
}

function EntryDialog<E extends Entry>({
  kind,
  original,
}: {
  kind: EntryKind<E>;
  original?: E;
}): ReactElement {
  const draft = useDraft(
    original ? `${kind.noun} ${original.id}` : `new ${kind.noun}`,
    original ?? kind.blank,
  );
  const entry = draft.value;
  const save = async (): Promise<void> => {
    const empty = kind.fields.filter(({ name, optional }) => !optional && String(entry[name]).trim() === '');
    if (empty.length > 0) throw new Error(`Fill in ${listed(empty.map(({ label }) => label))}.`);
    await kind.save(original?.id ?? null, entry);
    draft.discard();
    closeModal();
  };
  return (
    <Dialog
      title={`${original ? 'Edit' : 'Add'} a ${kind.noun}`}
      description={kind.consequence}
      draft={draft}
      submit={{ label: 'Save', run: save }}
    >
      {kind.fields.map(({ name, label, hint, long, maxLength, options }) => {
        const Control = options ? 'select' : long ? 'textarea' : 'input';
        return (
          <Field key={name} label={label} hint={hint}>
            <Control
              className="field"
              maxLength={maxLength}
              {...draft.bind(name)}
              value={String(entry[name])}
            >
              {options &&
                Object.entries(options).map(([value, words]) => (
                  <option key={value} value={value}>
                    {words}
                  </option>
                ))}
            </Control>
          </Field>
        );
      })}
    </Dialog>
  );
}
