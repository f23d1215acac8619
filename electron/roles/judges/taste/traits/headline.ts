import type { Box } from '../../../../../contract/capture.ts';
import type { Traits } from '../../../../../contract/traits.ts';
import { bottom, centre, right, union } from '../../../../gates/geometry.ts';
import type { Pixels } from '../../../../imaging/images.ts';
import { median, most, share } from '../../measured/survey/tally.ts';
import { inkTraits } from './ink.ts';
import { type Lettering, letteringOf } from './letters.ts';
import { between } from './scale.ts';
import { headlineSize } from './type.ts';

// The type of a screenshot's headline, from the shapes of its letters.

/** The height of capitals and tall letters, in font sizes. */
const TALL = 0.72;
/** In the picture's own pixels. Smaller letters do not show their serifs or weight. */
const CLEAR_HEIGHT = 18;
const FEWEST_STEMS = 3;
const SMALLEST_HEADLINE = 28;
/** A stem's width at weights 300 and 900, in heights of a capital. */
const STEM = { thinnest: 0.07, thickest: 0.28 };

const tallOf = (line: Box[]): number => Math.max(...line.map(({ height }) => height));

/** The length of the stroke through a point, across or down. */
function strokeAt({ isInk }: Lettering, x: number, y: number, [across, down]: [number, number]): number {
  let [before, after] = [0, 0];
  while (isInk(x - (before + 1) * across, y - (before + 1) * down)) before++;
  while (isInk(x + after * across, y + after * down)) after++;
  return after === 0 ? 0 : before + after;
}

/** The upright strokes that reach the baseline, each with its width at the waist and at the foot. */
function stemsOf(lettering: Lettering, line: Box[]): { waist: number; foot: number }[] {
  const tall = tallOf(line);
  return line.flatMap((letter) => {
    const [waistY, footY] = [bottom(letter) - Math.round(0.3 * tall), bottom(letter) - 1];
    const stems = [];
    for (let x = letter.x; x < right(letter); x++) {
      const waist = strokeAt(lettering, x, waistY, [1, 0]);
      if (waist === 0) continue;
      const middle = x + (waist >> 1);
      const rows = Array.from({ length: footY - waistY }, (_, row) => waistY + row);
      const widths = rows.map((y) => strokeAt(lettering, middle, y, [1, 0]));
      const isStraight = widths
        .slice(0, widths.length >> 1)
        .every((width) => Math.abs(width - waist) <= 1 + 0.15 * waist);
      if (isStraight && !widths.includes(0) && waist < 0.45 * tall)
        stems.push({
          waist: waist / tall,
          foot: Math.max(...widths.slice(-2), strokeAt(lettering, middle, footY, [1, 0])) / tall,
        });
      x += waist;
    }
    return stems;
  });
}

/** The usual thickness of the thinnest stroke that crosses the middle of a letter. */
function hairlineOf(lettering: Lettering, line: Box[]): number {
  const tall = tallOf(line);
  const thinnest = line.map((letter) => {
    const x = Math.round(centre(letter));
    const strokes = Array.from({ length: letter.height }, (_, row) =>
      strokeAt(lettering, x, letter.y + row, [0, 1]),
    );
    return Math.min(tall, ...strokes.filter(Boolean)) / tall;
  });
  return median(thinnest, Number);
}

function isCentred(letters: Box[], tall: number, width: number): boolean {
  const rowOf = (letter: Box): Box =>
    union(letters.filter((other) => Math.abs(bottom(other) - bottom(letter)) < tall / 2));
  return letters.every((letter) => Math.abs(centre(rowOf(letter)) / width - 0.5) < 0.03);
}

/** `firstScreen` is as wide as a desktop, and `enlarged` says by how much the picture was stretched to that. */
export function headlineTraits(firstScreen: Pixels, enlarged: number): Traits {
  const lettering = letteringOf(firstScreen);
  const largest = most(lettering.lines, (line) => median(line, ({ height }) => height) + tallOf(line));
  if (!largest || tallOf(largest) < SMALLEST_HEADLINE * TALL) return {};
  const tall = tallOf(largest);
  const lines = lettering.lines.filter((line) => Math.abs(tallOf(line) / tall - 1) < 0.15);
  const letters = lines.flat();
  const isCapitals = share(letters, ({ height }) => height > 0.88 * tall) > 0.9;
  const setting = {
    ...inkTraits(firstScreen, letters),
    headlineSize: headlineSize(tall / TALL),
    capitals: Number(isCapitals),
    centred: Number(isCentred(letters, tall, firstScreen.width)),
  };
  const stems = lines.flatMap((line) => stemsOf(lettering, line));
  if (stems.length < FEWEST_STEMS || tall / enlarged < CLEAR_HEIGHT) return setting;
  const waist = median(stems, (stem) => stem.waist);
  const footed = share(stems, (stem) => stem.foot > 1.35 * stem.waist + 1 / tall);
  const hasHairlines = median(lines, (line) => hairlineOf(lettering, line)) < 0.68 * waist;
  // A slab serif has no hairlines, but feet on nearly every stem. So have some scripts whose letters are all one height.
  const isSerif = hasHairlines ? footed > 0.3 : footed > 0.85 && !isCapitals;
  return { ...setting, serif: Number(isSerif), headlineWeight: between(waist, STEM.thinnest, STEM.thickest) };
}
