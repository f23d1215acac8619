import { type ReactElement, useEffect, useRef } from 'react';
import { type Config, roleName, TASTE, withOverrides } from '../../contract/config.ts';
import type { RoleName } from '../../contract/roles.ts';
import { pagesSoFar, runProgress, runSummary, runTask, timeLeft } from '../../contract/run-words.ts';
import type { RunView, Status } from '../../contract/views.ts';
import { counted, roleLabel, scoreWords } from '../../contract/words.ts';
import { navigate, showLeading, showSettings, useNavigation } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { SpendReadout } from '../models/Spend.tsx';
import { useBlindCheck } from '../taste/BlindCheckStep.tsx';
import { Spinner } from '../ui/Empty.tsx';
import { toast } from '../ui/Toasts.tsx';

export function StatusBar(): ReactElement {
  const { data: overview } = useQuery('overview');
  const run = overview?.status.run ?? null;
  const leading = overview?.status.leading;
  useEndNotice(overview?.latestRun ?? null);
  return (
    <footer className="status-bar small">
      <div className="row grow">
        {run?.status === 'running' ? (
          <Progress run={run} />
        ) : (
          // The link beside it counts the unconfirmed changes.
          <span className="truncate">{restingWords(run && leading ? { ...run, unconfirmed: 0 } : run)}</span>
        )}
      </div>
      {overview?.status.spend && <SpendReadout spend={overview.status.spend} />}
      {overview && <Score status={overview.status} />}
      {leading && (
        <button type="button" className="link" onClick={showLeading}>
          {counted(leading.changes.length, 'promising change')}, unconfirmed
        </button>
      )}
      {overview?.config && (
        <button type="button" className="truncate" onClick={() => showSettings('Models')}>
          {rolesSummary(withOverrides(overview.config, run && run.status !== 'finished' ? run.cast : {}))}
        </button>
      )}
    </footer>
  );
}

/** A notice says why a run is paused, and a proof has a screen of its own. */
function restingWords(run: RunView | null): string {
  if (run?.status === 'paused') return 'Paused';
  return run && (run.kind === 'evolve' || run.status !== 'finished') ? runSummary(run) : 'Ready';
}

function Progress({ run }: { run: RunView }): ReactElement {
  const done = runProgress(run);
  // Votes end it long before its pages run out, so a count of those would mislead.
  if (useBlindCheck()?.runId === run.id)
    return (
      <>
        <Spinner />
        <span className="truncate">Blind check: more pages are made while you vote</span>
      </>
    );
  const facts = [
    runTask(run),
    pagesSoFar(run),
    run.msLeft !== null && timeLeft(run.msLeft),
    run.elsewhere && 'running in another process',
  ];
  return (
    <>
      <Spinner />
      <progress aria-label="Progress of the run" value={done} />
      <span className="truncate">
        {run.ending ? 'Storing the work under way…' : facts.filter(Boolean).join(' · ')}
      </span>
    </>
  );
}

function Score({ status: { score, outOf } }: { status: Status }): ReactElement | null {
  if (score.baseline === null || score.incumbent === null || outOf === null) return null;
  return (
    <span title="Over the sample pages of the current prompt">
      An average page passes {scoreWords({ passes: score.incumbent, assessed: outOf })} design checks
      {score.incumbent !== score.baseline && ` (${score.baseline.toFixed(1)} at first)`}
    </span>
  );
}

function rolesSummary(config: Config): string {
  const roles = Object.keys(config.roles) as RoleName[];
  const names = [...new Set(roles.map((role) => roleLabel(`${roleName(config, role)}@`)))];
  const models = names
    .filter((name) => name !== 'built-in' && name !== TASTE)
    .map((name) => name.replace(/^(\w+):#\w+$/, 'your $1').replace(/^\w+:(.*\/)?/, ''));
  const summary = models.length > 0 ? `Using ${models.join(', ')}` : 'Demo: no AI, no cost';
  return names.includes(TASTE) ? `${summary} · scored by your taste` : summary;
}

function useEndNotice(run: RunView | null): void {
  const wasRunning = useRef(false);
  useEffect(() => {
    if (wasRunning.current && run?.status === 'finished') announce(run);
    wasRunning.current = run?.status === 'running';
  }, [run]);
}

/** Someone who is following the run is taken to its result. Anyone else is only told. */
function announce(run: RunView): void {
  const { screen, compare } = useNavigation.getState();
  const isFollowing = screen === 'summary' || (screen === 'compare' && compare.kind === 'live');
  if (run.kind === 'evolve' && isFollowing) navigate({ screen: 'summary' });
  else toast(runSummary(run));
}
