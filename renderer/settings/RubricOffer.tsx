import { Info, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { type RubricOffer as Offer, offerLists, RUBRIC_OFFER } from '../../contract/rubric.ts';
import { act } from '../data/act.ts';
import { call } from '../data/api.ts';
import { useQuery } from '../data/query.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { closeModal, openModal } from '../ui/Modal.tsx';
import { toast } from '../ui/Toasts.tsx';
import './settings.css';

/** It stands above every screen until it is answered, and in Settings from then on. */
export function RubricOffer({ inSettings = false }: { inSettings?: boolean }): ReactElement | null {
  const { data: offer } = useQuery('rubric.offer', undefined, { on: ['settings-changed', 'run-changed'] });
  if (!offer || offer.isDeclined !== inSettings) return null;
  return (
    <div className="notice row">
      <Info aria-hidden />
      <p className="grow">{RUBRIC_OFFER}</p>
      <Button onClick={() => openModal(<OfferDialog offer={offer} />)}>See what changes…</Button>
      {!inSettings && <Button look="quiet" icon={X} label="Dismiss" onClick={() => void decline()} />}
    </div>
  );
}

async function decline(): Promise<void> {
  closeModal();
  if (await act('rubric.decline'))
    toast('Your design checks are kept. The new ones wait in Settings › Design checks.');
}

async function take(): Promise<void> {
  await call('rubric.take');
  closeModal();
  toast('The next run scores pages by the new design checks.');
}

function OfferDialog({ offer }: { offer: Offer }): ReactElement {
  return (
    <Dialog
      wide
      title="Use the new design checks?"
      description="Only the bundled checks that you have left as they were will change."
      submit={{ label: 'Use the new design checks', run: take }}
      {...(!offer.isDeclined && { alternative: { label: 'Keep mine', run: decline } })}
    >
      <dl className="rubric-offer">
        {offerLists(offer).map(([heading, titles]) => (
          <div key={heading}>
            <dt>{heading}</dt>
            <dd className="muted">{titles.join(' · ')}</dd>
          </div>
        ))}
        <div>
          <dt>What it costs</dt>
          {offer.consequences.map((sentence) => (
            <dd key={sentence} className="muted">
              {sentence}
            </dd>
          ))}
        </div>
      </dl>
    </Dialog>
  );
}
