import type { ShimCalls } from './channel.ts';

type Observer = typeof IntersectionObserver | typeof ResizeObserver;

/** Stands between the page and its news of scrolling and resizing. */
export function interceptObservers(): Pick<ShimCalls, 'mute' | 'unseen'> {
  let muted = false;
  const seen = new Map<Element, boolean>();
  const { getBoundingClientRect } = Element.prototype;

  for (const type of ['resize', 'scroll', 'scrollend']) {
    addEventListener(type, (event) => muted && event.stopImmediatePropagation(), true);
  }

  const intercepted = <T extends Observer>(Original: T): T =>
    new Proxy(Original, {
      construct(target, [callback, ...options], newTarget): object {
        function relay(this: unknown, entries: IntersectionObserverEntry[], observer: unknown): void {
          for (const { target, isIntersecting } of entries) {
            if (isIntersecting !== undefined && !seen.get(target)) seen.set(target, isIntersecting);
          }
          if (!muted) callback.call(this, entries, observer);
        }
        return Reflect.construct(target, [relay, ...options], newTarget);
      },
    });
  window.IntersectionObserver = intercepted(IntersectionObserver);
  window.ResizeObserver = intercepted(ResizeObserver);

  return {
    mute(value): null {
      muted = value;
      return null;
    },
    unseen(): number[] {
      const middles: number[] = [];
      for (const [element, wasSeen] of seen) {
        const { x, y, width, height } = getBoundingClientRect.call(element);
        if (!wasSeen && height > 0 && x < innerWidth && x + width > 0) middles.push(y + height / 2);
      }
      return middles;
    },
  };
}
