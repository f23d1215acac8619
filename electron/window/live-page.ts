import { BrowserWindow } from 'electron';
import { DESKTOP } from '../../contract/capture.ts';
import { InputError } from '../../contract/errors.ts';
import { confine, Site } from '../capture/worker/site.ts';
import type { Studio } from '../studio/studio.ts';
import { requireVisible } from '../studio/views/page.ts';

/** Shows a stored page for real, sealed exactly as it was when it was captured. */
export async function openLivePage({ ledger, files }: Studio, pageId: number): Promise<void> {
  requireVisible(ledger, pageId);
  const { htmlHash, briefId } = ledger.pages.get(pageId);
  if (!htmlHash) throw new InputError('The generator gave no page here.');

  const site = new Site();
  const [html, assets] = await Promise.all([ledger.artifacts.read(htmlHash), files.assets(), site.seal()]);
  const window = new BrowserWindow({
    ...DESKTOP,
    useContentSize: true,
    title: `${briefId} · live in a sandbox`,
    webPreferences: { session: site.session, sandbox: true, disableDialogs: true, spellcheck: false },
  });
  window.removeMenu();
  // The page could otherwise pose as one of the studio's own windows.
  window.on('page-title-updated', (event) => event.preventDefault());
  confine(window.webContents);
  await window.loadURL(site.publish({ html, assets }));
}
