import type { Rgb } from '../../../contract/capture.ts';

export interface Colour {
  rgb: Rgb;
  alpha: number;
}

const known = new Map<string, Colour>();

/** Any computed CSS colour, in sRGB. */
export function parseColour(css: string): Colour {
  let colour = known.get(css);
  if (!colour) {
    const [red = 0, green = 0, blue = 0, alpha = 1] = css.startsWith('rgb')
      ? (css.match(/[\d.]+/g) ?? []).map(Number)
      : paint(css);
    colour = { rgb: [red, green, blue], alpha };
    known.set(css, colour);
  }
  return colour;
}

function paint(css: string): number[] {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!context) return [];
  context.fillStyle = 'transparent';
  context.fillStyle = css;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data].map((value, channel) =>
    channel === 3 ? value / 255 : value,
  );
}
