import { ChevronLeft, ChevronRight, EyeOff, Radio } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import type { Trial } from '../../contract/records.ts';
import type { PairView } from '../../contract/views.ts';
import { signed } from '../../contract/words.ts';
import { ViewSwitch } from '../canvas/ViewSwitch.tsx';
import { useCommands } from '../data/commands.ts';
import { type CompareSubject, navigate, showTrial } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { PinTray } from '../pins/PinTray.tsx';
import { usePinState } from '../pins/pin-store.ts';
import { SameFamilyBadge } from '../ui/Badge.tsx';
import { Button } from '../ui/Button.tsx';
import { Empty, Pending } from '../ui/Empty.tsx';
import { PairEvidence } from './PairEvidence.tsx';
import { PairStrip } from './PairStrip.tsx';
import { Panes, pagePane } from './Panes.tsx';
import { TrialEvidence } from './TrialEvidence.tsx';
import { sideNames, trialName } from './trial-words.ts';

interface Props {
  trialId: number;
  trialIds: number[];
  subject: Exclude<CompareSubject, { kind: 'variants' }>;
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
  const [nameA, nameB] = sideNames(trial);
  return (
    <div className="screen">
      <div className="screen-main">
        <div className="toolbar">
          <TrialStepper trial={trial} trialIds={trialIds} isLive={isLive} onHold={() => hold(pair)} />
          {view.sameFamily && <SameFamilyBadge />}
          <span className="grow" />
          <PinTray armed={null} />
          <ViewSwitch />
        </div>
        <PairStrip
          chips={pairs.map((each) => ({ label: each.briefId, result: <Lead pair={each} /> }))}
          index={index}
          onChoose={(chosen) => hold(pairs[chosen])}
        />
        {pair?.pages ? (
          <Panes
            panes={[
              pagePane('left', nameA, pair.pages.a, <Carried ids={pair.carriedA} />),
              pagePane('right', nameB, pair.pages.b, <Carried ids={pair.carriedB} />),
            ]}
          />
        ) : (
          <Empty icon={EyeOff} title="Hidden until you have judged it">
            This pair waits for your blind answer. {isLive ? 'It appears here' : 'Switch Live on to give it,'}{' '}
            once both pages are in.
          </Empty>
        )}
      </div>
      <aside className="side-panel" aria-label="Evidence">
        <TrialEvidence view={view} pair={pair} />
        {pair?.pages && <PairEvidence pair={pair} pages={pair.pages} names={[nameA, nameB]} />}
      </aside>
    </div>
  );
}

interface StepperProps {
  trial: Trial;
  trialIds: number[];
  isLive: boolean;
  onHold(): void;
}

function TrialStepper({ trial, trialIds, isLive, onHold }: StepperProps): ReactElement {
  const [before, after] = [trialIds.findLast((id) => id < trial.id), trialIds.find((id) => id > trial.id)];
  const goLive = (): void => {
    usePinState.setState({ tool: null, selected: null });
    navigate({ compare: { kind: 'live' } });
  };
  const previous = {
    label: 'Previous trial',
    keys: '[',
    disabled: !before,
    run: () => before && showTrial(before),
  };
  const next = { label: 'Next trial', keys: ']', disabled: !after, run: () => after && showTrial(after) };
  const live = { label: 'Follow the run live', keys: 'V', run: isLive ? onHold : goLive };
  useCommands([previous, next, live]);
  return (
    <>
      <span className="button-group">
        {[previous, next].map(({ run, ...button }, index) => (
          <Button
            key={button.label}
            look="quiet"
            icon={index ? ChevronRight : ChevronLeft}
            {...button}
            onClick={run}
          />
        ))}
      </span>
      <h2 className="truncate">
        {trialName(trial)} <span className="muted">· trial {trial.id}</span>
      </h2>
      <Button look="quiet" icon={Radio} keys={live.keys} aria-pressed={isLive} onClick={live.run}>
        Live
      </Button>
    </>
  );
}

function isPinningNow({ tool, selected }: ReturnType<typeof usePinState.getState>): boolean {
  return tool !== null || selected !== null;
}

function Lead({ pair }: { pair: PairView }): ReactElement {
  const lead = pair.comparisons[0]?.outcome.lead;
  if (lead === undefined) return <span className="muted">…</span>;
  return <strong className={lead > 0 ? 'good' : lead < 0 ? 'bad' : 'muted'}>{signed(lead, 0)}</strong>;
}

function Carried({ ids }: { ids: number[] }): ReactElement | null {
  return ids.length > 0 ? (
    <span className="muted truncate">with {ids.map((id) => `#${id}`).join(' ')}</span>
  ) : null;
}
