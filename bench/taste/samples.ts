import { type CaptureResult, coverOf, mainView } from '../../contract/capture.ts';
import type { Traits } from '../../contract/traits.ts';
import { decode } from '../../electron/imaging/images.ts';
import { surveyPage } from '../../electron/roles/judges/measured/survey/survey.ts';
import { sum } from '../../electron/roles/judges/measured/survey/tally.ts';
import { craftShare } from '../../electron/roles/judges/taste/judge.ts';
import { traitsOfPage, traitsOfPicture } from '../../electron/roles/judges/taste/traits/measure.ts';

/** Read from the first screen's pixels and the source, with none of the code that measures traits. */
export type Facts = Record<
  | 'brightness'
  | 'saturation'
  | 'redness'
  | 'greenness'
  | 'bytes'
  | 'largestText'
  | 'letters'
  | 'height'
  | 'gradients'
  | 'contrast'
  | 'blueness'
  | 'hues'
  | 'commonestColour'
  | 'shadows'
  | 'largestWeight',
  number
>;

export interface Sample {
  id: string;
  traits: Traits;
  /** Of a screenshot of its first screen. */
  pictureTraits: Traits;
  craft: number;
  facts: Facts;
}

/** Null if the page did not render. */
export async function sampleOf(
  id: string,
  html: string,
  { capture: { views }, shots }: CaptureResult,
): Promise<Sample | null> {
  if (!views || !shots) return null;
  const cover = coverOf(shots) as Uint8Array;
  const survey = await surveyPage({ shots, views });
  const { data } = await decode(cover, 96);
  const pixels = Array.from({ length: data.length / 3 }, (_, at) => [...data.subarray(3 * at, 3 * at + 3)]);
  const mean = (value: (rgb: number[]) => number): number => sum(pixels, value) / pixels.length;
  const brightness = mean((rgb) => sum(rgb, Number) / 3);
  const coarse = [...Map.groupBy(pixels, (rgb) => rgb.map((channel) => channel >> 4).join()).values()];
  const saturation = (rgb: number[]): number => Math.max(...rgb) - Math.min(...rgb);
  const largest = mainView(views).text.toSorted((a, b) => b.fontSize - a.fontSize)[0];
  return {
    id,
    traits: await traitsOfPage({ shots, views }, survey),
    pictureTraits: await traitsOfPicture(cover),
    craft: craftShare(survey),
    facts: {
      brightness,
      saturation: mean(saturation),
      redness: mean(([red = 0, , blue = 0]) => red - blue),
      greenness: mean(([red = 0, green = 0, blue = 0]) => green - (red + blue) / 2),
      bytes: cover.length,
      largestText: largest?.fontSize ?? 0,
      letters: sum(mainView(views).text, ({ text }) => text.length),
      height: mainView(views).height,
      gradients: html.match(/gradient/g)?.length ?? 0,
      contrast: Math.sqrt(mean((rgb) => (sum(rgb, Number) / 3 - brightness) ** 2)),
      blueness: mean(([red = 0, green = 0, blue = 0]) => blue - (red + green) / 2),
      hues: coarse.filter(([rgb = []]) => saturation(rgb) > 60).length,
      commonestColour: Math.max(...coarse.map(({ length }) => length)),
      shadows: html.match(/shadow/g)?.length ?? 0,
      largestWeight: largest?.fontWeight ?? 0,
    },
  };
}
