import type { ReactElement } from 'react';
import type { RubricItem } from '../../contract/rubric.ts';
import { call } from '../data/api.ts';
import { useQuery } from '../data/query.ts';
import { Pending } from '../ui/Empty.tsx';
import { GroupHeading, UndoBar, useEntryActions } from './EntryActions.tsx';
import { AddEntry, type EntryKind, EntryRow } from './EntryEditor.tsx';
import { RubricOffer } from './RubricOffer.tsx';

const ITEM: EntryKind<RubricItem> = {
  noun: 'design check',
  blank: { id: '', category: '', title: '', question: '' },
  consequence:
    'A question in your own words needs an AI as the judge, or your own scores: the built-in judge knows only those that come with Cultivar. Scores from before an edit are never compared with new ones.',
  fields: [
    {
      name: 'id',
      label: 'Id',
      maxLength: 80,
      hint: 'A short name that no other check has, such as logo-top-left.',
    },
    { name: 'category', label: 'Category', maxLength: 80 },
    { name: 'title', label: 'Title', maxLength: 120, hint: 'A few words, for lists.' },
    {
      name: 'question',
      label: 'Question',
      maxLength: 1000,
      long: true,
      hint: 'Word it so that yes is a pass.',
    },
  ],
  save: (replaces, item) => call('rubric.save', { replaces, item }),
};

export function Rubric(): ReactElement {
  const { data: items, error } = useQuery('rubric.list', undefined, { on: ['settings-changed'] });
  const actions = useEntryActions({ list: 'rubric', noun: ITEM.noun });
  if (!items) return <Pending error={error} />;
  return (
    <>
      <header className="row">
        <div className="grow">
          <h2>Design checks</h2>
          <p className="muted">
            A page’s score is the number of these that it passes. Untick any that go against your house style,
            or runs will steer away from it.
          </p>
        </div>
        <AddEntry kind={ITEM} />
      </header>
      <RubricOffer inSettings />
      <UndoBar actions={actions} />
      {[...Map.groupBy(items, (item) => item.category)].map(([category, group]) => (
        <section key={category}>
          <GroupHeading title={category} entries={group} actions={actions} />
          <ul>
            {group.map((item) => (
              <EntryRow key={item.id} kind={ITEM} entry={item} actions={actions}>
                <strong>{item.title}</strong>
                <p className="muted">{item.question}</p>
              </EntryRow>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
