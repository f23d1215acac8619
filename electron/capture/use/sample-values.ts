import { findAll } from '../page/tree.ts';
import { click, enter, type Field } from './hands.ts';
import { visibleLabelOf } from './names.ts';
import { elapse } from './patience.ts';

/** Words that no page's own data is likely to hold, so that one can be found again wherever it is shown. */
const MARKERS = ['Quillon', 'Marzola', 'Tevrin', 'Oskarel', 'Brindavo', 'Halvex', 'Junivel', 'Corvath'];
let markersUsed = 0;

/** The page's clock starts on this day. */
const TODAY = '2026-01-14';
const LATER = '2026-01-21';
const COLOUR = '#b4532a';
const BY_TYPE: Record<string, string> = {
  tel: '2025550143',
  password: 'Tr1cky-passw0rd!',
  month: '2026-01',
  week: '2026-W03',
  color: COLOUR,
};
const BY_HINT: [RegExp, string][] = [
  [/phone|mobile/, '2025550143'],
  [/\bzip|postal|postcode/, '90210'],
  [/card ?number/, '4242424242424242'],
  [/mm ?\/ ?yy\b|expiry/, '12/29'],
  [/cv[cv]/, '123'],
  [/\bhex\b|#[\da-f]{6}/, COLOUR],
  [/\bjson\b/, '{"name":"Ada","tags":[1,2]}'],
];
const NUMERIC =
  /\b(amount|price|cost|qty|quantity|calories|kcal|weight|height|age|minutes|hours|rate|percent|distance|bill|budget)\b/;

/** What a later try changes, so that its result can be set against the first one's. */
export type Variation = 'none' | 'numbers' | 'choices';

export interface Sample {
  value: string;
  sort?: 'words' | 'number';
  /** The word by which it is found again. */
  marker?: string;
}

function nextMarker(): string {
  const round = Math.floor(markersUsed / MARKERS.length);
  return MARKERS[markersUsed++ % MARKERS.length] + 'a'.repeat(round);
}

export function sampleName(): Sample {
  const marker = nextMarker();
  return { value: `${marker} Park`, sort: 'words', marker };
}

function hintOf(field: Field): string {
  return [visibleLabelOf(field), field.name, field.id, field.getAttribute('placeholder')]
    .join(' ')
    .toLowerCase();
}

/** Within the field's limits, and other than what it holds. */
function numberFor(
  { value, min, max, step, placeholder, type }: HTMLInputElement,
  variation: Variation,
): Sample {
  const [low, high] = [Number(min || 0), Number(max || (type === 'range' ? 100 : Infinity))];
  const unit = Number(step) || 1;
  const now = Number(value);
  const hinted = Number(/\d+(\.\d+)?/.exec(placeholder)?.[0]) || 37;
  const far = now - low > high - now ? low + (high - low) * 0.2 : low + (high - low) * 0.8;
  const raised = now + Math.max(unit, Math.round(now / 5));
  const wanted = type === 'range' ? far : now === 0 ? hinted : raised <= high ? raised : now - unit;
  const varied = variation === 'numbers' ? wanted * 0.6 : wanted;
  const stepped = low + Math.round((Math.max(low, Math.min(high, varied)) - low) / unit) * unit;
  return { value: String(Number((stepped > high ? stepped - unit : stepped).toFixed(6))), sort: 'number' };
}

function dateFor(field: HTMLInputElement, hint: string): string {
  const usual = /birth|\bdob\b/.test(hint)
    ? '1990-05-17'
    : /\b(end|until|to|return|due|deadline)|out\b/.test(hint) || field.value.startsWith(TODAY)
      ? LATER
      : TODAY;
  const day = [field.min.slice(0, 10), usual, field.max.slice(0, 10) || '9'].sort()[1];
  return field.type === 'date' ? `${day}` : `${day}T15:00`;
}

/** What a person might put in the field. */
export function sampleFor(field: Field, variation: Variation = 'none'): Sample {
  if ('options' in field) {
    const others = [...field.options].filter(
      ({ selected, disabled, value }) => !selected && !disabled && value,
    );
    return { value: (others.at(variation === 'choices' ? -1 : 0) ?? field).value };
  }
  const input = field as HTMLInputElement;
  const { type, value, inputMode, placeholder, maxLength, minLength, pattern } = input;
  const hint = hintOf(field);
  if (/^(number|range)$/.test(type)) return numberFor(input, variation);
  if (type.startsWith('date')) return { value: dateFor(input, hint) };
  if (type === 'time') return { value: /\b(end|until|to)/.test(hint) ? '16:00' : '15:00' };
  if (/^#[\da-f]{3,8}$/i.test(value)) return { value: value === COLOUR ? '#1d5c4d' : COLOUR };
  const known = BY_TYPE[type] ?? BY_HINT.find(([words]) => words.test(hint))?.[1];
  if (known) return { value: known };
  const example = placeholder.replace(/^(e\.?g\.?|for example)[,:]? */i, '');
  const isNumeric = /^(numeric|decimal)$/.test(inputMode) || /^\W?[\d.,]+$/.test(value || example);
  if (!pattern && (isNumeric || (NUMERIC.test(hint) && !/name|title|descr|note/.test(hint))))
    return numberFor(input, variation);
  // Text with a syntax of its own is best taken from the page's example.
  if (pattern || /[{<]|,.*\n|^[\d\W]*\d[\d\W]*$/.test(value || example)) return { value: value || example };
  const marker = nextMarker().slice(0, maxLength > 0 ? maxLength : undefined);
  if (type === 'email' || /e-?mail/.test(hint))
    return { value: `${marker.toLowerCase()}@example.com`, marker };
  if (type === 'url' || /\burl\b|https?:/.test(hint))
    return { value: `https://${marker.toLowerCase()}.example.com`, marker };
  const phrase =
    type === 'textarea' ? `${marker} asked for this to be looked at before Friday` : `${marker} Park`;
  return {
    value: phrase.padEnd(Math.max(0, minLength), 'e').slice(0, maxLength > 0 ? maxLength : undefined),
    sort: 'words',
    marker,
  };
}

function needsTick(box: HTMLInputElement): boolean {
  if (box.type === 'checkbox')
    return !box.checked && (box.required || /agree|accept|terms|consent/.test(hintOf(box)));
  return !findAll<HTMLInputElement>('input:checked').some(({ name }) => name === box.name);
}

/** Fills in a form, and returns what it typed. The choices that it has made already stand, unless those are to vary. */
export async function fill(fields: Field[], variation: Variation): Promise<Sample[]> {
  const typed: Sample[] = [];
  for (const field of fields) {
    if (/^(checkbox|radio)$/.test(field.type)) {
      if (needsTick(field as HTMLInputElement)) click(field);
    } else if (
      !field.value ||
      /^(text|textarea|number|email)$/.test(field.type) ||
      ('options' in field && variation === 'choices')
    ) {
      const sample = sampleFor(field, variation);
      enter(field, sample.value);
      typed.push(sample);
    }
    await elapse(0);
  }
  return typed;
}

export function sampleTable(): File {
  const rows = ['Month,Sales,Costs', 'Jan,120,80', 'Feb,150,95', 'Mar,90,70', 'Apr,180,110'];
  return new File([rows.join('\n')], 'sample.csv', { type: 'text/csv', lastModified: 0 });
}
