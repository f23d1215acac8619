import { isUtf8 } from 'node:buffer';
import { lookup } from 'mime-types';
import type { Arena } from '../arena.ts';
import bridgeSource from './bridge.ts?script';

const BRIDGE = 'cultivar-bridge.js';
/** A script before the doctype would put the page in quirks mode. */
const PROLOGUE = /^(\xef\xbb\xbf)?(\s*(<!--[^>]*>\s*)*<!doctype[^>]*>)?/i;

export interface Hosting {
  /** The addresses of this side's own folder, which is all that it may load from. */
  bases: string[];
  /** On a host that the player's page shares, it is given no origin at all. */
  isOpaque: boolean;
}

/** One file of one side of a served pair. `path` is as the address has it, without a leading slash. */
export async function playContent(
  arena: Arena,
  token: string,
  path: string,
  { bases, isOpaque }: Hosting,
): Promise<Response> {
  const side = arena.matchmaker.side(token);
  const name = decodeURIComponent(path).replace(/(^|\/)$/, '$1index.html');
  let body = side && (name === BRIDGE ? Buffer.from(bridgeSource) : await arena.read(side, name));
  if (!body) return new Response(null, { status: 404 });

  const type = lookup(name) || 'application/octet-stream';
  if (type === 'text/html') {
    const end = PROLOGUE.exec(body.toString('latin1', 0, 4096))?.[0].length ?? 0;
    const script = `<script src="${'../'.repeat(name.split('/').length - 1)}${BRIDGE}"></script>`;
    body = Buffer.concat([body.subarray(0, end), Buffer.from(script), body.subarray(end)]);
  }
  const policy = [
    `default-src ${bases.join(' ')} data: blob: 'unsafe-inline' 'unsafe-eval'`,
    "form-action 'none'",
    `sandbox allow-scripts allow-pointer-lock${isOpaque ? '' : ' allow-same-origin'}`,
  ];
  return new Response(body as Uint8Array<ArrayBuffer>, {
    headers: {
      'content-type': type.startsWith('text/') && isUtf8(body) ? `${type}; charset=utf-8` : type,
      'content-security-policy': policy.join('; '),
      'access-control-allow-origin': '*',
      'x-dns-prefetch-control': 'off',
      'referrer-policy': 'no-referrer',
      'cache-control': 'private, max-age=3600',
    },
  });
}
