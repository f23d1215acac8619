// Runs in every frame before the page's own scripts.
import { trackActivity } from './activity.ts';
import { fixChance } from './chance.ts';
import { answerCalls } from './channel.ts';
import { installClock } from './clock.ts';

let muted = false;
for (const type of ['resize', 'scroll', 'scrollend']) {
  addEventListener(type, (event) => muted && event.stopImmediatePropagation(), true);
}

function mutable<T extends typeof IntersectionObserver | typeof ResizeObserver>(Observer: T): T {
  return new Proxy(Observer, {
    construct(target, [callback, ...options], newTarget): object {
      function unlessMuted(this: unknown, ...args: unknown[]): void {
        if (!muted) callback.apply(this, args);
      }
      return Reflect.construct(target, [unlessMuted, ...options], newTarget);
    },
  });
}
window.IntersectionObserver = mutable(IntersectionObserver);
window.ResizeObserver = mutable(ResizeObserver);

// The text in a closed shadow root is on the screen like any other.
const { attachShadow } = Element.prototype;
Element.prototype.attachShadow = function (options): ShadowRoot {
  return attachShadow.call(this, { ...options, mode: 'open' });
};

// Nobody reads the console, and every line would cross to the worker.
Object.assign(console, Object.fromEntries(Object.keys(console).map((name) => [name, () => {}])));

// The real window is only a peephole.
Object.assign(window, { outerWidth: screen.width, outerHeight: screen.height });

// A tab's name outlives its page, and so would carry one page's data to the next.
if (window === top) window.name = '';

fixChance();
const clock = installClock();
const activity = trackActivity();

answerCalls({
  step: clock.step,
  dropTimers: clock.dropTimers,
  activity: () => ({
    ...activity,
    watchesScroll:
      activity.watchesScroll || clock.wantsFrames() || Boolean(window.onscroll ?? document.onscroll),
  }),
  mute(value): null {
    muted = value;
    return null;
  },
});
