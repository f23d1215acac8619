import { ChevronLeft, ChevronRight, EyeOff, Radio } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import type { Trial } from '../../contract/records.ts';
import { trialName } from '../../contract/run-words.ts';
import type { PairView } from '../../contract/views.ts';
import { ViewSwitch } from '../canvas/ViewSwitch.tsx';
import type { Command } from '../data/commands.ts';
import { type CompareSubject, navigate, showLive, showTrial } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { PinTray } from '../pins/PinTray.tsx';
import { usePinState } from '../pins/pin-store.ts';
import { CommandButton } from '../ui/Button.tsx';
import { Empty, Pending } from '../ui/Empty.tsx';
import { PairEvidence } from './PairEvidence.tsx';
import { PairPicker, pairWords } from './PairPicker.tsx';
import { PairPanes } from './Panes.tsx';
import { ProofLink, TrialEvidence } from './TrialEvidence.tsx';
import { isHeadToHead, sideNames } from './trial-words.ts';

interface Props {
  trialId: number;
  trialIds: number[];
  subject: Extract<CompareSubject, { kind: 'live' | 'trial' }>;
}

export function TrialScreen({ trialId, trialIds, subject }: Props): ReactElement {
  const { data: view, error } = useQuery('trial.view', { trialId }, { keep: true });
  const pairs = view?.pairs ?? [];
  const isLive = subject.kind === 'live';
  const latest = pairs.findLastIndex((pair) => pair.comparisons.length > 0);
  const index = Math.max(0, isLive ? latest : pairs.findIndex((pair) => pair.id === subject.pairId));
  const pair = pairs[index];
  const hold = (held: PairView | undefined): void =>
    navigate({ compare: { kind: 'trial', trialId: view?.trial.id ?? trialId, pairId: held?.id } });

  // Someone who is pinning must not have the page taken from under them.
  const isPinning = usePinState(isPinningNow);
  useEffect(() => {
    // Read afresh: on arriving from another screen, that screen's tool has only just been put down.
    if (isLive && isPinning && isPinningNow(usePinState.getState()) && pair) hold(pair);
  });

  if (!view) return <Pending error={error} />;
  const { trial } = view;
  // Following a proof would show its result early, and teach a blind voter which prompt makes which pages.
  if (isLive && trial.number === null && trial.status === 'open') return <ProofUnderWay trial={trial} />;
  const names = sideNames(view);
  return (
    <div className="screen">
      <div className="screen-main">
        <div className="toolbar">
          <TrialStepper trial={trial} trialIds={trialIds} isLive={isLive} onHold={() => hold(pair)} />
          <PairPicker
            pairs={pairs.map((each) => pairWords(each, isHeadToHead(trial)) + trainNote(trial, each))}
            index={index}
            onChoose={(chosen) => hold(pairs[chosen])}
          />
          <span className="grow" />
          <PinTray armed={null} />
          <ViewSwitch />
        </div>

        {pair?.pages ? (
          <PairPanes pair={pair} pages={pair.pages} names={names} />
        ) : (
          <Empty icon={EyeOff} title="Hidden until you have judged it">
            This pair waits for your blind answer. {isLive ? 'It appears here' : 'Go to Summary to give it,'}{' '}
            once both pages are in.
          </Empty>
        )}
      </div>
      <aside className="side-panel" aria-label="Evidence">
        <TrialEvidence view={view} pair={pair} />
        {pair?.pages && <PairEvidence pair={pair} pages={pair.pages} names={names} />}
      </aside>
    </div>
  );
}

function ProofUnderWay({ trial }: { trial: Trial }): ReactElement {
  return (
    <Empty
      icon={EyeOff}
      title={`${trialName(trial.kind)}: not finished yet`}
      actions={<ProofLink trial={trial}>See how it stands</ProofLink>}
    >
      Any pair that needs your answer appears here. The rest are shown once the report is in.
    </Empty>
  );
}

/** A holdout's train pairs are in none of its tallies. */
function trainNote({ kind }: Trial, { pages }: PairView): string {
  return kind === 'holdout' && pages?.a.split === 'train' ? ', not held out' : '';
}

interface StepperProps {
  trial: Trial;
  trialIds: number[];
  isLive: boolean;
  onHold(): void;
}

function TrialStepper({ trial, trialIds, isLive, onHold }: StepperProps): ReactElement {
  const [before, after] = [trialIds.findLast((id) => id < trial.id), trialIds.find((id) => id > trial.id)];
  const stepTo = (id?: number): Pick<Command, 'disabled' | 'run'> => ({
    disabled: !id,
    run: () => id && showTrial(id),
  });
  const isRunning = useQuery('overview').data?.status.run?.status === 'running';
  const goLive = (): void => {
    usePinState.setState({ tool: null, selected: null });
    showLive();
  };
  return (
    <>
      <span className="button-group">
        <CommandButton look="quiet" icon={ChevronLeft} label="Previous round" keys="[" {...stepTo(before)} />
        <CommandButton look="quiet" icon={ChevronRight} label="Next round" keys="]" {...stepTo(after)} />
      </span>
      <h2 className="truncate">
        {trialName(trial.kind)}{' '}
        <span className="muted">
          · round{' '}
          {trialIds.includes(trial.id) ? `${trialIds.indexOf(trial.id) + 1} of ${trialIds.length}` : trial.id}
        </span>
      </h2>
      {isRunning && (
        <CommandButton
          look="quiet"
          icon={Radio}
          label="Follow the run live"
          keys="V"
          aria-pressed={isLive}
          run={isLive ? onHold : goLive}
        >
          Live
        </CommandButton>
      )}
    </>
  );
}

function isPinningNow({ tool, selected }: ReturnType<typeof usePinState.getState>): boolean {
  return tool !== null || selected !== null;
}
