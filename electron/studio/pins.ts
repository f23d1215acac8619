import type { Box, Device } from '../../contract/capture.ts';
import { InputError } from '../../contract/errors.ts';
import type { PinChanges } from '../../contract/ipc/feedback.ts';
import type { Pin } from '../../contract/records.ts';
import { readCapture } from '../evaluate/stored-capture.ts';
import { locate } from '../feedback/locate.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { NewPin } from '../ledger/pins.ts';
import { requireVisible } from './views/page.ts';

export async function addPin(ledger: Ledger, pin: Omit<NewPin, 'textUnder' | 'where'>): Promise<Pin> {
  return ledger.pins.add({ ...pin, ...(await whatIsAt(ledger, pin.pageId, pin.device, pin.box)) });
}

export async function changePin(ledger: Ledger, pinId: number, changes: PinChanges): Promise<Pin> {
  const pin = ledger.pins.find(pinId);
  if (!pin) throw new InputError(`There is no pin ${pinId}.`);
  const moved = changes.box && (await whatIsAt(ledger, pin.pageId, pin.device, changes.box));
  return ledger.pins.change(pinId, { ...changes, ...moved });
}

async function whatIsAt(
  ledger: Ledger,
  pageId: number,
  device: Device,
  box: Box,
): Promise<Pick<Pin, 'textUnder' | 'where'>> {
  requireVisible(ledger, pageId);
  const capture = ledger.pages.latestCapture(pageId);
  const views = capture && (await readCapture(ledger, capture)).views;
  if (!views) throw new InputError('This page has no render to pin.');
  return locate(box, device, views[device]);
}
