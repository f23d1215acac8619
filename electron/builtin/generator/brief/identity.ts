import { shortened } from '../words.ts';
import type { Sentence } from './sentences.ts';

const QUOTED =
  /(?:^|[\s(])['‘](.{1,60}?)['’](?=[\s,.;:)]|$)|["“«„]\s?(.{1,60}?)\s?["”»“]|[「『](.{1,30}?)[」』]/u;
const PROPER = String.raw`([\p{Lu}\d][\p{L}\d'’.-]*(?: (?:& |of |the )?\p{Lu}[\p{L}\d'’.-]*){0,4})`;
const NAMED = [
  new RegExp(`\\b(?:called|named) ${PROPER}`, 'u'),
  new RegExp(`\\bfor (?:my |our )?${PROPER}`, 'u'),
  new RegExp(`^${PROPER} is an? `, 'u'),
];
const REQUEST =
  /^.{0,80}?\b(?:page|site|website|homepage|landing|app|file),? (?:for|about|to promote) (?:my |our )?|^(?:please )?(?:build|make|create|design) (?:me )?/i;
const LIST_START =
  /,? (?:with|including|featuring) (?:an? )?(?:hero|pricing|features|sections)\b.*|[;:]? must include\b.*/i;

function labelled(sentences: Sentence[], label: RegExp): string | undefined {
  return sentences.find((sentence) => label.test(sentence.label ?? ''))?.body;
}

function opening(sentences: Sentence[]): string {
  return (
    labelled(sentences, /^(?:goal|description|prompt)$/i) ??
    sentences.find((sentence) => sentence.label === null)?.body ??
    sentences[0]?.body ??
    ''
  );
}

export function readBrand(sentences: Sentence[]): string | null {
  const given = labelled(sentences, /^(?:name|brand|title)$/i);
  if (given) return shortened(given.replace(/ [—–] .*| landing(?: page)?$/i, ''), 48);
  const first = opening(sentences);
  const quoted = QUOTED.exec(first)?.slice(1).find(Boolean);
  const named = quoted ?? NAMED.map((pattern) => pattern.exec(first)?.[1]).find(Boolean);
  return named ? shortened(named.replace(/[,.]$/, ''), 60) : null;
}

/** What the thing is, with the request ("Build a page for") and its name taken away. */
export function readDescription(sentences: Sentence[], brand: string | null): string {
  const first = opening(sentences).replace(LIST_START, '');
  const at = brand === null ? -1 : first.indexOf(brand);
  if (brand === null || at < 0) return shortened(first.replace(REQUEST, ''), 200);
  const after = /^ ?['’"”“»]?(?:,| is| ?[—–:-]| \((?=.*\)$)) ?(.{4,}?)\)?$/.exec(
    first.slice(at + brand.length),
  )?.[1];
  if (after) return shortened(after, 200);
  const before = first.slice(0, at).replace(REQUEST, '');
  if (/ (?:called|named) ['‘"“]?$/.test(before)) return shortened(before.replace(/,? \w+ \W?$/, ''), 200);
  // A sentence that is not an English request may be all that says what the page is about.
  return REQUEST.test(first) ? '' : shortened(first, 200);
}
