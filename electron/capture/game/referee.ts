// Runs in a game's page, beside the shim, and is asked to move its time and to say what it shows.
import type { Box } from '../../../contract/capture.ts';
import { callShim } from '../shim/channel.ts';
import { onScreen, pressables } from './targets.ts';

/** Thirty frames a second: what games allow for, at half the cost of sixty. */
const FRAME_MS = 33;
const IDLE = { frameMs: 500, mostSteps: 200 };

let now = 0;
/** How old each animation was at which time of the game's. */
const ages = new WeakMap<Animation, { time: number; age: number }>();

// The window is only a peephole, so the browser cannot tell which element wants touches unless all do.
addEventListener('touchstart', () => {}, { passive: true });
// A swipe must not pan the screen either, which would pass for a response.
addEventListener('touchmove', (event) => event.preventDefault(), { capture: true, passive: false });
// Nor must a focus ring, a caret or a fading scroll bar. With no zooming, a tap is a click at once.
const plain = new CSSStyleSheet();
plain.replaceSync(`* {
  outline: none !important; caret-color: transparent !important; -webkit-tap-highlight-color: transparent;
  scrollbar-width: none !important; touch-action: none !important;
}`);
document.adoptedStyleSheets = [plain];
Element.prototype.requestPointerLock = async (): Promise<void> => {};

/** Gives the address that the game has tried to leave for, if any. */
export async function advance(ms: number, frameGap = FRAME_MS, mostSteps = Infinity): Promise<string | null> {
  animate(now);
  now += ms;
  for (let steps = 0; steps < mostSteps; steps++) {
    const clock = callShim(window, 'step', { until: now, frameGap });
    // Lets promises that the step resolved run before the next.
    for (let turn = 0; turn < 4; turn++) await null;
    animate(clock?.now ?? now);
    if (!clock?.ran) break;
  }
  return callShim(window, 'activity', null)?.leftFor ?? null;
}

/** Lets a long time pass cheaply, for the errors that come late. */
export function idle(ms: number): Promise<string | null> {
  return advance(ms, IDLE.frameMs, IDLE.mostSteps);
}

/** Takes CSS animations off real time, and moves them with the game's. */
function animate(time: number): void {
  for (const animation of document.getAnimations()) {
    const last = ages.get(animation) ?? { time, age: 0 };
    const isRunning = animation.playState === 'running' && animation.timeline === document.timeline;
    const age = last.age + (isRunning ? time - last.time : 0);
    ages.set(animation, { time, age });
    if (!isRunning) continue;
    const isOver = age >= Number(animation.effect?.getComputedTiming().endTime);
    animation.playbackRate = isOver ? 1 : 0;
    if (isOver) animation.finish();
    else animation.currentTime = age;
  }
}

/** Removes what the browser's own habits would change between two shots. Gives the main canvas, in the shot's pixels. */
export function holdStill(): Box | null {
  getSelection()?.removeAllRanges();
  scrollTo({ left: 0, top: 0, behavior: 'instant' });
  const canvas = mainCanvas();
  // A page with no viewport tag is laid out wide and shrunk to fit the phone.
  const scale = visualViewport?.scale ?? 1;
  return (
    canvas && {
      x: canvas.x * scale,
      y: canvas.y * scale,
      width: canvas.width * scale,
      height: canvas.height * scale,
    }
  );
}

function mainCanvas(): Box | null {
  const boxes = [...document.querySelectorAll('canvas')].flatMap((canvas) => onScreen(canvas) ?? []);
  return boxes.sort((a, b) => b.width * b.height - a.width * a.height)[0] ?? null;
}

/** In the page's pixels, as input is. */
export interface Layout {
  screen: { width: number; height: number };
  canvas: Box | null;
  buttons: Box[];
}

export function layout(): Layout {
  const canvas = mainCanvas();
  const { width, height } = visualViewport as VisualViewport;
  return { screen: { width, height }, canvas, buttons: pressables({ withLinks: canvas === null }) };
}

/** Files that the document names but that a browser may put off loading. */
export function namedFiles(): string[] {
  const named = document.querySelectorAll<HTMLImageElement | HTMLLinkElement>(
    'img[src], audio[src], video[src], source[src], link[rel~=icon]',
  );
  return [...named]
    .map((element) => ('href' in element ? element.href : element.src))
    .filter((url) => url && url !== location.href);
}
