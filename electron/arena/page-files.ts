import { readFile } from 'node:fs/promises';
import type { Asset } from '../../contract/capture.ts';
import { InputError } from '../../contract/errors.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Files } from './files.ts';

/** A stored page as a site of its own: with the assets that it names, and its stand-ins in place. */
export async function pageFiles(ledger: Ledger, pageId: number, assets: Asset[]): Promise<Files> {
  const { htmlHash } = ledger.pages.get(pageId);
  if (!htmlHash) throw new InputError('The generator gave no page here.');
  let html = (await ledger.artifacts.read(htmlHash)).toString();
  for (const { name, standsInFor } of assets) {
    for (const address of standsInFor) html = html.replaceAll(address, () => `assets/${encodeURI(name)}`);
  }

  const files: Files = new Map();
  // A stylesheet names its fonts, so each asset that is taken may bring more.
  const texts = [html];
  for (const text of texts) {
    for (const { name, path } of assets) {
      const last = name.split('/').at(-1) ?? name;
      if (files.has(`assets/${name}`) || !(text.includes(last) || text.includes(encodeURI(last)))) continue;
      const content = await readFile(path);
      files.set(`assets/${name}`, content);
      if (/\.(css|m?js)$/.test(name)) texts.push(content.toString());
    }
  }
  return files.set('index.html', Buffer.from(html));
}
