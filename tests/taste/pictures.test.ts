import { readdirSync, readFileSync } from 'node:fs';
import { Transformer } from '@napi-rs/image';
import { expect, test } from 'vitest';
import { shortHash } from '../../electron/base/hash.ts';
import { inkTraits } from '../../electron/roles/judges/taste/traits/ink.ts';
import { SOURCE_HASH, traitsOfPicture } from '../../electron/roles/judges/taste/traits/measure.ts';
import { along } from '../../electron/roles/judges/taste/traits/scale.ts';

function picture(colourAt, width = 240, height = 150) {
  const rgba = Array.from({ length: width * height }, (_, at) =>
    colourAt(at % width, Math.floor(at / width)),
  );
  return Transformer.fromRgbaPixels(Uint8Array.from(rgba.flat()), width, height);
}

const nightWithAmber = (x, y) => (x < 60 && y > 100 && y < 130 ? [240, 150, 20, 255] : [14, 14, 16, 255]);

test.each(['png', 'jpeg', 'webp'])(
  'a %s screenshot gives its colours, and leaves its type unknown',
  async (format) => {
    const traits = await traitsOfPicture(
      await picture(nightWithAmber)[format](format === 'png' ? undefined : 90),
    );
    expect(traits.darkness).toBeGreaterThan(0.9);
    expect(traits.warmAccent).toBeGreaterThan(0.7);
    expect(traits.blueAccent).toBeLessThan(0.1);
    expect(traits).not.toHaveProperty('serif');
  },
);

test('a gradient is told from flat colour', async () => {
  const of = async (colourAt) => (await traitsOfPicture(await picture(colourAt).png())).gradients;
  expect(await of((x) => [x, 40, 255 - x, 255])).toBe(1);
  expect(await of(nightWithAmber)).toBe(0);
});

const [WHITE, GREY] = [250, 235].map((grey) => [grey, grey, grey, 255]);
const traitsOf = async (colourAt) => traitsOfPicture(await picture(colourAt).png());

test('a small vivid button counts beside a large pale panel of its hue', async () => {
  const panel = (x) => (x > 120 ? [160, 190, 250, 255] : WHITE);
  const withButton = (x, y) => (x > 20 && x < 50 && y > 100 && y < 110 ? [20, 70, 250, 255] : panel(x));
  expect((await traitsOf(panel)).vividness).toBeLessThan(0.35);
  expect((await traitsOf(withButton)).vividness).toBeGreaterThan(0.8);
});

test('hues are counted, however large their areas', async () => {
  const hues = [
    [230, 40, 40],
    [30, 170, 60],
    [40, 80, 240],
    [240, 200, 20],
  ];
  const of = async (count, width) =>
    (await traitsOf((x) => (x < width ? [...hues[Math.floor((x * count) / width)], 255] : WHITE))).accents;
  expect(await of(1, 200)).toBeLessThan(0.2);
  expect(await of(4, 40)).toBeGreaterThan(0.7);
});

test('a shadow under a card is told from its edge', async () => {
  const card = (under) => (x, y) => {
    if (x < 40 || x > 200 || y < 30) return GREY;
    if (y < 100) return WHITE;
    const shade = Math.min(235, under + 6 * (y - 100));
    return [shade, shade, shade, 255];
  };
  expect((await traitsOf(card(205))).shadows).toBeGreaterThan(0.3);
  expect((await traitsOf(card(235))).shadows).toBe(0);
});

test('coloured ink is told from black ink on a coloured ground', () => {
  const of = (ink, ground) => {
    const isInk = (at) => at % 100 >= 20 && at % 16 < 8 && at >= 2000;
    const data = Uint8Array.from(Array.from({ length: 6000 }, (_, at) => (isInk(at) ? ink : ground)).flat());
    return inkTraits({ width: 100, height: 60, data }, [{ x: 20, y: 20, width: 200, height: 30 }]);
  };
  expect(of([200, 30, 160], [255, 255, 255])).toEqual({ colouredType: 1 });
  expect(of([10, 10, 10], [255, 200, 0])).toEqual({ colouredType: 0 });
  expect(of([255, 255, 255], [255, 255, 255])).toEqual({});
});

test('measurements past the ends of a scale keep their order', () => {
  const places = [-200, -20, 0, 11, 13, 50, 87, 89, 100, 120, 300].map((value) => along(value, 0, 100));
  for (const [index, place] of places.slice(1).entries()) expect(place).toBeGreaterThan(places[index]);
  expect([places[0] > 0, places[5], places.at(-1) < 1]).toEqual([true, 0.5, true]);
});

test('what is transparent counts as white', async () => {
  expect((await traitsOfPicture(await picture(() => [0, 0, 0, 0]).png())).darkness).toBe(0);
});

test('a file that is no picture, or only a strip, is refused by name', async () => {
  await expect(traitsOfPicture(Buffer.from('<html>'), 'a.png')).rejects.toThrow('a.png cannot be read');
  const strip = await picture(nightWithAmber, 1, 900).png();
  await expect(traitsOfPicture(strip, 'b.png')).rejects.toThrow('b.png is 1 × 900');
});

test('the version of the traits follows the code that measures them', () => {
  const folder = new URL('../../electron/roles/judges/taste/traits/', import.meta.url);
  const source = readdirSync(folder)
    .sort()
    .map((name) => readFileSync(new URL(name, folder), 'utf8'))
    .join('');
  const hash = shortHash(source.replace(/SOURCE_HASH = '\w+'|\s/g, '')).slice(0, 8);
  expect(SOURCE_HASH, `Set SOURCE_HASH in measure.ts to '${hash}'.`).toBe(hash);
});
