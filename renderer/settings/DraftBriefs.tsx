import type { ReactElement } from 'react';
import { type Brief, DRAFTED_BRIEFS, draftingCost, inSplit } from '../../contract/brief.ts';
import { counted } from '../../contract/words.ts';
import { call } from '../data/api.ts';
import { type Draft, useDraft } from '../data/drafts.ts';
import { showSettings } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Field, Tick } from '../ui/Field.tsx';
import { closeModal } from '../ui/Modal.tsx';
import { Select } from '../ui/Select.tsx';
import { toast } from '../ui/Toasts.tsx';

export const SPLIT_NAMES = { train: 'Used in runs', holdout: 'Held out, to double-check' };

const START = { about: '', count: DRAFTED_BRIEFS.usual, briefs: [] as Brief[], cost: '', replace: false };
const COUNTS = [10, DRAFTED_BRIEFS.usual, DRAFTED_BRIEFS.most];

type Props = { draft: Draft<typeof START> };

/** What a model has written is kept as a draft, even if the dialog is closed while it writes. */
export function DraftBriefs(): ReactElement {
  const draft = useDraft('drafted briefs', START);
  return draft.value.briefs.length > 0 ? <Review draft={draft} /> : <Ask draft={draft} />;
}

function Ask({ draft }: Props): ReactElement {
  const { about, count } = draft.value;
  const { data: terms, error } = useQuery(
    'briefs.draftingTerms',
    { count },
    { on: ['settings-changed'], keep: true },
  );
  const write = async (): Promise<void> => {
    const drafted = await call('briefs.draft', { about, count });
    if (drafted.briefs.length === 0) throw new Error('The model wrote only briefs that you have already.');
    draft.change({ briefs: drafted.briefs, cost: draftingCost(drafted) });
  };
  const chooseModel = (): void => {
    closeModal();
    showSettings('Models');
  };
  return (
    <Dialog
      title="Draft briefs"
      description="An AI writes a varied set. You edit them before any is saved."
      draft={draft}
      submit={
        terms === null
          ? { label: 'Choose a model', run: chooseModel }
          : { label: 'Draft them', busyLabel: 'Drafting…', disabled: !terms, run: write }
      }
    >
      <Field
        label="What should they be about?"
        hint="Left empty, the model is shown the opening of your prompt or skill."
      >
        <textarea
          className="field"
          maxLength={2000}
          placeholder="Such as: sites for independent restaurants and cafés."
          {...draft.bind('about')}
        />
      </Field>
      <Field label="How many">
        <Select
          options={COUNTS.map((each) => [String(each), String(each)])}
          value={String(count)}
          onChange={(count) => draft.change({ count: Number(count) })}
        />
      </Field>
      {error && <p className="bad">{error}</p>}
      {terms === null && (
        <p>This needs an AI, and none is set up. Choose a model as the proposer, then come back.</p>
      )}
      {terms && (
        <p>
          {terms.choice} drafts them in one call. Expected cost: {draftingCost(terms)}.
        </p>
      )}
    </Dialog>
  );
}

function Review({ draft }: Props): ReactElement {
  const { briefs, cost, replace } = draft.value;
  const kept = briefs.filter(({ disabled }) => !disabled);
  const edit = (index: number, changes: Partial<Brief>): void =>
    draft.change({ briefs: briefs.with(index, { ...(briefs[index] as Brief), ...changes }) });
  const save = async (): Promise<void> => {
    const outcome = await call('briefs.add', { briefs: kept, replace });
    draft.discard();
    closeModal();
    toast(`Added ${counted(outcome.added, 'brief')}.`);
  };
  return (
    <Dialog
      title="Drafted briefs"
      description={`Edit or untick any. ${inSplit(briefs, 'holdout').length} are held out, to double-check a result. Cost: ${cost}.`}
      wide
      draft={draft}
      submit={{ label: `Save ${counted(kept.length, 'brief')}`, disabled: kept.length === 0, run: save }}
    >
      <ul className="drafted-briefs">
        {briefs.map(({ id, category, split, prompt, disabled }, index) => (
          <li key={id} className="entry" data-disabled={disabled || undefined}>
            <input
              type="checkbox"
              aria-label={`Keep ${id}`}
              checked={!disabled}
              onChange={({ target }) => edit(index, { disabled: target.checked ? undefined : true })}
            />
            <div className="grow stack">
              <div className="row">
                <strong>{id}</strong>
                <span className="muted grow">{category}</span>
                <Select
                  aria-label={`Use of ${id}`}
                  options={Object.entries(SPLIT_NAMES)}
                  value={split}
                  onChange={(split) => edit(index, { split: split as Brief['split'] })}
                />
              </div>
              <textarea
                className="field"
                aria-label={`Brief ${id}`}
                value={prompt}
                onChange={({ target }) => edit(index, { prompt: target.value })}
              />
            </div>
          </li>
        ))}
      </ul>
      <Tick checked={replace} onChange={(replace) => draft.change({ replace })}>
        Untick the briefs that I have now
      </Tick>
    </Dialog>
  );
}
