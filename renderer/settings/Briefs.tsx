import type { ReactElement } from 'react';
import { type Brief, inSplit, trackedBriefs } from '../../contract/brief.ts';
import { call } from '../data/api.ts';
import { useQuery } from '../data/query.ts';
import { ImportBriefs } from '../takeaway/ImportBriefs.tsx';
import { Badge } from '../ui/Badge.tsx';
import { CommandButton } from '../ui/Button.tsx';
import { Pending } from '../ui/Empty.tsx';
import { openModal } from '../ui/Modal.tsx';
import { DraftBriefs, SPLIT_NAMES } from './DraftBriefs.tsx';
import { GroupHeading, UndoBar, useEntryActions } from './EntryActions.tsx';
import { AddEntry, type EntryKind, EntryRow } from './EntryEditor.tsx';

/** A brief as it is edited, with a line for each step. */
type BriefForm = Omit<Brief, 'steps'> & { steps: string };

const asForm = (brief: Brief): BriefForm => ({ ...brief, steps: brief.steps?.join('\n') ?? '' });

function asBrief({ steps, ...brief }: BriefForm): Brief {
  const lines = steps.split('\n').filter((line) => line.trim() !== '');
  return lines.length > 0 ? { ...brief, steps: lines } : brief;
}

const BRIEF: EntryKind<BriefForm> = {
  noun: 'brief',
  blank: { id: '', category: '', split: 'train', prompt: '', steps: '' },
  consequence:
    'Saving restarts any changes that are under test. Scores from before are never compared with new ones.',
  fields: [
    { name: 'id', label: 'Id', hint: 'A short name that no other brief has, such as kite-shop.' },
    { name: 'category', label: 'Category' },
    {
      name: 'split',
      label: 'Use',
      options: SPLIT_NAMES,
    },
    {
      name: 'prompt',
      label: 'Brief',
      long: true,
      hint: 'Name the subject, and the sections that the page must have.',
    },
    {
      name: 'steps',
      label: 'Steps',
      optional: true,
      long: true,
      hint: "Optional: how to try the page, one to a line. For example: type 'Milk' into 'Item', click 'Add', reload, expect 'Milk'. The brief must name each control.",
    },
  ],
  save: (replaces, form) => call('briefs.save', { replaces, brief: asBrief(form) }),
};

export function Briefs(): ReactElement {
  const { data: briefs, error } = useQuery('briefs.list', undefined, { on: ['settings-changed'] });
  const importCsv = (): void => openModal(<ImportBriefs />);
  const actions = useEntryActions({ list: 'briefs', noun: BRIEF.noun });
  if (!briefs) return <Pending error={error} />;
  const tracked = trackedBriefs(briefs);
  return (
    <>
      <header className="stack">
        <div>
          <h2>Briefs</h2>
          <p className="muted">
            A brief is a request for one page. Add some like your real jobs, and untick any that you do not
            want used. Runs use {inSplit(briefs, 'train').length}, and another{' '}
            {inSplit(briefs, 'holdout').length} are kept aside to double-check a result. Those marked Sample
            make the before and after pages.
          </p>
        </div>
        <div className="row">
          <AddEntry kind={BRIEF} />
          <CommandButton label="Draft briefs with a model…" keys="D" run={() => openModal(<DraftBriefs />)}>
            Draft with AI…
          </CommandButton>
          <CommandButton label="Import briefs from CSV…" keys="I" run={importCsv}>
            Import CSV…
          </CommandButton>
        </div>
      </header>
      <UndoBar actions={actions} />
      <GroupHeading title="All briefs" entries={briefs} actions={actions} />
      <ul>
        {briefs.map((brief) => (
          <EntryRow key={brief.id} kind={BRIEF} entry={asForm(brief)} actions={actions}>
            <div className="row">
              <strong>{brief.id}</strong>
              <span className="muted">{brief.category}</span>
              {tracked.includes(brief) && <Badge tone="good">Sample</Badge>}
              {brief.split === 'holdout' && <Badge>Held out</Badge>}
            </div>
            <p className="muted">{brief.prompt}</p>
            {brief.steps && <p className="muted small">Steps: {brief.steps.join(' › ')}</p>}
          </EntryRow>
        ))}
      </ul>
    </>
  );
}
