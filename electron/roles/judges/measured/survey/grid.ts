import { setImmediate as breathe } from 'node:timers/promises';
import type { Box, Rgb } from '../../../../../contract/capture.ts';
import { bottom, right, scaled } from '../../../../gates/geometry.ts';
import type { Pixels } from '../../../../imaging/images.ts';
import { type Region, regions, within } from './flood.ts';
import { share } from './tally.ts';
import type { Text } from './text.ts';

/** Page pixels from one sample to the next. */
export const STEP = 6;
const SAMPLES_PER_CELL = 4;
const ROWS_AT_A_TIME = 800;
export const CELL = STEP * SAMPLES_PER_CELL;
/** A change between neighbouring samples, summed over the channels, that a gradient or JPEG noise never makes. */
const EDGE = 42;
/** The least that is seen between two flat tones. JPEG noise makes it too, but only beside a real edge. */
const SOFT_EDGE = 22;

/** The full-length shot in square cells, row by row, with the text left out. */
export interface Grid {
  columns: number;
  rows: number;
  /** One sample of each cell that is not text, as 0xRRGGBB; -1 where text fills it. */
  colours: Int32Array;
  /** 1 where a cell holds a curve, a slant, a bar or a texture. Boxes and rules do only at their corners. */
  detail: Uint8Array;
  /** 1 where a cell holds any edge, even a straight or a soft one. */
  edges: Uint8Array;
  /** The mean of each cell's samples, summed over the channels; -1 where text fills it. */
  shades: Float32Array;
  /** The samples that the cells were made from, row by row, as 0xRRGGBB; -1 on text. */
  samples: Int32Array;
  samplesPerRow: number;
}

export const unpack = (colour: number): Rgb => [colour >> 16, (colour >> 8) & 255, colour & 255];

export function difference(a: number, b: number): number {
  return (
    Math.abs((a >> 16) - (b >> 16)) +
    Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)) +
    Math.abs((a & 255) - (b & 255))
  );
}

function samplesWithoutText({ width, height, data }: Pixels, texts: Text[]): Int32Array {
  const samples = new Int32Array(width * height);
  for (let index = 0, byte = 0; index < samples.length; index++, byte += 3) {
    samples[index] =
      ((data[byte] as number) << 16) | ((data[byte + 1] as number) << 8) | (data[byte + 2] as number);
  }
  const erase = (box: Box, margin: number): void => {
    const from = Math.max(0, Math.floor((box.x - margin) / STEP));
    const to = Math.max(0, Math.min(width, Math.ceil((right(box) + margin) / STEP)));
    const end = Math.min(height, Math.ceil((bottom(box) + margin) / STEP));
    for (let y = Math.max(0, Math.floor((box.y - margin) / STEP)); y < end; y++) {
      samples.fill(-1, y * width + from, y * width + to);
    }
  };
  for (const text of texts) {
    for (const line of text.lines) erase(line, 1 + text.fontSize / 16);
    if (text.target && text.kind !== 'link') erase(text.target, 3);
  }
  return samples;
}

export async function readGrid(pixels: Pixels, texts: Text[]): Promise<Grid> {
  const { width, height } = pixels;
  const samples = samplesWithoutText(pixels, texts);
  const columns = Math.ceil(width / SAMPLES_PER_CELL);
  const rows = Math.ceil(height / SAMPLES_PER_CELL);
  const colours = new Int32Array(columns * rows).fill(-1);
  const detail = new Uint8Array(columns * rows);
  const edges = new Uint8Array(columns * rows);
  const totals = new Float32Array(columns * rows);
  const counts = new Uint8Array(columns * rows);

  const at = (index: number): number => samples[index] ?? -1;
  const isEdge = (a: number, b: number, least = EDGE): boolean =>
    a !== b && b >= 0 && difference(a, b) > least;
  const readRow = (y: number): void => {
    const rowStart = Math.floor(y / SAMPLES_PER_CELL) * columns;
    for (let x = 1, index = y * width + 1; x < width - 1; x++, index++) {
      const here = samples[index] as number;
      if (here < 0) continue;
      const cell = rowStart + Math.floor(x / SAMPLES_PER_CELL);
      colours[cell] = here;
      totals[cell] = (totals[cell] as number) + difference(here, 0);
      counts[cell] = (counts[cell] as number) + 1;
      if (isEdge(here, at(index + 1), SOFT_EDGE) || isEdge(here, at(index + width), SOFT_EDGE))
        edges[cell] = 1;
      const edgeAbove = isEdge(here, at(index - width));
      const edgeBelow = isEdge(here, at(index + width));
      if (!edgeAbove && !edgeBelow) continue;
      const slants = isEdge(here, at(index + 1)) || isEdge(here, at(index - 1));
      // Thicker than a rule and thinner than a box, as in a chart or a sketch of an interface.
      const isBar =
        !edgeBelow &&
        at(index + width) >= 0 &&
        isEdge(here, at(index + 4 * width)) &&
        !isEdge(at(index - width), at(index + 4 * width));
      if (slants || isBar) detail[cell] = 1;
    }
  };
  for (let y = 1; y < height - 1; y++) {
    if (y % ROWS_AT_A_TIME === 0) await breathe();
    readRow(y);
  }
  const shades = totals.map((total, cell) => (counts[cell] ? total / counts[cell] : -1));
  return { columns, rows, colours, detail, edges, shades, samples, samplesPerRow: width };
}

/** The nearest box that lies on the grid's lines, within the page. */
export function snapped({ columns, rows }: Grid, box: Box): Box {
  const line = (at: number, last: number): number =>
    Math.min(last, Math.max(0, Math.round(at / CELL))) * CELL;
  const [x, y] = [line(box.x, columns), line(box.y, rows)];
  return { x, y, width: line(right(box), columns) - x, height: line(bottom(box), rows) - y };
}

/** The cells of a box that lies on the grid's lines. */
export function cellsOf({ columns }: Grid, box: Box): number[] {
  const cells: number[] = [];
  for (let row = box.y / CELL; row < bottom(box) / CELL; row++) {
    for (let column = box.x / CELL; column < right(box) / CELL; column++) cells.push(row * columns + column);
  }
  return cells;
}

/** A box on the grid's lines, without this share of its size on each side. */
export function middleOf(grid: Grid, { x, y, width, height }: Box, margin = 0.15): Box {
  const kept = 1 - 2 * margin;
  return snapped(grid, {
    x: x + width * margin,
    y: y + height * margin,
    width: width * kept,
    height: height * kept,
  });
}

/** The part of the cells in a box's middle that hold an edge. */
export function edgeShare(grid: Grid, box: Box, margin?: number): number {
  return share(cellsOf(grid, middleOf(grid, box, margin)), (cell) => grid.edges[cell] === 1);
}

/** A region of the grid's cells, with its box in page pixels. */
export type Patch = Region;

/** Groups of marked cells in which each lies within `reach` cells of another. */
export function patches(
  { columns, rows }: Grid,
  isMarked: (cell: number) => boolean,
  reach: number,
): Patch[] {
  const marked = new Uint8Array(columns * rows).map((_, cell) => Number(isMarked(cell)));
  return Array.from(regions(marked, columns, within(reach)), ({ box, cells }) => ({
    box: scaled(box, CELL),
    cells,
  }));
}
