// Which controls a page has, and which fields go with which button. Many forms have no <form>.
import { area } from '../../gates/geometry.ts';
import { parseColour } from '../page/colour.ts';
import { boxOf, drawnParent, findAll, lineage, styleOf } from '../page/tree.ts';
import { type Field, faceOf, holds } from './hands.ts';
import {
  ACTS,
  ADDS,
  FINDS,
  GOES_ON,
  HOUSEKEEPING,
  LEAVES,
  REMOVES,
  TAKES_BACK,
  WORKS_OUT,
  wordsOf,
} from './names.ts';
import { isOnView } from './sight.ts';

const BUTTON =
  'button, input:is([type="submit"], [type="button"]), a:is([href^="#"], [href^="javascript:"]), [role="button"], [role="tab"], [role="switch"], [role="checkbox"], [role="radio"]';
const FIELD =
  'textarea, select, input:not([type="submit"], [type="button"], [type="reset"], [type="image"], [type="hidden"], [type="file"])';
/** A drop-down list that is drawn by the page. */
export const DROP_DOWN = ':not(input, select):is([role="combobox"], [aria-haspopup="listbox"])';
const CHOSEN = /^(checkbox|radio|range|color|select-one|select-multiple)$/;
/** How far out from a field its button is looked for. */
const MOST_LEVELS = 5;

export function fieldsOnView(): Field[] {
  return findAll<Field>(FIELD).filter(
    (field) => !field.matches(':disabled, [readonly]') && isOnView(faceOf(field)),
  );
}

/** It shows a hand, and so asks to be pressed, though its markup does not say so. */
function isMakeshiftButton(element: Element): boolean {
  const parent = drawnParent(element);
  return (
    styleOf(element).cursor === 'pointer' &&
    parent !== null &&
    styleOf(parent).cursor !== 'pointer' &&
    !element.closest(`${BUTTON}, ${FIELD}, a, label, summary, input`) &&
    !element.querySelector(`${BUTTON}, input, a`)
  );
}

/** The browser follows a link to a part of the page by itself. */
function isSectionLink(element: Element): boolean {
  const part = element.matches('a') && document.getElementById((element as HTMLAnchorElement).hash.slice(1));
  return Boolean(part && isOnView(part));
}

export function buttonsOnView(): Element[] {
  return findAll('body *').filter(
    (element) =>
      (element.matches(BUTTON) || isMakeshiftButton(element)) &&
      !element.matches(DROP_DOWN) &&
      isOnView(element) &&
      !isSectionLink(element) &&
      area(boxOf(element)) > 16,
  );
}

/** Other views, or a list that may go on, where something could be without showing here. */
export function hasMoreToShow(): boolean {
  const rows = Map.groupBy(buttonsOnView(), ({ parentElement }) => parentElement).values();
  return (
    findAll('nav, [role="tab"], :is(tr, li):nth-child(5)').some(isOnView) ||
    rows.some((row) => row.length > 2)
  );
}

export function isSearch(field: Field): boolean {
  return (
    field.type === 'search' ||
    (field.type === 'text' &&
      FINDS.test(`${wordsOf(field)} ${field.getAttribute('placeholder')} ${field.id}`))
  );
}

export const isTyped = (field: Field): boolean => !CHOSEN.test(field.type) && !isSearch(field);

/** It is filled with a colour that sets it apart from what it lies on. */
export function standsOut(button: Element): boolean {
  const fills = lineage(button).map((each) => parseColour(styleOf(each).backgroundColor));
  const own = fills.next().value;
  const ground = fills.find(({ alpha }) => alpha > 0.5)?.rgb ?? [255, 255, 255];
  const gradient = styleOf(button).backgroundImage.match(/(?:rgba?|oklch|oklab|color)\([^()]*\)/g) ?? [];
  return [own, ...gradient.map(parseColour)].some((fill) =>
    fill?.rgb.some((level, channel) => Math.abs(level - (ground[channel] ?? 0)) * fill.alpha > 70),
  );
}

export function isSideshow(words: string): boolean {
  return [TAKES_BACK, REMOVES, LEAVES, HOUSEKEEPING].some((pattern) => pattern.test(words));
}

/** How much a button looks like the one that gets something done. 0 if not at all. */
export function purposeOf(button: Element): number {
  const words = wordsOf(button);
  if (words.length > 40 || (isSideshow(words) && !/^\W*(add|create)\b/i.test(words))) return 0;
  const { form, type } = button as HTMLButtonElement;
  const hasVerb = [ADDS, ACTS, WORKS_OUT, GOES_ON].some((verb) => verb.test(words));
  return 2 * Number(hasVerb) + Number(standsOut(button)) + 2 * Number(Boolean(form) && type === 'submit');
}

/** The button that sends a field: the likeliest of those nearest to it. */
export function senderOf(field: Field, buttons: Element[]): Element | undefined {
  const boxes = [...lineage(field).drop(1).take(MOST_LEVELS)];
  // Beside a number, a plus sign only steps it.
  const isStepper = (button: Element): boolean => field.type === 'number' && wordsOf(button).length < 2;
  const follows = (button: Element): boolean =>
    Boolean(field.compareDocumentPosition(button) & Node.DOCUMENT_POSITION_FOLLOWING);
  for (const box of field.form ? [field.form] : boxes) {
    const scored = buttons
      .filter((button) => {
        // A button whose form has fields sends those, and no others.
        const { form } = button as HTMLButtonElement;
        return (form && form === field.form) || (!form?.querySelector(FIELD) && holds(box, button));
      })
      .filter((button) => !isStepper(button) && (follows(button) || boxes.indexOf(box) < 3))
      .map((button) => ({ button, score: purposeOf(button) }))
      .filter(({ score }) => score > 0);
    const [best] = scored.sort((a, b) => b.score - a.score);
    if (best) return best.button;
  }
  return undefined;
}

/** Each button that sends something, with its fields. A choice belongs to the form that it lies in. */
export function formsAmong(fields: Field[], buttons: Element[]): Map<Element, Field[]> {
  const senders = buttons.filter((button) => purposeOf(button) > 0);
  const needsSending = (field: Field): boolean =>
    isTyped(field) || field.type === 'radio' || (field.form !== null && !isSearch(field));
  const forms = new Map<Element, Field[]>();
  for (const [sender, own] of Map.groupBy(fields.filter(needsSending), (field) => senderOf(field, senders))) {
    if (!sender) continue;
    const box = lineage(sender).find((each) => own.every((field) => holds(each, field)));
    forms.set(
      sender,
      fields.filter(
        (field) =>
          own.includes(field) || (!needsSending(field) && !isSearch(field) && box && holds(box, field)),
      ),
    );
  }
  return forms;
}
