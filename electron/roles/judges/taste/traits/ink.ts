import type { Box, Rgb } from '../../../../../contract/capture.ts';
import type { Traits } from '../../../../../contract/traits.ts';
import { bottom, right } from '../../../../gates/geometry.ts';
import type { Pixels } from '../../../../imaging/images.ts';
import { distance, type Tone, toneOf } from '../../measured/survey/palette.ts';
import { sum } from '../../measured/survey/tally.ts';
import { between } from './scale.ts';

const STRIDE = 4;
/** How far ink is from its ground, where black to white is 1. */
const INK = 0.25;

/** From the pixels in the headline's lines or letters, since its style does not tell of a gradient or a coloured word. */
export function inkTraits({ width, height, data }: Pixels, boxes: Box[]): Traits {
  const toneAt = (x: number, y: number): Tone => {
    const byte = 3 * (y * width + x);
    return toneOf([...data.subarray(byte, byte + 3)] as Rgb);
  };
  const ink: Tone[] = [];
  for (const box of boxes) {
    const left = Math.max(0, Math.round(box.x) - 2);
    const top = Math.max(0, Math.round(box.y) - 2);
    if (left >= width || top >= height) continue;
    const ground = toneAt(left, top);
    for (let y = top; y < Math.min(height, bottom(box)); y += STRIDE) {
      for (let x = left; x < Math.min(width, right(box)); x += STRIDE) {
        const tone = toneAt(x, y);
        if (distance(tone, ground) > INK) ink.push(tone);
      }
    }
  }
  if (ink.length === 0) return {};
  return {
    colouredType: between(sum(ink, ({ chroma }) => between(chroma, 0.05, 0.13)) / ink.length, 0.03, 0.5),
  };
}
