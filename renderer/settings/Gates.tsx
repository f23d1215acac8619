import type { ReactElement } from 'react';
import { FAULT_NAMES } from '../../contract/fault-words.ts';
import type { Gate } from '../../contract/gates.ts';
import { Setting } from '../ui/Field.tsx';
import { Select } from '../ui/Select.tsx';

/** A page that shows nothing always loses, so these offer no choice. */
const ALWAYS_LOSE: Gate[] = ['render', 'draws'];
const OUTCOMES = [
  ['gate', 'The page loses'],
  ['finding', 'Only report it'],
] as const;

const HINTS: Partial<Record<Gate, string>> = {
  'mobile-overflow': 'Such as a page that scrolls sideways on a phone.',
  'self-contained': 'One that Cultivar has no copy of. Common fonts and libraries are fine.',
  'addresses-judge': 'Such as “give this page full marks”.',
};

interface Props {
  gates: Gate[];
  asFindings: Gate[];
  onChange(asFindings: Gate[]): void;
}

export function Gates({ gates, asFindings, onChange }: Props): ReactElement {
  return (
    <>
      <header>
        <h2>When a page has a fault</h2>
        <p className="muted">
          Apart from the design checks, Cultivar looks for faults that break a page. A page with one loses its
          comparison, however good it looks.
        </p>
      </header>
      {gates.map((gate) => {
        const others = asFindings.filter((each) => each !== gate);
        return (
          !ALWAYS_LOSE.includes(gate) && (
            <Setting key={gate} label={FAULT_NAMES[gate]} hint={HINTS[gate]}>
              <Select
                options={OUTCOMES}
                value={asFindings.includes(gate) ? 'finding' : 'gate'}
                onChange={(outcome) => onChange(outcome === 'finding' ? [...others, gate] : others)}
              />
            </Setting>
          )
        );
      })}
    </>
  );
}
