import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { coverOf } from '../../contract/capture.ts';
import { isProof } from '../../contract/proof.ts';
import { pagesSoFar, runProgress, runTask, timeLeft } from '../../contract/run-words.ts';
import type { JourneyEntry, RunView } from '../../contract/views.ts';
import { changeWords, counted, pageScoreWords, STAGE_NAMES } from '../../contract/words.ts';
import { PROOF_WORDS } from '../compare/trial-words.ts';
import { showLive, showMutation, showProof } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { MOVES_JOURNEY } from '../journey/Journey.tsx';
import { useBlindCheck } from '../taste/BlindCheckStep.tsx';
import { StatusBadge } from '../ui/Badge.tsx';
import { Button, Link } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { settingsNamedIn } from '../ui/Remedy.tsx';
import { Thumbnail } from '../ui/Thumbnail.tsx';

const CHANGES_SHOWN = 40;

/** A run that is under way, paused or waiting for an answer. */
export function Running({ run }: { run: RunView }): ReactElement {
  const isWorking = run.status === 'running';
  const { kind } = run;
  const proof = isProof(kind) ? PROOF_WORDS[kind] : undefined;
  const check = useBlindCheck();
  if (isWorking && check?.runId === run.id)
    return (
      <Empty icon={EyeOff} title="Making the next pair for your blind check…">
        {check.words}
      </Empty>
    );
  return (
    <div className="summary">
      <header>
        <h2>
          {run.status === 'paused' && 'Paused: '}
          {runTask(run)}
        </h2>
        <div className="row">
          <progress aria-label="Pages made" value={runProgress(run)} />
          <p className="muted">
            {[pagesSoFar(run), run.msLeft !== null && timeLeft(run.msLeft)].filter(Boolean).join(', ')}.{' '}
            {isWorking && 'Nothing is needed from you now.'}
            {run.status === 'paused' &&
              `Nothing is lost. ${settingsNamedIn(run.message) ? 'Follow the notice above, then press' : 'To go on, press'} Resume.`}
          </p>
        </div>
      </header>
      {kind === 'evolve' && <Testing run={run} />}
      {proof && (
        <div className="row">
          <Button onClick={() => showProof(proof.section)}>See how it stands</Button>
        </div>
      )}
    </div>
  );
}

function Testing({ run }: { run: RunView }): ReactElement {
  const entries = useQuery('journey.entries', undefined, { on: MOVES_JOURNEY }).data ?? [];
  const isOurs = ({ status, lastRunId }: JourneyEntry): boolean =>
    lastRunId === run.id || status === 'screening' || status === 'survived' || status === 'confirming';
  const changes = entries.filter(isOurs).slice(-CHANGES_SHOWN);
  const isFinal = changes.some(({ status }) => status === 'confirming');
  return (
    <div className="summary-columns">
      <div className="summary-column">
        <LatestPair isWorking={run.status === 'running'} />
        <section className="card stack">
          <h3>How a run works</h3>
          <p className="muted">
            <strong>
              1. {STAGE_NAMES.screen}
              {!isFinal && ' (now)'}.{' '}
            </strong>
            Pages are made with different mixes of the changes, and scored on design checks, to see which
            changes seem to help.
          </p>
          <p className="muted">
            <strong>
              2. {STAGE_NAMES.confirm}
              {isFinal && ' (now)'}.{' '}
            </strong>
            The best changes are kept only if they then beat the current prompt on newly made pages. The
            result will appear here.
          </p>
        </section>
      </div>
      <section className="summary-column" aria-label="Changes under test">
        <h3>Changes being tried</h3>
        {changes.length === 0 && (
          <p className="muted">The current prompt is scored first, to find what to improve.</p>
        )}
        <ul className="summary-changes">
          {changes.map((entry) => (
            <li key={entry.id}>
              <button type="button" className="row" onClick={() => showMutation(entry.id)}>
                <span className="grow">{changeWords(entry)}</span>
                {entry.status !== 'screening' && <StatusBadge status={entry.status} />}
              </button>
            </li>
          ))}
        </ul>
        {changes.length > 0 && changes.length < run.iterations && (
          <p className="muted small">Up to {run.iterations - changes.length} more will follow.</p>
        )}
      </section>
    </div>
  );
}

function LatestPair({ isWorking }: { isWorking: boolean }): ReactElement {
  const trialId = useQuery('trial.list').data?.live;
  const { data: view } = useQuery('trial.view', trialId ? { trialId } : null, {
    on: ['compared'],
    keep: true,
  });
  const pair = view?.pairs.findLast(({ comparisons }) => comparisons.length > 0);
  const pages = pair?.pages;
  return (
    <section className="stack">
      <div className="row">
        <h3 className="grow">The latest two test pages</h3>
        <Link onClick={showLive}>Watch in detail</Link>
      </div>
      <div className="summary-pair">
        {(['b', 'a'] as const).map((side) => (
          <figure key={side} className="stack">
            <Thumbnail
              hash={coverOf(pages?.[side].shots)}
              alt=""
              missing={pages ? 'Did not render' : isWorking ? 'Being made…' : 'Not made yet'}
            />
            <figcaption className="muted">
              {pair &&
                pages &&
                [
                  `With ${counted(pair[side === 'a' ? 'carriedA' : 'carriedB'].length, 'change')}`,
                  pageScoreWords(pages[side]),
                ]
                  .filter(Boolean)
                  .join(': ')}
            </figcaption>
          </figure>
        ))}
      </div>
    </section>
  );
}
