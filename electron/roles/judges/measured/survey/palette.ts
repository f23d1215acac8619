import { convertRgbToOklab } from 'culori/fn';
import type { Box, Rgb } from '../../../../../contract/capture.ts';
import { area, bottom, right } from '../../../../gates/geometry.ts';
import { CELL, type Grid, unpack } from './grid.ts';
import { median, most, share, sum } from './tally.ts';
import { byLength, reach, type Text } from './text.ts';

/** A colour in OKLCH, where equal steps look equal: lightness 0 to 1, chroma 0 to about 0.3, hue in degrees. */
export interface Tone {
  rgb: Rgb;
  lightness: number;
  chroma: number;
  hue: number;
}

/** A colour and the page area that it covers, in square pixels. */
export interface Swatch extends Tone {
  area: number;
}

export interface Palette {
  /** The background of each row of cells. */
  rows: Tone[];
  /** The commonest of those. */
  ground: Tone;
  /** The hues of the interface, outside pictures, largest first. */
  accents: Swatch[];
  /** The part of the page filled with colour, and with vivid colour. */
  coloured: number;
  vivid: number;
  /** The hues that glare, largest first. */
  neons: Swatch[];
  /** The part of the page that they fill. */
  glare: number;
  /** How colours fight, if they do. */
  clash: string | undefined;
}

/** Drops the low bits of each channel, in which JPEG leaves noise. */
const COARSE = 0xf8f8f8;
const COLOURED = 0.045;
const DEEP_COLOURED = 0.028;
const ACCENT = 0.06;
const VIVID = 0.16;
/** Hues this close read as shades of one. */
const SAME_HUE = 32;

export function toneOf(rgb: Rgb): Tone {
  const { l, a, b } = convertRgbToOklab({ r: rgb[0] / 255, g: rgb[1] / 255, b: rgb[2] / 255 });
  return {
    rgb,
    lightness: l,
    chroma: Math.hypot(a, b),
    hue: ((Math.atan2(b, a) * 180) / Math.PI + 360) % 360,
  };
}

/** In degrees, the short way round. */
export const hueGap = (a: number, b: number): number => 180 - Math.abs(Math.abs(a - b) - 180);

/** 0.02 is just noticeable; black to white is 1. */
export function distance(a: Tone, b: Tone): number {
  const turn = 2 * Math.sqrt(a.chroma * b.chroma) * Math.sin((hueGap(a.hue, b.hue) * Math.PI) / 360);
  return Math.hypot(a.lightness - b.lightness, a.chroma - b.chroma, turn);
}

export function hex({ rgb }: Tone): string {
  return `#${Buffer.from(rgb).toString('hex')}`;
}

/** Nearly equal colours are counted as the first one seen. */
function swatches(colours: Iterable<number>): Swatch[] {
  const bins = new Map<number, Swatch>();
  for (const colour of colours) {
    if (colour < 0) continue;
    const bin = bins.get(colour & COARSE);
    if (bin) bin.area += CELL * CELL;
    else bins.set(colour & COARSE, { ...toneOf(unpack(colour)), area: CELL * CELL });
  }
  return [...bins.values()];
}

const byArea = (swatch: Swatch): number => swatch.area;

function hues(all: Swatch[]): Swatch[] {
  const families: Swatch[] = [];
  for (const swatch of all.toSorted((a, b) => b.area - a.area)) {
    const family = families.find((known) => hueGap(known.hue, swatch.hue) <= SAME_HUE);
    if (family) family.area += swatch.area;
    else families.push({ ...swatch });
  }
  return families.sort((a, b) => b.area - a.area);
}

/** Each row's median colour, which is its background unless one panel fills most of it. */
function rowColours({ colours, columns, rows }: Grid): number[] {
  let previous = 0xffffff;
  return Array.from({ length: rows }, (_, row) => {
    const cells = colours.slice(row * columns, (row + 1) * columns).sort();
    const text = cells.lastIndexOf(-1) + 1;
    previous = cells[(text + columns) >> 1] ?? previous;
    return previous;
  });
}

function groundOf(rows: number[]): Tone {
  const commonest =
    most([...Map.groupBy(rows, (colour) => colour & COARSE).values()], ({ length }) => length) ?? [];
  return toneOf(unpack(median(commonest, (colour) => colour)));
}

