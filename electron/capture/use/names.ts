import { quoted } from '../../gates/wording.ts';
import { nameOf } from '../page/tree.ts';
import type { Field } from './hands.ts';
import { tidy } from './sight.ts';

export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** The name that its markup gives a control, apart from its own words and its placeholder. */
export function labelOf(control: Element): string {
  const sources = [...(control.ariaLabelledByElements ?? []), ...((control as Field).labels ?? [])];
  return tidy(
    control.ariaLabel ||
      sources
        .map(({ textContent }) =>
          textContent.replace(control.matches('select') ? control.textContent : '', ''),
        )
        .join(' ') ||
      control.getAttribute('title') ||
      '',
  );
}

/** A label that only stands beside its field names it for the eye, though not for a screen reader. */
export function visibleLabelOf(field: Element): string {
  // A field is often wrapped with an icon or a unit.
  const beside = [field, field.parentElement]
    .map((each) => each?.previousElementSibling as HTMLLabelElement | null)
    .find((each) => each?.matches('label') && !each.control);
  return labelOf(field) || tidy(beside?.textContent ?? '');
}

/** What a person would call it, which may be only a sign such as "+". */
export function wordsOf(control: Element): string {
  if (control.matches('input:is([type="submit"], [type="button"])'))
    return (control as Field).value || 'Submit';
  if (control.matches('input, textarea, select, [role="combobox"]'))
    return visibleLabelOf(control) || (control.getAttribute('placeholder') ?? '');
  // biome-ignore lint/performance/useDomNodeTextContent: only the rendered words will do
  const own = tidy((control as HTMLElement).innerText ?? control.textContent);
  const picture = control.querySelector('[alt], [aria-label], title');
  const ofPicture = picture && (picture.getAttribute('alt') ?? picture.ariaLabel ?? picture.textContent);
  return hasWords(own) ? own : labelOf(control) || ofPicture || own;
}

/** For messages. */
export function calledBy(control: Element): string {
  if (control.matches('canvas')) return 'The canvas';
  const words = wordsOf(control) || control.id;
  return words ? quoted(words, 40) : nameOf(control);
}

// What a control's words say that it does. They are English; other languages go by looks and markup.

const anyOf = (words: string): RegExp => new RegExp(`\\b(?:${words})\\b`, 'i');

/** It makes an entry, which should then be seen. */
export const ADDS = /^\W*(?:quick )?(?:add|create|new|log|post|record|insert|publish)\b|^[+＋➕]/i;
const SUMS = 'calculate|compute|convert|split|estimate';
export const COMPUTES = anyOf(SUMS);
export const WORKS_OUT = anyOf(`${SUMS}|generate|render|update|apply|check|run|format|analy[sz]e|draw|plot`);
export const GOES_ON = anyOf('next|continue|proceed|review');
export const ACTS = anyOf(
  'save|submit|send|start|begin|vote|book|reserve|register|sign up|join|order|request|confirm|done|finish|ok|go|play|roll|spin|flip|simulate',
);
/** It has nothing to do until there is something to undo, or is tried last because it takes something away. */
export const TAKES_BACK =
  /\b(?:reset|clear|undo|redo|cancel|close|dismiss|pause|stop|today|back|prev(?:ious)?|refresh|restart|discard)\b|^[×✕✖x]$/i;
export const REMOVES = /\b(?:delete|remove|archive)\b|🗑/i;
/** Its result lies outside the page. */
export const LEAVES = anyOf(
  'export|download|import|upload|browse|choose (?:a )?file|print|copy|share|png|svg|pdf|jpe?g|as image|sound|beep|mute|full ?screen|notifications?|(?:log|sign) ?(?:in|out)|search',
);
export const HOUSEKEEPING = anyOf('theme|dark|light|help|about|settings|menu|shortcuts|sample|demo|example');
export const FINDS = /search|filter|\bfind\b/i;
export const DISMISSES =
  /\b(?:close|skip|dismiss|got it|ok(?:ay)?|start(?:ed)?|continue|accept|go)\b|^[×✕✖]$/i;
