import { coverOf, mainView } from '../../../../../contract/capture.ts';
import { InputError } from '../../../../../contract/errors.ts';
import type { JudgedPage } from '../../../../../contract/roles.ts';
import type { Traits } from '../../../../../contract/traits.ts';
import { decode, decodeAny, sizeOf } from '../../../../imaging/images.ts';
import { builtinJudge } from '../../measured/judge.ts';
import { overallMark } from '../../measured/overall.ts';
import { readGrid, STEP } from '../../measured/survey/grid.ts';
import { readPalette } from '../../measured/survey/palette.ts';
import { DESKTOP } from '../../measured/survey/screens.ts';
import { styleOf } from '../../measured/survey/style.ts';
import { type Survey, surveyPage } from '../../measured/survey/survey.ts';
import { colourTraits } from './colour.ts';
import { headlineTraits } from './headline.ts';
import { inkTraits } from './ink.ts';
import { cornerTraits, layoutTraits, pictureTraits } from './layout.ts';
import { samplesOf } from './samples.ts';
import { between } from './scale.ts';
import { surfaceTraits } from './surface.ts';
import { typeTraits } from './type.ts';

/** Of this folder's code. A test fails when that changes, and gives the new value. */
export const SOURCE_HASH = 'f6e67e84';
/** Names the way of measuring, so that traits which were kept for a page are measured again when it changes. */
export const TRAITS_VERSION = `${builtinJudge.identity.version}.${SOURCE_HASH}`;

const SAMPLES_ACROSS = DESKTOP.width / STEP;
/** As ratios of a screenshot's sides. A whole page on a phone can be 40 times as tall as it is wide. */
const TALLEST = 50;
const WIDEST = 12;

/** Of a page captured on the built-in judge's screens. Pass its survey if there is one already. */
export async function traitsOfPage(page: JudgedPage, surveyed?: Survey): Promise<Traits> {
  const survey = surveyed ?? (await surveyPage(page));
  const [view, cover] = [mainView(page.views), coverOf(page.shots) as Uint8Array];
  const [style, firstScreen, pixels] = await Promise.all([
    styleOf(view, cover),
    decode(cover, view.width),
    decode(page.shots.full, SAMPLES_ACROSS),
  ]);
  const samples = samplesOf(pixels);
  const images = (view.pictures ?? []).filter(({ kind }) => kind === 'image').map(({ box }) => box);
  return {
    ...colourTraits(samples, survey.palette),
    ...surfaceTraits(samples),
    ...pictureTraits(survey, images),
    ...typeTraits(survey.desktop),
    ...inkTraits(firstScreen, survey.desktop.headline?.lines ?? []),
    ...(style && layoutTraits(survey, style)),
    ...cornerTraits(survey, firstScreen),
    polish: between(overallMark(survey), 2.5, 8),
  };
}

/** Of a PNG, JPEG or WebP screenshot: those that pixels can tell. */
export async function traitsOfPicture(picture: Uint8Array, name = 'The picture'): Promise<Traits> {
  const { width, height } = await sizeOf(picture).catch(() => {
    throw new InputError(`${name} cannot be read as a PNG, JPEG or WebP picture.`);
  });
  if (height > width * TALLEST || width > height * WIDEST)
    throw new InputError(
      `${name} is ${width} × ${height} pixels, which is too narrow a strip to show a page.`,
    );
  const pixels = await decodeAny(picture, SAMPLES_ACROSS, STEP);
  const firstScreen = await decodeAny(picture, DESKTOP.width, 1, DESKTOP.height);
  const [samples, grid] = [samplesOf(pixels), await readGrid(pixels, [])];
  return {
    ...colourTraits(samples, readPalette(grid, [], [])),
    ...surfaceTraits(samples),
    ...headlineTraits(firstScreen, DESKTOP.width / width),
  };
}
