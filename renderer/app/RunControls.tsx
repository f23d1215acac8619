import { Pause, Play, Plus, Share, Square } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { COMMANDS } from '../../contract/commands.ts';
import { MAX_ITERATIONS } from '../../contract/ipc/limits.ts';
import { act } from '../data/act.ts';
import { menuCommand, runCommand, useCommands } from '../data/commands.ts';
import { useQuery } from '../data/query.ts';
import { useRunOfferingTaste } from '../taste/running.tsx';
import { Button } from '../ui/Button.tsx';
import { openModal } from '../ui/Modal.tsx';
import { settingsNamedIn } from '../ui/Remedy.tsx';
import { toast } from '../ui/Toasts.tsx';
import { RunOrResume } from './RunOrResume.tsx';

export function RunControls(): ReactElement {
  const status = useQuery('overview').data?.status;
  const run = status?.run;
  const [typed, setTyped] = useState('10');
  const requestRun = useRunOfferingTaste();
  const isRunning = run?.status === 'running';
  const isOurs = isRunning && !run.elsewhere;
  const canResume = run?.status === 'paused';
  const canStop = isOurs || canResume || run?.status === 'waiting';

  const start = (): void => {
    const iterations = Number(typed);
    if (!Number.isInteger(iterations) || iterations < 1 || iterations > MAX_ITERATIONS) {
      toast(`“Changes to try” must be a whole number from 1 to ${MAX_ITERATIONS}.`, 'error');
      return;
    }
    if (status && run?.kind === 'evolve' && canStop && !isRunning)
      openModal(<RunOrResume run={run} inFlight={status.inFlight} iterations={iterations} />);
    else void requestRun(iterations);
  };
  const pauseOrResume = (): void =>
    void (canResume ? act('run.resume', { runId: run.id }) : act('run.pause'));
  const stop = (): void => void act('run.stop');
  useCommands([
    menuCommand('run.start', start, isRunning),
    menuCommand('run.pause', pauseOrResume, !isOurs && !canResume),
    menuCommand('run.stop', stop, !canStop),
    menuCommand('run.backfill', () => void act('run.backfill'), isRunning),
  ]);

  return (
    <form
      className="run-controls row"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        start();
      }}
    >
      <Button
        look="quiet"
        icon={Share}
        label="Export"
        keys={COMMANDS['bundle.export'].keys}
        onClick={() => runCommand('bundle.export')}
      >
        {canStop ? undefined : 'Export'}
      </Button>
      {(isOurs || canResume) && (
        <Button
          look={canResume && !settingsNamedIn(run.message) ? 'primary' : 'plain'}
          icon={canResume ? Play : Pause}
          label={canResume ? 'Resume' : 'Pause'}
          keys={COMMANDS['run.pause'].keys}
          disabled={run.ending}
          onClick={pauseOrResume}
        >
          {canResume ? 'Resume' : 'Pause'}
        </Button>
      )}
      {canStop && (
        <Button icon={Square} label="Stop" keys={COMMANDS['run.stop'].keys} onClick={stop}>
          Stop
        </Button>
      )}
      <label className="row muted">
        Changes to try
        <input
          className="field"
          type="number"
          min={1}
          max={MAX_ITERATIONS}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
      <Button
        type="submit"
        icon={canResume ? Plus : Play}
        keys={COMMANDS['run.start'].keys}
        disabled={isRunning}
      >
        Run
      </Button>
    </form>
  );
}
