import type { Pixels } from '../../../../imaging/images.ts';
import { STEP } from '../../measured/survey/grid.ts';
import { DESKTOP } from '../../measured/survey/screens.ts';
import { impression } from './scale.ts';

/** A shot's colours as 0xRRGGBB, row by row. Its text is left in, so that a page and a screenshot of it are alike. */
export interface Samples {
  colours: Int32Array;
  width: number;
}

export function samplesOf({ width, height, data }: Pixels): Samples {
  const colours = new Int32Array(width * height);
  for (let index = 0, byte = 0; index < colours.length; index++, byte += 3)
    colours[index] =
      ((data[byte] as number) << 16) | ((data[byte + 1] as number) << 8) | (data[byte + 2] as number);
  return { colours, width };
}

export function firstScreenOf({ colours, width }: Samples): Samples {
  return { colours: colours.subarray(0, (width * DESKTOP.height) / STEP), width };
}

export function impressionOf(samples: Samples, measure: (part: Samples) => number): number {
  return impression(measure(firstScreenOf(samples)), measure(samples));
}
