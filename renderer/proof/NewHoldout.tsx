import { FileText } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { MAX_PROOF_PAIRS, type Proofs } from '../../contract/proof.ts';
import { counted } from '../../contract/words.ts';
import { act } from '../data/act.ts';
import { call } from '../data/api.ts';
import { useDraft } from '../data/drafts.ts';
import { useQuery } from '../data/query.ts';
import { Button } from '../ui/Button.tsx';
import { Field } from '../ui/Field.tsx';
import { More } from '../ui/More.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { NumberField, RoleField, StartDialog } from './StartDialog.tsx';

const SECOND_JUDGES = { person: 'Me, voting blind', model: 'A model', nobody: 'Nobody' };

export function NewHoldout({ proofs }: { proofs: Proofs }): ReactElement {
  const config = useQuery('overview').data?.config;
  const savedModel = config?.secondJudge && config.secondJudge !== 'person' ? config.secondJudge : '';
  const draft = useDraft('holdout', { rival: '' });
  const { rival } = draft.value;
  const [against, setAgainst] = useState<'v0' | 'pasted'>(
    proofs.isBaseline || draft.isKept ? 'pasted' : 'v0',
  );
  const [second, setSecond] = useState<keyof typeof SECOND_JUDGES>(savedModel ? 'model' : 'person');
  const [model, setModel] = useState(savedModel);
  const [generator, setGenerator] = useState('');
  const [perBrief, setPerBrief] = useState(String(proofs.defaults.pairsPerBrief));
  const pairs = Number(perBrief) * proofs.holdoutBriefs;
  const start = (): Promise<unknown> =>
    call('proof.holdout', {
      pairsPerBrief: Number(perBrief),
      rival: against === 'pasted' ? rival : undefined,
      secondJudge: { person: 'person', model, nobody: null }[second],
      generator: generator.trim() || undefined,
    });
  const pick = async (): Promise<void> => draft.change({ rival: (await act('prompt.pick'))?.value ?? rival });
  return (
    <StartDialog
      title="Run the holdout"
      description={`The current prompt and one other make fresh pages for ${counted(proofs.holdoutBriefs, 'brief')} that no run has used.${proofs.consultations > 0 ? ' This is a repeat, and each repeat is one more chance of a lucky result.' : ''}`}
      pages={2 * (pairs + proofs.trackedBriefs)}
      start={start}
      draft={against === 'pasted' ? draft : undefined}
    >
      <div className="row">
        <strong className="grow">Against</strong>
        {against === 'pasted' && (
          <Button look="quiet" icon={FileText} label="Choose a file…" onClick={pick} />
        )}
        <Segmented
          label="Against"
          options={{ v0: 'The original prompt', pasted: 'Another prompt' }}
          value={against}
          onChange={setAgainst}
        />
      </div>
      {against === 'pasted' && (
        <Field label="The other prompt">
          <textarea className="field proof-rival" required {...draft.bind('rival')} />
        </Field>
      )}
      <div className="row">
        <strong className="grow">Second judge</strong>
        <Segmented label="Second judge" options={SECOND_JUDGES} value={second} onChange={setSecond} />
      </div>
      {second === 'person' && (
        <p className="muted small">
          You will choose between up to {counted(pairs, 'pair')}, with the sides shuffled.
        </p>
      )}
      {second === 'nobody' && (
        <p className="muted small">Without a second judge the result can only be “unconfirmed”.</p>
      )}
      {second === 'model' && (
        <RoleField
          label="Model"
          hint="From another maker than the judge that runs use."
          value={model}
          onChange={setModel}
        />
      )}
      <More summary="More options">
        <NumberField
          label="Pairs for each brief"
          hint="More briefs narrow the result further than more pairs can."
          range={[1, MAX_PROOF_PAIRS]}
          value={perBrief}
          onChange={setPerBrief}
        />
        <RoleField
          label="Generator"
          hint="Name another, as PROVIDER:MODEL, to see whether the gain carries over."
          usual={config?.roles.generator ?? ''}
          value={generator}
          onChange={setGenerator}
        />
      </More>
    </StartDialog>
  );
}
