import { Transformer } from '@napi-rs/image';
import { expect, test } from 'vitest';
import { decode, thumbnail, tiles } from '../../electron/imaging/images.ts';

/** A JPEG in which each band of 100 rows is 20 levels lighter than the one above. */
function ladder(width, height) {
  const rgba = new Uint8Array(width * height * 4);
  for (let y = 0; y < height; y++) rgba.fill((Math.floor(y / 100) * 20) % 256, y * width * 4);
  return Transformer.fromRgbaPixels(rgba, width, height).jpeg(95);
}

const sizeOf = async (image) => {
  const { width, height, format } = await new Transformer(image).metadata();
  return [format, width, height];
};

test('decodes to the asked width with the painted colours in place', async () => {
  const { width, height, data } = await decode(await ladder(600, 1000), 60);
  expect([width, height, data.length]).toEqual([60, 100, 60 * 100 * 3]);
  expect(data[5 * 60 * 3]).toBeCloseTo(0, -0.7);
  expect(data[95 * 60 * 3]).toBeCloseTo(180, -0.7);
});

test('a thumbnail keeps the proportions and never enlarges', async () => {
  const image = await ladder(600, 1000);
  expect(await sizeOf(await thumbnail(image, 150))).toEqual(['jpeg', 150, 250]);
  expect(await sizeOf(await thumbnail(image, 900))).toEqual(['jpeg', 600, 1000]);
});

test('tiles cover the image once, top to bottom', async () => {
  const strips = await tiles(await ladder(64, 1050), 400);
  expect(await Promise.all(strips.map(sizeOf))).toEqual([
    ['jpeg', 64, 400],
    ['jpeg', 64, 400],
    ['jpeg', 64, 250],
  ]);
  const tops = await Promise.all(strips.map(async (strip) => (await decode(strip, 8)).data[0]));
  expect(tops.map((level) => Math.round(level / 20))).toEqual([0, 4, 8]);
});

test('bytes that are no image are refused', async () => {
  await expect(decode(new TextEncoder().encode('not an image'), 60)).rejects.toThrow();
});
