import type { Box } from '../../../../../contract/capture.ts';
import { bottom, right } from '../../../../gates/geometry.ts';
import type { Pixels } from '../../../../imaging/images.ts';
import { type Region, regions, within } from '../../measured/survey/flood.ts';
import { median } from '../../measured/survey/tally.ts';

// Finds lines of large letters in a screenshot by their shapes alone. It reads no words.

/** The ground is worked out for each tile, from samples this far apart within this reach of it. */
const GROUND = { tile: 60, stride: 12, reach: 108 };
/** A difference from the ground, summed over the channels. */
const INK = 190;
const LETTER_HEIGHT = { least: 13, most: 220 };
const FEWEST_LETTERS = 5;

export interface Lettering {
  isInk(x: number, y: number): boolean;
  /** Each holds the letters that stand on one baseline, from the left. */
  lines: Box[][];
}

function groundAt({ width, height, data }: Pixels, x: number, y: number): number[] {
  const { reach, stride } = GROUND;
  const places: number[] = [];
  for (let row = Math.max(0, y - reach); row < Math.min(height, y + reach); row += stride) {
    for (let column = Math.max(0, x - reach); column < Math.min(width, x + reach); column += stride)
      places.push(3 * (row * width + column));
  }
  return [0, 1, 2].map(
    (channel) =>
      Uint8Array.from(places, (at) => data[at + channel] as number).sort()[places.length >> 1] ?? 0,
  );
}

function inkOf(pixels: Pixels): Uint8Array {
  const { width, height, data } = pixels;
  const { tile } = GROUND;
  const ink = new Uint8Array(width * height);
  for (let top = 0; top < height; top += tile) {
    for (let left = 0; left < width; left += tile) {
      const [red = 0, green = 0, blue = 0] = groundAt(pixels, left + tile / 2, top + tile / 2);
      for (let y = top; y < Math.min(height, top + tile); y++) {
        for (let at = y * width + left; at < y * width + Math.min(width, left + tile); at++) {
          const apart =
            Math.abs((data[3 * at] as number) - red) +
            Math.abs((data[3 * at + 1] as number) - green) +
            Math.abs((data[3 * at + 2] as number) - blue);
          ink[at] = Number(apart > INK);
        }
      }
    }
  }
  return ink;
}

/** The patches of ink that could be a letter, or a few that touch. */
function lettersIn(ink: Uint8Array, width: number): Box[] {
  const isLetter = ({ box, cells }: Region): boolean => {
    // A stem is solid too, but a button, an icon's tile or a bar of a chart is wider.
    const isBlock = cells.length > 0.78 * box.width * box.height && box.width > 0.36 * box.height;
    const isSized = box.height >= LETTER_HEIGHT.least && box.height <= LETTER_HEIGHT.most;
    return isSized && !isBlock && box.width <= 5 * box.height;
  };
  return regions(ink, width, within(1))
    .filter(isLetter)
    .map(({ box }) => box)
    .toArray();
}

function linesOf(letters: Box[]): Box[][] {
  const lines: Box[][] = [];
  for (const letter of letters.toSorted((a, b) => a.x - b.x)) {
    const follows = (line: Box[]): boolean => {
      const before = line.at(-1) as Box;
      const tallest = Math.max(before.height, letter.height);
      return (
        Math.abs(bottom(letter) - bottom(before)) <= 0.08 * tallest &&
        Math.min(before.height, letter.height) >= 0.5 * tallest &&
        // Wide enough for a space and a letter that hangs below the line.
        letter.x - right(before) <= 2 * tallest
      );
    };
    const line = lines.find(follows);
    if (line) line.push(letter);
    else lines.push([letter]);
  }
  // A row of icons has wide gaps all along.
  const isClose = (line: Box[]): boolean =>
    median(
      line.slice(1).map((letter, at) => (letter.x - right(line[at] as Box)) / letter.height),
      Number,
    ) < 0.5;
  return lines.filter((line) => line.length >= FEWEST_LETTERS && isClose(line));
}

export function letteringOf(pixels: Pixels): Lettering {
  const { width } = pixels;
  const ink = inkOf(pixels);
  return { isInk: (x, y) => ink[y * width + x] === 1, lines: linesOf(lettersIn(ink, width)) };
}
