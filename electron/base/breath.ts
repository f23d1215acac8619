import { setImmediate } from 'node:timers/promises';

/** Half a frame of the window, which shares this thread. */
const BREATH_MS = 8;

/** Yields the items, and lets other work run whenever their handling has taken a while. */
export async function* withBreaths<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let lastBreath = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - lastBreath < BREATH_MS) continue;
    await setImmediate();
    lastBreath = performance.now();
  }
}
