// Runs in a game's page, beside the shim, and is asked to move its time and to say what it shows.
import type { Box } from '../../../contract/capture.ts';
import { callShim } from '../shim/channel.ts';

/** Thirty frames a second: what games allow for, at half the cost of sixty. */
const FRAME_MS = 33;
const MAX_BUTTONS = 3;

let now = 0;

export async function advance(ms: number): Promise<void> {
  now += ms;
  while (callShim(window, 'step', { until: now, frameGap: FRAME_MS })?.ran) {
    // Lets promises that the step resolved run before the next.
    for (let turn = 0; turn < 4; turn++) await null;
  }
}

/** Removes what real time or the browser's own habits would change between two shots. Gives the main canvas. */
export function holdStill(): Box | null {
  getSelection()?.removeAllRanges();
  const plain = new CSSStyleSheet();
  plain.replaceSync(
    '* { outline: none !important; caret-color: transparent !important; -webkit-tap-highlight-color: transparent }',
  );
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, plain];
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime === Infinity) animation.cancel();
    else animation.finish();
  }
  scrollTo({ left: 0, top: 0, behavior: 'instant' });
  return layout().canvas;
}

function boxesOf(selector: string): Box[] {
  return [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
    .map((element) => element.getBoundingClientRect())
    .filter(
      ({ left, top, right, bottom }) =>
        right > Math.max(0, left) && bottom > Math.max(0, top) && left < innerWidth && top < innerHeight,
    )
    .map(({ x, y, width, height }) => {
      // A page with no viewport tag is laid out wide and shrunk to fit the phone.
      const scale = visualViewport?.scale ?? 1;
      return { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
    });
}

export function layout(): { canvas: Box | null; buttons: Box[] } {
  const [canvas = null] = boxesOf('canvas').sort((a, b) => b.width * b.height - a.width * a.height);
  return {
    canvas,
    buttons: boxesOf('button, [role=button], [onclick], input[type=button]').slice(0, MAX_BUTTONS),
  };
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
