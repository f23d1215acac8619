import type { ReactElement } from 'react';
import type { Pin } from '../../contract/votes.ts';
import { isRegion } from './gestures.ts';
import { showPin, usePinState } from './pin-store.ts';
import './pins.css';

/** A page's pins as text, in the order of their numbers. */
export function PinList({ label, pins }: { label: string; pins: Pin[] }): ReactElement {
  const selected = usePinState((state) => state.selected);
  return (
    <ol className="pin-list" aria-label={label}>
      {pins.map((pin, index) => (
        <li key={pin.id}>
          <button type="button" aria-current={pin.id === selected} onClick={() => showPin(pin, true)}>
            <span className="pin-badge" data-look={pin.resolved ? 'resolved' : pin.sentiment}>
              {index + 1}
            </span>
            <span className="grow">
              <span className={pin.comment && !pin.resolved ? undefined : 'muted'}>
                {pin.comment || 'No comment yet'}
              </span>
              <span className="muted small" title={place(pin)}>
                {describe(pin)}
              </span>
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function describe({ sentiment, resolved, where }: Pin): string {
  return [...(resolved ? ['Resolved'] : []), sentiment === 'like' ? 'Like' : 'Dislike', where].join(' · ');
}

function place({ box }: Pin): string {
  return `At ${box.x}, ${box.y}${isRegion(box) ? `, ${box.width} × ${box.height}` : ''}`;
}
