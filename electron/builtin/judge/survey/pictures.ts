import { type Box, DESKTOP } from '../../../../contract/capture.ts';
import { area, overlapX, overlapY, sharedArea, union } from './geometry.ts';
import { CELL, difference, type Grid, type Patch, patches } from './grid.ts';
import { sum } from './tally.ts';
import type { Text, Typesetting } from './text.ts';

/** Anything narrower or lower is an icon, a badge or a divider. */
const SMALLEST_SIDE = 5 * CELL;
const SMALLEST_AREA = 160 * 150;
const FEWEST_DETAILED_CELLS = 14;
/** How far a panel's fill must be from the page's margin, summed over the channels. */
const PANEL_DIFFERENCE = 10;

const isLarge = ({ box }: Patch): boolean =>
  Math.min(box.width, box.height) >= SMALLEST_SIDE && area(box) >= SMALLEST_AREA;
const textWithin = (box: Box, texts: Text[]): Text[] =>
  texts.filter((text) => sharedArea(text.box, box) > area(text.box) / 2);
const textCover = (box: Box, texts: Text[]): number =>
  sum(texts, (text) => sharedArea(text.box, box)) / area(box);

/** Filled rectangles that stand on the page's ground: frames of artwork, product views, and also cards. */
function findPanels(grid: Grid): Patch[] {
  const { colours, columns } = grid;
  const standsOut = (cell: number): boolean => {
    const colour = colours[cell] as number;
    const rowStart = cell - (cell % columns);
    return (
      colour >= 0 &&
      difference(colour, colours[rowStart] as number) > PANEL_DIFFERENCE &&
      difference(colour, colours[rowStart + columns - 1] as number) > PANEL_DIFFERENCE
    );
  };
  return patches(grid, standsOut, 1).filter(
    (panel) => isLarge(panel) && panel.cells.length * CELL * CELL >= area(panel.box) * 0.45,
  );
}

/** A terminal or a dashboard beside or under the headline: one big panel of small print. */
function isProductView({ box }: Patch, { all, ornaments, headline, body }: Typesetting): boolean {
  if (!headline || box.y > DESKTOP.height * 0.75 || box.width < 340 || box.height < 200) return false;
  const inside = textWithin(box, [...all, ...ornaments]);
  const prose = inside.filter((text) => text.length > 60 && text.face === body.face && text.lines.length > 1);
  return (
    sharedArea(box, headline.box) === 0 &&
    sum(inside, (text) => text.lines.length) >= 6 &&
    prose.length <= 1 &&
    inside.filter((text) => text.kind === 'field').length <= 1
  );
}

function merged(boxes: Box[]): Box[] {
  let apart: Box[] = [];
  for (const box of boxes) {
    const touching = apart.filter((other) => overlapX(box, other) > 0 && overlapY(box, other) > 0);
    apart = [...apart.filter((other) => !touching.includes(other)), touching.reduce(union, box)];
  }
  return apart.sort((a, b) => a.y - b.y);
}

/** Illustrations, photographs and product views, top to bottom. */
export function findPictures(grid: Grid, type: Typesetting): Box[] {
  const isDetailed = (cell: number): boolean => grid.detail[cell] === 1;
  const drawings = patches(grid, isDetailed, 2).filter(
    (patch) =>
      isLarge(patch) && patch.cells.length >= FEWEST_DETAILED_CELLS && textCover(patch.box, type.all) < 0.14,
  );
  const framed = findPanels(grid).filter(
    (panel) =>
      isProductView(panel, type) ||
      (textCover(panel.box, type.all) < 0.04 &&
        drawings.some((drawing) => sharedArea(drawing.box, panel.box) > area(panel.box) * 0.12)),
  );
  return merged([...drawings, ...framed].map((patch) => patch.box));
}
