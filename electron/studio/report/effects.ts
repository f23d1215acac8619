import { exampleCaptions, shareWords } from '../../../contract/effect-words.ts';
import type { EffectExample, ShownEffect, TitledEffect } from '../../../contract/views.ts';
import { html, type Markup } from '../../base/markup.ts';
import { picture, type ReadShot } from './pictures.ts';

const PICTURE_WIDTH = 480;

/** The items that a rule moved. */
export function effectsList(effects: TitledEffect[]): Markup | null {
  if (effects.length === 0) return null;
  const rows = effects.map(
    ({ title, change }) =>
      html`<li><span class="${change > 0 ? 'good' : 'bad'}">${shareWords(change)} of pages</span> ${title}</li>`,
  );
  return html`<ul class="effects">${rows}</ul>`;
}

/** The list, and the pairs that show the largest gain and the largest harm. */
export async function effectsMarkup(effects: ShownEffect[], read: ReadShot): Promise<Markup> {
  const pictured = [
    effects.find(({ change, example }) => change > 0 && example),
    effects.findLast(({ change, example }) => change < 0 && example),
  ];
  const pairs = pictured.map(async (effect) => effect?.example && pair(effect, effect.example, read));
  return html`${effectsList(effects)}${await Promise.all(pairs)}`;
}

async function pair(effect: ShownEffect, example: EffectExample, read: ReadShot): Promise<Markup> {
  const figure = async ({ page, evidence }: EffectExample['withRule'], caption: string): Promise<Markup> =>
    html`<figure>${await picture(page, caption, PICTURE_WIDTH, read)}<figcaption><b>${caption} “${effect.title}”.</b> ${evidence}</figcaption></figure>`;
  const [withRule, withoutRule] = exampleCaptions(effect);
  return html`<div class="pair example">${await figure(example.withRule, withRule)}${await figure(example.withoutRule, withoutRule)}</div>`;
}
