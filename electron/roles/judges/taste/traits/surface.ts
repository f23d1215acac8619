import type { Traits } from '../../../../../contract/traits.ts';
import { difference } from '../../measured/survey/grid.ts';
import { impressionOf, type Samples } from './samples.ts';
import { along, between } from './scale.ts';

/** Changes of colour, summed over the channels. */
const FAINT = 9;
const CLEAR = 30;
const STARK = 330;
/** At the edge that casts a shadow, and from one sample to the next within it. */
const SHADOW = { edge: 15, least: 3, most: 60 };
/** In samples: the stretch over which a gradient is looked for, and the shortest outline. */
const STRETCH = 8;
const SHORTEST_LINE = 14;

/** The share of places where the colour drifts one way over three stretches, with no edge in them. */
function gradientShare({ colours: samples, width }: Samples): number {
  const drifts = (start: number, step: number): boolean => {
    const at = (index: number): number => samples[start + index * step] ?? -1;
    for (let index = 0; index < 3 * STRETCH; index++) {
      if (at(index + 1) < 0 || difference(at(index), at(index + 1)) > FAINT) return false;
    }
    const changes = (part: number): boolean => difference(at(part * STRETCH), at((part + 1) * STRETCH)) >= 2;
    return difference(at(0), at(3 * STRETCH)) > FAINT && [0, 1, 2].every(changes);
  };
  let [found, tried] = [0, 0];
  for (let row = 0; row * width < samples.length; row += STRETCH) {
    for (let x = 0; x < width - 3 * STRETCH; x += STRETCH, tried++) {
      if (drifts(row * width + x, 1) || drifts(row * width + x, width)) found++;
    }
  }
  return found / (tried || 1);
}

/** The share of the page that is plain for a stretch in every direction. */
function emptyShare({ colours: samples, width }: Samples): number {
  let [empty, tried] = [0, 0];
  const isPlain = (corner: number): boolean => {
    for (let y = 0; y < STRETCH; y++) {
      for (let x = 0; x < STRETCH; x++) {
        if (difference(samples[corner] as number, samples[corner + y * width + x] as number) > CLEAR)
          return false;
      }
    }
    return true;
  };
  for (let row = 0; (row + STRETCH) * width <= samples.length; row += STRETCH) {
    for (let x = 0; x + STRETCH <= width; x += STRETCH, tried++) empty += Number(isPlain(row * width + x));
  }
  return empty / (tried || 1);
}

/** How much the colour changes from one sample to the next. Small print, texture and photographs raise it, and large shapes do not. */
function roughness({ colours: samples, width }: Samples): number {
  let total = 0;
  for (let index = width; index < samples.length; index++) {
    const here = samples[index] as number;
    total += Math.sqrt(
      difference(here, samples[index - 1] as number) + difference(here, samples[index - width] as number),
    );
  }
  return total / samples.length;
}

/** The share of samples that lie on a level line. `isOn` may look from one row above a sample to three below. */
function lineShare(
  { colours: samples, width }: Samples,
  isOn: (at: (rows: number) => number) => boolean,
): number {
  let [total, run, index] = [0, 0, width];
  const at = (rows: number): number => samples[index + rows * width] as number;
  for (; index < samples.length - 3 * width; index++) {
    run = isOn(at) ? run + 1 : 0;
    if (run >= SHORTEST_LINE) total += run === SHORTEST_LINE ? run : 1;
  }
  return total / samples.length;
}

/** Thin lines that stand out starkly on both sides. */
function outlineShare(samples: Samples): number {
  return lineShare(samples, (at) => {
    const isStark = (rows: number): boolean => difference(at(0), at(rows)) > STARK;
    return isStark(-1) && (isStark(1) || isStark(2));
  });
}

/** Edges under which the ground starts darker and gently lightens. */
function shadowShare(samples: Samples): number {
  return lineShare(samples, (at) => {
    if (difference(at(-1), at(0)) < SHADOW.edge) return false;
    const lightens = (row: number): number => difference(at(row + 1), 0) - difference(at(row), 0);
    const [first, second] = [lightens(0), lightens(1)];
    return (
      Math.min(first, second) >= SHADOW.least &&
      Math.max(first, second) < SHADOW.most &&
      lightens(2) >= 0 &&
      first + second > FAINT
    );
  });
}

export function surfaceTraits(samples: Samples): Traits {
  return {
    gradients: between(Math.sqrt(impressionOf(samples, gradientShare)), 0.05, 0.65),
    density: along(impressionOf(samples, emptyShare), 0.85, 0.4),
    detail: along(impressionOf(samples, roughness), 0.8, 4.8),
    shadows: between(Math.sqrt(impressionOf(samples, shadowShare)), 0.01, 0.16),
    outlines: between(Math.sqrt(outlineShare(samples)), 0, 0.07),
  };
}
