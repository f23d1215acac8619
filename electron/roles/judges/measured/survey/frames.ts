import type { Box } from '../../../../../contract/capture.ts';
import { area, bottom, right, scaled } from '../../../../gates/geometry.ts';
import { type Region, regions, SIDE_BY_SIDE } from './flood.ts';
import { difference, type Grid, STEP } from './grid.ts';

/** A box of one flat colour or gradient, inside the page's margins, with or without things on it. */
export interface Frame {
  box: Box;
  /** The part of the box that is the fill, and not something that stands on it. */
  plain: number;
}

/** The most that a flat fill or a gradient changes from one sample to the next, summed over the channels. */
const SMOOTH = 9;
const SMALLEST = { width: 220, height: 150 };
/** The least part of a frame's rim that its fill must hold. What is on it may run off one side. */
const RIM = 0.6;
/** In samples, to clear a border and most of a round corner. */
const RIM_INSET = 2;

export function findFrames({ samples, samplesPerRow: width }: Grid): Frame[] {
  const notText = new Uint8Array(samples.length).map((_, at) => Number((samples[at] as number) >= 0));
  const isSmooth = (from: number, to: number): boolean =>
    samples[from] === samples[to] || difference(samples[from] as number, samples[to] as number) <= SMOOTH;
  const isLargeAndInside = ({ box }: Region): boolean =>
    box.width * STEP >= SMALLEST.width &&
    box.height * STEP >= SMALLEST.height &&
    box.x > 0 &&
    right(box) < width;
  return regions(notText, width, SIDE_BY_SIDE, isSmooth)
    .filter((fill) => isLargeAndInside(fill) && rimShare(fill, width) >= RIM)
    .map(({ box, cells }) => ({ box: scaled(box, STEP), plain: cells.length / area(box) }))
    .toArray();
}

/** The part of each side that the fill holds, as a mean of the four. */
function rimShare({ box, cells }: Region, width: number): number {
  const [left, top] = [box.x + RIM_INSET, box.y + RIM_INSET];
  const [last, lowest] = [right(box) - 1 - RIM_INSET, bottom(box) - 1 - RIM_INSET];
  let [level, upright] = [0, 0];
  for (const cell of cells) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (x < left || x > last || y < top || y > lowest) continue;
    if (y === top || y === lowest) level++;
    if (x === left || x === last) upright++;
  }
  return (level / (last - left + 1) + upright / (lowest - top + 1)) / 4;
}
