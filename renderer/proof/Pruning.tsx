import { type ReactElement, useState } from 'react';
import type { Proofs, PruneView } from '../../contract/proof.ts';
import { counted } from '../../contract/words.ts';
import { call } from '../data/api.ts';
import { showTrial } from '../data/navigation.ts';
import { Badge } from '../ui/Badge.tsx';
import { Figures } from '../ui/Evidence.tsx';
import { More } from '../ui/More.tsx';
import { NumberField, StartDialog } from './StartDialog.tsx';
import { Unfinished } from './Unfinished.tsx';

export function Pruning({ view }: { view: PruneView }): ReactElement {
  if (view.status !== 'finished') return <Unfinished view={view} />;
  const { report, rules, ending, trialId } = view;
  const passed = report?.status === 'passed';
  return (
    <div className="proof-card stack">
      <div className="row">
        <Badge tone={passed ? 'good' : 'neutral'}>{passed ? 'Removed' : 'Not removed'}</Badge>
        <strong className="grow">
          {passed ? `The prompt is ${counted(rules.length, 'rule')} shorter.` : 'The prompt is unchanged.'}
        </strong>
        {trialId !== null && (
          <button type="button" className="link small" onClick={() => showTrial(trialId)}>
            See the pairs
          </button>
        )}
      </div>
      <p>
        {passed
          ? 'Its pages proved about as good. That does not count as a gain.'
          : 'The shorter prompt was not shown to be as good. Try fewer rules, or allow a wider margin.'}
      </p>
      <More summary="The numbers">
        <p>{ending}</p>
        {report && <Figures standing={report.standing} />}
      </More>
    </div>
  );
}

export function NewPruning({ ruleIds, proofs }: { ruleIds: string[]; proofs: Proofs }): ReactElement {
  const { defaults, maxLead } = proofs;
  const [margin, setMargin] = useState(String(defaults.margin));
  return (
    <StartDialog
      title={`Test removing ${counted(ruleIds.length, 'rule')}`}
      description="The shorter prompt replaces the current one only if its pages prove to be about as good."
      pages={2 * defaults.prunePairs}
      start={() => call('proof.prune', { ruleIds, margin: Number(margin) })}
    >
      <NumberField
        label="Margin"
        hint="How many design checks an average page may lose. A narrower margin takes more pages."
        range={[0.1, (10 * maxLead - 1) / 10]}
        step={0.1}
        value={margin}
        onChange={setMargin}
      />
    </StartDialog>
  );
}
