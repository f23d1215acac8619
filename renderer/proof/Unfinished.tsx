import type { ReactElement } from 'react';
import type { ProofView } from '../../contract/proof.ts';
import { RUN_NAMES, runProgress } from '../../contract/run-words.ts';
import { act } from '../data/act.ts';
import { useCommands } from '../data/commands.ts';
import { showLive } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { Button } from '../ui/Button.tsx';
import { Spinner } from '../ui/Empty.tsx';

/** A proof that is running, paused, stopped or waiting for the user. */
export function Unfinished({ view: { runId, status, message } }: { view: ProofView<object> }): ReactElement {
  const overview = useQuery('overview').data;
  const live = overview?.status.run;
  const needsAnswers = status === 'waiting' && (overview?.awaiting ?? 0) > 0;
  const next = needsAnswers
    ? { label: 'Judge the pairs', run: showLive }
    : {
        label: 'Resume it',
        run: () => void act('run.resume', { runId }),
        disabled: live?.status === 'running',
      };
  useCommands([{ ...next, keys: 'C' }]);
  if (status !== 'running') {
    return (
      <div className="proof-card row" role="status">
        <p className="grow">{message}</p>
        <Button look="primary" keys="C" disabled={next.disabled} onClick={next.run}>
          {next.label}
        </Button>
      </div>
    );
  }
  return (
    <div className="proof-card row">
      <Spinner />
      <p className="grow">
        <strong>{live?.id === runId ? RUN_NAMES[live.kind] : 'A run'} under way.</strong>{' '}
        <span className="muted">The report comes at the end.</span>
      </p>
      <progress aria-label="Progress of the proof" value={live ? runProgress(live) : 0} />
    </div>
  );
}
