import { type ReactElement, useState } from 'react';
import { act } from '../data/act.ts';
import { showPage } from '../data/navigation.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Field } from '../ui/Field.tsx';
import { closeModal } from '../ui/Modal.tsx';

export function MakePage(): ReactElement {
  const [brief, setBrief] = useState('');
  const [isBusy, setIsBusy] = useState(false);
  const make = async (): Promise<void> => {
    setIsBusy(true);
    const made = await act('page.make', { brief });
    setIsBusy(false);
    if (!made) return;
    closeModal();
    showPage(made.value.pageId);
  };
  return (
    <Dialog
      title="Make a page"
      description="The incumbent genome makes one page for a brief of your own. It opens in Annotate, where you can save it as HTML."
      onClose={closeModal}
      submit={{ label: isBusy ? 'Making…' : 'Make it', disabled: isBusy || brief.trim() === '', run: make }}
    >
      <Field label="Brief">
        <textarea
          className="field"
          placeholder="A landing page for “Tidewater”, a sailing school. Include a hero, courses, prices and a booking form."
          value={brief}
          onChange={(event) => setBrief(event.target.value)}
        />
      </Field>
    </Dialog>
  );
}
