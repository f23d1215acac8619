import type { Box } from '../../../../../contract/capture.ts';
import type { Traits } from '../../../../../contract/traits.ts';
import { area, bottom, right, sharedArea } from '../../../../gates/geometry.ts';
import type { Pixels } from '../../../../imaging/images.ts';
import { difference } from '../../measured/survey/grid.ts';
import { DESKTOP, FIRST_SCREEN } from '../../measured/survey/screens.ts';
import type { Style } from '../../measured/survey/style.ts';
import type { Survey } from '../../measured/survey/survey.ts';
import { median, share, sum } from '../../measured/survey/tally.ts';
import { along, between } from './scale.ts';

/** A change of colour, summed over the channels, that JPEG noise beside an edge does not reach. */
const EDGE = 60;

/** How many pixels of ground show along the diagonal from a box's corner. Null if the box cannot be made out. */
function cornerGap({ width, data }: Pixels, box: Box): number | null {
  const at = (x: number, y: number): number => {
    const byte = 3 * (Math.round(y) * width + Math.round(x));
    return ((data[byte] ?? 0) << 16) | ((data[byte + 1] ?? 0) << 8) | (data[byte + 2] ?? 0);
  };
  const ground = at(box.x - 2, box.y - 2);
  for (let gap = 0; gap < box.height / 4; gap++) {
    if (difference(ground, at(box.x + gap, box.y + gap)) > EDGE) return gap;
  }
  return null;
}

/** From the first screen's buttons. A pill shows ground for about 0.15 of its height. */
export function cornerTraits({ desktop }: Survey, firstScreen: Pixels): Traits {
  const roundness = desktop.buttons
    .flatMap(({ target }) => target ?? [])
    .filter(
      (box) =>
        Math.min(box.x, box.y) >= 2 && right(box) <= firstScreen.width && bottom(box) < firstScreen.height,
    )
    .flatMap((box) => {
      const gap = cornerGap(firstScreen, box);
      return gap === null ? [] : gap / box.height;
    });
  return roundness.length > 0 ? { corners: between(median(roundness, Number), 0, 0.13) } : {};
}

/** `images` are where the capture found picture files. */
export function pictureTraits({ pictures, desktop }: Survey, images: Box[]): Traits {
  const pageArea = desktop.width * desktop.height;
  return {
    imagery: between(Math.sqrt(sum(pictures, area) / pageArea), 0, 0.55),
    heroPicture: between(sum(pictures, (box) => sharedArea(box, FIRST_SCREEN)) / area(FIRST_SCREEN), 0, 0.35),
    photographs: between(Math.sqrt(sum(images, area) / pageArea), 0.05, 0.35),
  };
}

export function layoutTraits({ desktop }: Survey, { hero, sections }: Style): Traits {
  const isCentred = hero.layout === 'centred';
  const centredBelow =
    sections.length > 0 ? share(sections, (section) => section.isCentred) : Number(isCentred);
  return {
    length: along(Math.log(desktop.height / DESKTOP.height), Math.log(1.5), Math.log(10)),
    centred: between(0.75 * Number(isCentred) + 0.25 * centredBelow, 0, 1),
    split: Number(hero.layout === 'split'),
    cards: between(
      share(sections, ({ columns }) => columns >= 3),
      0,
      0.8,
    ),
  };
}
