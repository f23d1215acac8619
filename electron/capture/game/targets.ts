// Runs in a game's page, before its own scripts, and finds what a player would press.
import type { Box } from '../../../contract/capture.ts';

const MAX_TARGETS = 3;
const PRESS = /^(click|(mouse|pointer)(down|up)|touch(start|end))$/;
const STARTS = /\b(play|start|begin|new game)\b/i;

const listening = new WeakSet<EventTarget>();
const listen = EventTarget.prototype.addEventListener;
EventTarget.prototype.addEventListener = function (...args): void {
  if (this instanceof Element && PRESS.test(args[0])) listening.add(this);
  listen.apply(this, args);
};

export function onScreen(element: Element): Box | null {
  const { x, y, width, height, right, bottom } = element.getBoundingClientRect();
  const isInView = right > Math.max(0, x) && bottom > Math.max(0, y) && x < innerWidth && y < innerHeight;
  if (!isInView || !element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return null;
  return { x, y, width, height };
}

/** Those that say "play" come first. */
export function pressables({ withLinks }: { withLinks: boolean }): Box[] {
  const isPressable = (element: HTMLElement): boolean =>
    element instanceof HTMLAnchorElement && !element.onclick && !listening.has(element)
      ? withLinks && element.origin === origin
      : element.matches('button, [role=button], input[type=button]') ||
        listening.has(element) ||
        element.onclick !== null ||
        (showsHand(element) && !showsHand(element.parentElement));
  const starts = ({ textContent }: Element): number => Number(STARTS.test(textContent.slice(0, 40)));
  return [...document.querySelectorAll<HTMLElement>('body :not(canvas)')]
    .filter(isPressable)
    .sort((a, b) => starts(b) - starts(a))
    .flatMap((element) => onScreen(element) ?? [])
    .slice(0, MAX_TARGETS);
}

function showsHand(element: Element | null): boolean {
  return element !== null && getComputedStyle(element).cursor === 'pointer';
}
