import { type ReactElement, useEffect, useState } from 'react';
import { act } from '../data/act.ts';
import { bridge } from '../data/api.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { closeModal, openModal } from '../ui/Modal.tsx';
import { toast } from '../ui/Toasts.tsx';

export function exportBundle(runId: number | null): Promise<void> {
  return transfer(
    'Exporting',
    act('bundle.export', { runId }),
    (path) => `Wrote ${path}. Its index.html is the report.`,
  );
}

export function importBundle(): Promise<void> {
  return transfer('Importing', act('bundle.import'), (folder) => `Imported into ${folder}.`);
}

async function transfer(
  title: string,
  request: Promise<{ value: string | null } | null>,
  told: (path: string) => string,
): Promise<void> {
  openModal(<TransferDialog title={title} />);
  const path = (await request)?.value;
  closeModal();
  if (path) toast(told(path));
}

function TransferDialog({ title }: { title: string }): ReactElement {
  const [done, setDone] = useState(0);
  useEffect(() => bridge.listen((push) => push.kind === 'progress' && setDone(push.done)), []);
  return (
    <Dialog
      title={title}
      description="If you cancel, nothing is left behind."
      closeLabel="Cancel"
      onClose={() => void act('bundle.cancel')}
    >
      <progress aria-label={title} value={done} style={{ width: '100%' }} />
    </Dialog>
  );
}
