import { timingSafeEqual } from 'node:crypto';
import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { sha256 } from '../../base/hash.ts';

export type Served = { Bindings: HttpBindings };

const WINDOW_MS = 60_000;
const FORWARDED = ['forwarded', 'x-forwarded-for', 'x-real-ip'];

export function isLoopback(host: string): boolean {
  return /^(localhost|(::ffff:)?127(\.\d{1,3}){3}|\[?::1\]?)$/.test(host);
}

export function isSameSecret(given: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(secret)));
}

/** From this machine and addressed to it, so neither through a proxy nor by a site whose name was pointed here. */
export function isLocal({ req, env }: Context<Served>): boolean {
  return (
    isLoopback(env.incoming.socket.remoteAddress ?? '') &&
    isLoopback(new URL(req.url).hostname) &&
    !FORWARDED.some((name) => req.header(name))
  );
}

/** A browser says which page is asking. Neither a game nor another site may change anything. */
export function ownPagesOnly(publicOrigin: string | null): MiddlewareHandler<Served> {
  return async (context, next) => {
    const origin = context.req.header('origin');
    if (
      origin === undefined ||
      origin === publicOrigin ||
      URL.parse(origin)?.host === new URL(context.req.url).host
    )
      return next();
    return context.json({ error: 'Only the arena’s own page may ask that.' }, 403);
  };
}

/** Per client and minute. Behind a tunnel every request comes from the tunnel, which names the client last. */
export function rateLimit(perMinute: number, isTunnelled: boolean): MiddlewareHandler<Served> {
  const counts = new Map<string, number>();
  let opened = Date.now();
  return async (context, next) => {
    if (Date.now() - opened > WINDOW_MS) {
      counts.clear();
      opened = Date.now();
    }
    const address = context.env.incoming.socket.remoteAddress ?? '';
    const client =
      (isTunnelled && isLoopback(address) && context.req.header('x-forwarded-for')?.split(',').at(-1)) ||
      address;
    const count = (counts.get(client) ?? 0) + 1;
    counts.set(client, count);
    if (count <= perMinute) return next();
    const seconds = Math.ceil((opened + WINDOW_MS - Date.now()) / 1000);
    return context.json({ error: `That is too many requests. Try again in ${seconds} seconds.` }, 429, {
      'retry-after': String(seconds),
    });
  };
}
