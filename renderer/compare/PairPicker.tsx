import type { ReactElement } from 'react';
import type { PairView } from '../../contract/views.ts';
import { counted } from '../../contract/words.ts';
import { useCommands } from '../data/commands.ts';
import { Select } from '../ui/Select.tsx';

interface Props {
  /** What to say of each pair. */
  pairs: string[];
  index: number;
  onChoose(index: number): void;
}

export function PairPicker({ pairs, index, onChoose }: Props): ReactElement {
  useCommands([
    { label: 'Next pair', keys: 'J', run: () => onChoose(index + 1), disabled: index >= pairs.length - 1 },
    { label: 'Previous pair', keys: 'K', run: () => onChoose(index - 1), disabled: index <= 0 },
  ]);
  const options = pairs.map((words, at) => [at, `Pair ${at + 1} of ${pairs.length}: ${words}`] as const);
  return (
    <Select
      aria-label="Pair"
      title="J and K step through the pairs"
      options={options}
      value={index}
      onChange={onChoose}
    />
  );
}

/** A lead is a win or a loss only where side a is on trial. Elsewhere it names the page that is ahead. */
export function pairWords({ briefId, lead, comparisons }: PairView, isOnTrial: boolean): string {
  if (lead === null) return briefId;
  if (lead === 0) return `${briefId} (a tie)`;
  if (!isOnTrial) return `${briefId} (${lead > 0 ? 'right' : 'left'} won)`;
  // A vote or a preference has no size.
  const size = comparisons[0]?.basis.kind === 'rubric' ? ` by ${counted(Math.abs(lead), 'check')}` : '';
  return `${briefId} (${lead > 0 ? 'won' : 'lost'}${size})`;
}
