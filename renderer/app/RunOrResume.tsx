import type { ReactElement } from 'react';
import { pagesSoFar, runTask } from '../../contract/run-words.ts';
import type { RunView } from '../../contract/views.ts';
import { act } from '../data/act.ts';
import { requestRun } from '../models/RunDialog.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { closeModal } from '../ui/Modal.tsx';

interface Props {
  run: RunView;
  inFlight: number;
  iterations: number;
}

/** A new run takes over the mutations in flight, so Run beside an unfinished one is more work than it says. */
export function RunOrResume({ run, inFlight, iterations }: Props): ReactElement {
  const choosing = (action: () => Promise<unknown>) => (): void => {
    closeModal();
    void action();
  };
  const otherwise =
    inFlight > 0
      ? `A new run would finish the ${inFlight} under test and test ${iterations} more: ${inFlight + iterations} in all.`
      : `A new run would take its place, and test ${iterations}.`;
  return (
    <Dialog
      title="There is an unfinished run"
      description={`${runTask(run)}: ${pagesSoFar(run)}. ${otherwise}`}
      alternative={{ label: `Run ${iterations} more`, run: choosing(() => requestRun(iterations)) }}
      submit={{ label: 'Resume it', run: choosing(() => act('run.resume', { runId: run.id })) }}
    />
  );
}
