import type { ReactElement } from 'react';
import type { EventType } from '../../contract/events.ts';
import { useDraft } from '../data/drafts.ts';
import { useQuery } from '../data/query.ts';
import { Pending } from '../ui/Empty.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { References } from './References.tsx';
import { TastePanel } from './TastePanel.tsx';
import { canStop, Voting } from './Voting.tsx';
import './taste.css';

const STEPS = { references: '1. Show what you like', voting: '2. Vote on pairs' };
const AMPLE_EXAMPLES = 16;
const MOVES_TASTE: EventType[] = [
  'settings-changed',
  'content-checked',
  'run-changed',
  'taste-voted',
  'vote-withdrawn',
  'pin-saved',
  'remark-changed',
];

/** Two ways to teach a taste, beside what has been learnt. */
export function Taste(): ReactElement {
  const { data: view, error } = useQuery('teach.view', undefined, { on: MOVES_TASTE });
  const { value, change } = useDraft('taste step', { step: 'references' as keyof typeof STEPS });
  if (!view) return <Pending error={error} />;
  const isTaught = canStop(view) || (value.step === 'references' && view.references.length >= AMPLE_EXAMPLES);
  const steps = (
    <Segmented label="Step" options={STEPS} value={value.step} onChange={(step) => change({ step })} />
  );
  return (
    <div className="screen">
      <div className="screen-main">
        {value.step === 'voting' ? (
          <Voting view={view} steps={steps} />
        ) : (
          <References
            view={view}
            steps={steps}
            isTaught={isTaught}
            onNext={() => change({ step: 'voting' })}
          />
        )}
      </div>
      <TastePanel view={view} isTaught={isTaught} />
    </div>
  );
}
