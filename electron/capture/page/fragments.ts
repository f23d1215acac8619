import type { Box } from '../../../contract/capture.ts';
import { area, bottom, intersect, right } from '../../gates/geometry.ts';
import type { Clip } from './surroundings.ts';
import type { Fragment } from './survey.ts';
import { toBox } from './tree.ts';

const FAR = 1e7;

function reach(clip: Clip, modes: Clip['x'][]): Box {
  const { x, width } = modes.includes(clip.x) ? clip.box : { x: -FAR, width: 2 * FAR };
  const { y, height } = modes.includes(clip.y) ? clip.box : { y: -FAR, height: 2 * FAR };
  return { x, y, width, height };
}

/** Where `box` would be with its scroller moved to show it; unmoved if scrolling cannot get there. */
function scrolledIntoView(box: Box, clip: Clip): Box {
  const moved = { ...box };
  const { scrollLeft, scrollTop } = clip.element;
  const leftwards = getComputedStyle(clip.element).direction === 'rtl';
  if (clip.x === 'scrolls' && (leftwards || right(box) > clip.box.x - scrollLeft)) {
    moved.x = clip.box.x;
    moved.width = Math.min(box.width, clip.box.width);
  }
  if (clip.y === 'scrolls' && bottom(box) > clip.box.y - scrollTop) moved.y = clip.box.y;
  return moved;
}

function readable(part: Box, whole: Box): boolean {
  return part.height >= whole.height * 0.45 && part.width >= Math.min(whole.width * 0.5, whole.height * 2);
}

export function clipFragment(text: string, box: Box, clips: Clip[]): Fragment {
  const shown = clips.reduce((part, clip) => intersect(part, reach(clip, ['hidden', 'scrolls'])), box);
  const scroller = clips.findLast((clip) => clip.x === 'scrolls' || clip.y === 'scrolls')?.box;
  if (readable(shown, box)) return { text, box: shown, state: 'in-view', scroller };
  const reached = clips.reduce(
    (part, clip) => intersect(scrolledIntoView(part, clip), reach(clip, ['hidden', 'scrolls'])),
    box,
  );
  return { text, box, state: scroller && readable(reached, box) ? 'scrolled-out' : 'clipped', scroller };
}

export function lineBoxes(node: Text, parent: Element): Box[] {
  const range = node.ownerDocument.createRange();
  const start = node.data.length - node.data.trimStart().length;
  range.setStart(node, start);
  range.setEnd(node, start + node.data.trim().length);
  return [...range.getClientRects()].map((rect) => toBox(rect, parent)).filter((box) => area(box) > 0);
}

/** Shares the text among its lines by their lengths, which is near enough and spares measuring each word. */
export function shareOut(text: string, lines: Box[]): string[] {
  const lengths = lines.map(area);
  const total = lengths.reduce((sum, length) => sum + length, 0);
  let covered = 0;
  let start = 0;
  return lengths.map((length) => {
    covered += length;
    const estimate = Math.round((text.length * covered) / total);
    const space = text.indexOf(' ', Math.max(start + 1, estimate - 3));
    const end =
      covered === total
        ? text.length
        : Math.max(start, space >= 0 && space < estimate + 12 ? space : estimate);
    const share = text.slice(start, end);
    start = end;
    return share;
  });
}
