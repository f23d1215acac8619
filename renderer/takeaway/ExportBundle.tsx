import { type ReactElement, useState } from 'react';
import { RUN_NAMES } from '../../contract/run-words.ts';
import { useQuery } from '../data/query.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Field } from '../ui/Field.tsx';
import { closeModal } from '../ui/Modal.tsx';
import { exportBundle } from './transfer.tsx';

export function ExportBundle(): ReactElement {
  const runs = useQuery('run.list', undefined, { on: ['run-started'] }).data ?? [];
  const [runId, setRunId] = useState('');
  return (
    <Dialog
      title="Export a bundle"
      description="A zip with a report that opens in any browser, and all that is needed to verify the results or run further. It holds no key. A run can go on meanwhile."
      onClose={closeModal}
      submit={{ label: 'Export…', run: () => void exportBundle(Number(runId) || null) }}
    >
      <Field
        label="What to export"
        hint={
          runId &&
          'Other runs’ verdicts and scores go along, without their pages. To share less, send only index.html.'
        }
      >
        <select className="field" value={runId} onChange={(event) => setRunId(event.target.value)}>
          <option value="">The whole workspace</option>
          {runs.toReversed().map(({ id, kind, startedAt }) => (
            <option key={id} value={id}>
              {RUN_NAMES[kind]} {id},{' '}
              {new Date(startedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
            </option>
          ))}
        </select>
      </Field>
    </Dialog>
  );
}
