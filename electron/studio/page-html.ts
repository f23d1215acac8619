import { InputError } from '../../contract/errors.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { requireVisible } from './views/page.ts';

/** A stored page, byte for byte as it was made. */
export function pageHtml(ledger: Ledger, pageId: number): Promise<Buffer> {
  requireVisible(ledger, pageId);
  const { htmlHash, cleared, notes } = ledger.pages.get(pageId);
  if (cleared) throw new InputError('This page has been cleared out. Its scores and verdict are kept.');
  if (!htmlHash) throw new InputError(`The generator gave no page here. ${notes.join(' ')}`.trim());
  return ledger.artifacts.read(htmlHash);
}
