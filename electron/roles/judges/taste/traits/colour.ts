import type { Traits } from '../../../../../contract/traits.ts';
import { CELL, unpack } from '../../measured/survey/grid.ts';
import { distance, hueGap, type Palette, type Tone, toneOf } from '../../measured/survey/palette.ts';
import { DESKTOP } from '../../measured/survey/screens.ts';
import { share, sum } from '../../measured/survey/tally.ts';
import { firstScreenOf, type Samples } from './samples.ts';
import { along, between, impression } from './scale.ts';

const ROWS_PER_SCREEN = Math.round(DESKTOP.height / CELL);
/** The hue of cream and amber, in OKLCH. */
const WARMEST = 70;

type Family = readonly [middle: number, reach: number];
/** Each family of accents, by its middle hue and how far it reaches to either side. */
const FAMILIES: Record<string, Family> = {
  warmAccent: [55, 55],
  greenAccent: [160, 50],
  blueAccent: [245, 35],
  violetAccent: [320, 40],
};
/** The border between two families is soft, over this many degrees. */
const BLEND = 20;

/** About this many samples are enough to find a button. */
const ENOUGH = 5000;
/** Past this chroma, a ground is hardly warmer or cooler for being stronger. */
const TINTED = 0.02;
/** Below this chroma, a colour has no hue that can be seen. */
const GREY = 0.006;
/** The least chroma that reads as a colour, and not as a tint. */
const COLOURED = 0.06;
/** The part of a screen that a small button fills. */
const BUTTON = 0.003;
/** Hues within so many degrees read as one, which counts in full once it fills this part of a screen. */
const ONE_HUE = { degrees: 30, fills: 0.01 };

const mean = (tones: Tone[], value: (tone: Tone) => number): number => sum(tones, value) / tones.length;

function tonesOf({ colours }: Samples): Tone[] {
  // A stride that shares no factor with the width falls on every column in turn.
  const stride = 7 + 30 * Math.floor(colours.length / ENOUGH / 30);
  return Array.from({ length: Math.ceil(colours.length / stride) }, (_, index) =>
    toneOf(unpack(colours[index * stride] as number)),
  );
}

/** The chroma of the strongest colour that fills as much as a button. */
function strongestChroma(tones: Tone[]): number {
  const strongest = Float32Array.from(tones, ({ chroma }) => chroma)
    .sort()
    .subarray(-Math.ceil(tones.length * BUTTON));
  return sum([...strongest], Number) / strongest.length;
}

/** How many hues there are. It slides round the circle, so that no hue is cut in two. */
function hueCount(tones: Tone[]): number {
  const coloured = tones.filter(({ chroma }) => chroma > COLOURED);
  const middles = Array.from({ length: 36 }, (_, step) => 10 * step);
  const presence = (middle: number): number => {
    const near = sum(coloured, (tone) => Number(hueGap(tone.hue, middle) < ONE_HUE.degrees / 2));
    return Math.sqrt(Math.min(1, near / tones.length / ONE_HUE.fills));
  };
  return (sum(middles, presence) * 10) / ONE_HUE.degrees;
}

function belonging([middle, reach]: Family, tone: Tone): number {
  return between(hueGap(tone.hue, middle), reach + BLEND / 2, reach - BLEND / 2);
}

function accentShare({ accents }: Palette, family: Family): number {
  const weight = ({ area }: { area: number }): number => Math.sqrt(area);
  const part =
    sum(accents, (accent) => weight(accent) * belonging(family, accent)) / (sum(accents, weight) || 1);
  return between(part, 0, 0.8);
}

export function colourTraits(samples: Samples, palette: Palette): Traits {
  const { rows, ground } = palette;
  const [first, whole] = [tonesOf(firstScreenOf(samples)), tonesOf(samples)];
  const seen = (measure: (tones: Tone[]) => number): number => impression(measure(first), measure(whole));
  const ofAll = (value: (tone: Tone) => number): number => seen((tones) => mean(tones, value));
  const ofGround = (value: (tone: Tone) => number): number =>
    impression(mean(rows.slice(0, ROWS_PER_SCREEN), value), mean(rows, value));
  const warmth = ({ chroma, hue }: Tone): number => chroma * Math.cos(((hue - WARMEST) * Math.PI) / 180);
  // A family counts by its part among the accents, and by how much of the page it colours.
  const presence = (family: Family): number => {
    const chroma = ofAll((tone) => Math.max(0, tone.chroma - GREY) * belonging(family, tone));
    const amount = Math.tanh(Math.sqrt(chroma) / 0.12);
    return between(0.4 * accentShare(palette, family) + 0.6 * amount, 0, 1);
  };
  return {
    darkness: between(
      ofAll((tone) => tone.lightness),
      0.99,
      0.17,
    ),
    warmth: between(Math.tanh((ofGround(warmth) + ofAll(warmth)) / 2 / TINTED), -1, 1),
    tint: along(Math.sqrt(ofGround((tone) => tone.chroma)), 0.02, 0.3),
    colourfulness: along(Math.sqrt(ofAll((tone) => tone.chroma)), 0.05, 0.3),
    vividness: between(seen(strongestChroma), 0.04, 0.26),
    accents: between(seen(hueCount), 0.5, 5),
    ...Object.fromEntries(Object.entries(FAMILIES).map(([id, family]) => [id, presence(family)])),
    // One screen cannot show how a page goes on.
    ...(rows.length > 1.5 * ROWS_PER_SCREEN && {
      bands: between(
        share(rows, (tone) => distance(tone, ground) > 0.12),
        0,
        0.35,
      ),
    }),
  };
}
