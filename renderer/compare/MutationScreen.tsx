import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { PERSON } from '../../contract/config.ts';
import type { MutationEvidence } from '../../contract/views.ts';
import { isByItem, STAGE_NAMES, screenWords, tallyWords } from '../../contract/words.ts';
import { ViewSwitch } from '../canvas/ViewSwitch.tsx';
import { showEvidence, showLive } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { gistOf } from '../journey/outcome-words.ts';
import { PinTray } from '../pins/PinTray.tsx';
import { StatusBadge } from '../ui/Badge.tsx';
import { CommandButton } from '../ui/Button.tsx';
import { Diff } from '../ui/Diff.tsx';
import { Pending } from '../ui/Empty.tsx';
import { More } from '../ui/More.tsx';
import { MutationEffects } from './MutationEffects.tsx';
import { PairEvidence } from './PairEvidence.tsx';
import { PairPicker, pairWords } from './PairPicker.tsx';
import { PairPanes } from './Panes.tsx';
import { gainWords } from './trial-words.ts';

/** Every pair behind one mutation's verdict, with its own page always on the left. */
export function MutationScreen({ id, pairId }: { id: number; pairId?: number }): ReactElement {
  const { data, error } = useQuery('mutation.evidence', { mutationId: id });
  if (!data) return <Pending error={error} />;
  const shown = data.stages.flatMap(({ pairs }, stage) => pairs.map((pair) => ({ pair, stage })));
  const index = Math.max(
    0,
    shown.findIndex(({ pair }) => pair.id === pairId),
  );
  const pair = shown[index]?.pair;
  const names: [string, string] = ['With the change', 'Without it'];

  return (
    <div className="screen">
      <div className="screen-main">
        <div className="toolbar">
          <CommandButton look="quiet" icon={ArrowLeft} label="Back to the run" keys="V" run={showLive} />
          <h2 className="truncate">Change #{id}</h2>
          <PairPicker
            pairs={shown.map(
              ({ pair, stage }) => `${stageName(data, stage).toLowerCase()}, ${pairWords(pair, true)}`,
            )}
            index={index}
            onChoose={(chosen) => showEvidence(id, shown[chosen]?.pair.id)}
          />
          <span className="grow" />
          <PinTray armed={null} />
          <ViewSwitch />
        </div>

        {pair?.pages && <PairPanes pair={pair} pages={pair.pages} names={names} />}
      </div>
      <aside className="side-panel" aria-label="Evidence">
        <Stages evidence={data} />
        <MutationEffects evidence={data} />
        {pair?.pages && <PairEvidence pair={pair} pages={pair.pages} names={names} />}
      </aside>
    </div>
  );
}

function Stages({ evidence }: { evidence: MutationEvidence }): ReactElement {
  const { mutation, stages } = evidence;
  const { standing } = mutation;
  const isShared = stages.some(({ pairs }) =>
    pairs.some(({ carriedA, carriedB }) => carriedA.length + carriedB.length > 1),
  );
  return (
    <section className="panel-section">
      <div className="row">
        <h3 className="grow">The change</h3>
        <StatusBadge status={mutation.status} />
      </div>
      <Diff change={mutation} />
      {mutation.reason && mutation.status !== 'promoted' && <p>{gistOf(mutation.reason)}.</p>}

      {isShared && (
        <p className="muted">Other changes share these pages, so no pair’s result is this one’s alone.</p>
      )}
      <More summary="The numbers">
        {mutation.reason && <p className="muted">{mutation.reason}</p>}
        {stages.map(({ confirm, tally }, stage) => (
          <p key={confirm?.id ?? 'screen'}>
            <strong>{stageName(evidence, stage)}:</strong>{' '}
            {!confirm && standing && isByItem(standing)
              ? `${screenWords(standing)}.`
              : tally
                ? `${tallyWords(tally)}. ${tally.judge === PERSON ? '' : gainWords(tally, confirm === null)}`
                : 'No pair compared yet.'}
          </p>
        ))}
      </More>
    </section>
  );
}

function stageName({ stages }: MutationEvidence, stage: number): string {
  if (stage === 0) return STAGE_NAMES.screen;
  return stages.length > 2 ? `${STAGE_NAMES.confirm} ${stage}` : STAGE_NAMES.confirm;
}