function outsidePictures({ colours, columns }: Grid, pictures: Box[]): Int32Array {
  const rest = colours.slice();
  for (const box of pictures) {
    for (let row = box.y / CELL; row < bottom(box) / CELL; row++) {
      rest.fill(-1, row * columns + box.x / CELL, row * columns + right(box) / CELL);
    }
  }
  return rest;
}

/** The cast of the usual greys and slates, which a page gets without choosing. */
export const isCool = ({ hue }: Tone): boolean => hue >= 230 && hue <= 295;

/** A deep colour, such as forest green, has little chroma and is colour all the same. */
function isColoured(tone: Tone): boolean {
  const isDeep = tone.lightness > 0.2 && tone.lightness < 0.4 && !isCool(tone);
  return tone.chroma >= (isDeep ? DEEP_COLOURED : COLOURED);
}

/** As saturated as a screen can show, and light enough to glow: acid green, cyan, hot pink, pure yellow. */
function isNeon({ rgb, chroma, lightness, hue }: Tone): boolean {
  const isPure = Math.max(...rgb) >= 235 && Math.min(...rgb) <= 90;
  const isPink = hue > 330 || hue < 12;
  return (chroma >= (isPink ? 0.225 : 0.25) && lightness >= 0.6) || (isPure && lightness >= 0.82);
}

function findClash(accents: Swatch[], neons: Swatch[], texts: Text[], pageArea: number): string | undefined {
  const vibrating = share(
    texts,
    (text) => {
      const [ink, paper] = [toneOf(text.color), toneOf(text.background)];
      return Math.min(ink.chroma, paper.chroma) >= 0.12 && hueGap(ink.hue, paper.hue) > 60;
    },
    byLength,
  );
  if (vibrating > 0.1) return `${Math.round(vibrating * 100)}% of the text is one vivid hue on another`;
  if (neons.length >= 3 || neons.filter((hue) => hue.area > pageArea * 0.015).length >= 2)
    return `${neons.length} neon hues compete (${neons.map(hex).join(', ')})`;
  const loud = hues(accents.filter((swatch) => swatch.chroma >= VIVID)).filter(
    (hue) => hue.area > pageArea * 0.08,
  );
  return loud.length >= 3 ? `${loud.length} vivid hues each fill a large area` : undefined;
}

export function readPalette(grid: Grid, texts: Text[], pictures: Box[]): Palette {
  const fills = swatches(grid.colours);
  const pageArea = grid.colours.length * CELL * CELL;
  const rows = rowColours(grid);
  const ground = groundOf(rows);
  // A faint cast in the ground, such as navy, is not the use of a colour.
  const isDeliberate = (tone: Tone): boolean => tone.chroma >= 0.08 || distance(tone, ground) > 0.07;
  // Nor is a dim glow an accent.
  const standsOut = (tone: Tone): boolean => tone.chroma >= 0.12 || distance(tone, ground) > 0.15;
  const marks = texts.map((text) =>
    text.kind === 'button'
      ? { ...toneOf(text.background), area: area(reach(text)) }
      : { ...toneOf(text.color), area: sum(text.lines, area) / 2 },
  );
  const accents = [...swatches(outsidePictures(grid, pictures)), ...marks].filter(
    (swatch) => swatch.chroma >= ACCENT && standsOut(swatch),
  );
  // A hue counts when it covers a button's worth and is not lost beside the others.
  const noticeable = Math.max(1500, Math.min(sum(accents, byArea) * 0.04, 20_000));
  const glaring = [...fills, ...marks].filter(isNeon);
  const neons = hues(glaring).filter((hue) => hue.area >= pageArea * 0.002);
  return {
    rows: rows.map((colour) => toneOf(unpack(colour))),
    ground,
    accents: hues(accents).filter((hue) => hue.area >= noticeable),
    coloured: share(fills, (swatch) => isColoured(swatch) && isDeliberate(swatch), byArea),
    vivid: share(fills, ({ chroma }) => chroma >= VIVID, byArea),
    neons,
    glare: sum(glaring, byArea) / pageArea,
    clash: findClash(accents, neons, texts, pageArea),
  };
}
