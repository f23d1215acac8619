import { type ReactElement, useState } from 'react';
import { counted } from '../../contract/words.ts';
import { act } from '../data/act.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { closeModal } from '../ui/Modal.tsx';
import { toast } from '../ui/Toasts.tsx';

export function ImportBriefs(): ReactElement {
  const [replace, setReplace] = useState(false);
  const read = async (): Promise<void> => {
    const count = (await act('briefs.import', { replace }))?.value;
    if (!count) return;
    closeModal();
    toast(`Read ${counted(count, 'brief')}.`);
  };
  return (
    <Dialog
      title="Import briefs from CSV"
      description="It needs a header row with a prompt column, and may have id, category and split. A brief with an id that is already here takes its place."
      onClose={closeModal}
      submit={{ label: 'Choose a file…', run: read }}
    >
      <label className="row">
        <input type="checkbox" checked={replace} onChange={(event) => setReplace(event.target.checked)} />
        Switch off the briefs that are here now
      </label>
    </Dialog>
  );
}
