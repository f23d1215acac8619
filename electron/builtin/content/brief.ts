import { PARTS, SECTIONS, type Section } from './sections.ts';
import { plain, stems, wordCount } from './words.ts';

export interface Demands {
  /** The brand or product, when the brief plainly gives one. */
  name: string | null;
  /** What the page is for, in the brief's words. */
  topic: string | null;
  sections: { section: Section; wording: string }[];
}

/** Opens a list of what the page must have. */
const LIST_OPENER = new RegExp(
  `(?:${
    stems(
      '(must|should|needs? to|has to|to) (include|have|contain|show|feature)|includ(e|es|ing)\\b|(it|page|site|we|i) (needs?|wants?)\\b|needs\\b|required?\\b|sections?( needed| required)? ?:|features ?:|show\\b|add\\b|(page|site|website|homepage|one-pager) (with|featuring|containing)\\b',
      'incluir|incluye|secciones|inclure|doit (avoir|contenir|comporter)|enthalten|abschnitte|benotigt|inclua|secoes|includere|sezioni',
      '必须包含|必須包含|包含|包括|必須|含める',
    ).source
  }) ?:?`,
  'u',
);
const NEGATION = stems(
  "no\\b|not\\b|don't|dont\\b|never|without|avoid|skip|omit|exclud|except|leave out|instead of|rather than|optional|maybe|perhaps|if\\b|could|might|later\\b|nice to have",
  'sin\\b|evit|sans\\b|pas\\b|kein|ohne|nicht|sem\\b|nao\\b|senza|non\\b|避免|不|无需|無需|勿|なし|ない',
);
const QUOTED = /(?<![\p{L}\p{N}])['‘"“«„「]\s?(\p{L}.{0,38}?)\s?['’"”»“」](?![\p{Script=Latin}\p{N}])/gu;
const PROPER = String.raw`\p{Lu}[\p{L}\p{N}'’-]*(?: (?:& )?\p{Lu}[\p{L}\p{N}'’-]*){0,3}`;
const CALLED = new RegExp(`\\b(?:called|named|llamad[oa]|appelée?|namens|chamad[oa]) (${PROPER})`, 'u');
/** "for Kilnworks, a studio": the apposition tells a name from an audience or a place. */
const INTRODUCED = new RegExp(
  `\\b(?:page|site|website|homepage) for (${PROPER})(?:,| [—–-]) (?:an?|the|my|our) `,
  'u',
);

function findName(brief: string): string | null {
  for (const { 1: quoted = '', 0: whole, index } of brief.matchAll(QUOTED)) {
    const [before, after] = [plain(brief.slice(0, index)), plain(brief.slice(index + whole.length))];
    const named = /\b(called|named|llamad[oa]|appelee?|namens|chamad[oa]) $/.test(before);
    const opening =
      !/[.:;]/.test(before) && /(^|\b(for|launching|para|pour|fur|per|de) |[为為])$/.test(before);
    const described = /^(,| [—–-]| is| \(|\.|$|[^ -~])/.test(after);
    if (
      (named || (opening && described)) &&
      wordCount(quoted) <= 5 &&
      quoted !== quoted.replace(/^\p{Lu}|^\p{Lo}/u, '')
    )
      return quoted;
  }
  return CALLED.exec(brief)?.[1] ?? INTRODUCED.exec(brief)?.[1] ?? null;
}

/** The phrases that each ask for one thing. */
function findRequests(brief: string): string[] {
  const requests: string[] = [];
  let inBullets = false;
  for (const sentence of brief.replace(/\([^()]*\)|（[^（）]*）/g, '').split(/(?<=[.!?])\s+|[。\n\r]+/)) {
    const text = plain(sentence).trim();
    if (!text) continue;
    const opener = LIST_OPENER.exec(text);
    const bullet = /^([-*•]|\d+[.)]?)(\s+|$)/.exec(text);
    // "Pricing: three tiers" asks for pricing, whatever follows.
    const label = /^(?:[-*•] )?([\p{L} +&]{3,24}):/u.exec(text)?.[1];
    if (label && !NEGATION.test(text) && !LIST_OPENER.test(`${label}:`))
      requests.push(...label.split(/[+&]/));

    let list = '';
    if (bullet && inBullets) list = text.slice(bullet[0].length);
    else if (opener && !NEGATION.test(text.slice(0, opener.index)))
      list = text.slice(opener.index + opener[0].length);
    if (!bullet) inBullets = opener !== null && text.endsWith(':') && !NEGATION.test(text);

    for (const phrase of list.split(/[,;，、]| (?:and|plus|y|et|und|e) | - |和|及/)) {
      // "No pricing, FAQ or blog" rules out all that follow.
      if (NEGATION.test(phrase)) break;
      if (!/ (or|o|ou|oder) |或/.test(phrase)) requests.push(phrase);
    }
  }
  return requests.map((phrase) => phrase.replace(/^[\s:]+|[\s.!]+$/g, '')).filter(Boolean);
}

/** What the phrase is a request for: "a hero with a pricing link" asks for a hero. */
function sectionAskedFor(phrase: string): Section | undefined {
  const head =
    phrase.split(
      / (?:with|for|of|that|to|against|(?<!\b(?:an?|the) )about|on|in|from|con|avec|mit|com) /,
    )[0] ?? '';
  if (wordCount(head) > 6 || /\b(link|button|cta|icon|badge|toggle|tab|style|font|colou?r)s?$/.test(head))
    return undefined;
  // In English the last noun is the thing itself: "gallery hours" are hours.
  const matches = SECTIONS.flatMap((section) => {
    const match = section.askedAs.exec(head);
    return match ? [{ section, at: match.index + match[0].length }] : [];
  });
  return matches.sort((a, b) => b.at - a.at)[0]?.section;
}

function asTyped(wording: string, brief: string): string {
  const start = brief.toLowerCase().indexOf(wording);
  return start < 0 ? wording : brief.slice(start, start + wording.length);
}

export function readBrief(brief: string): Demands {
  const sections = new Map<string, Demands['sections'][number]>();
  for (const wording of findRequests(brief)) {
    for (const section of [
      sectionAskedFor(wording),
      ...PARTS.filter(({ askedAs }) => askedAs.test(wording)),
    ]) {
      if (section && !sections.has(section.name))
        sections.set(section.name, { section, wording: asTyped(wording, brief) });
    }
  }
  return {
    name: findName(brief),
    topic: /\b(?:page|site|website|homepage) for ([^.:;\n]{10,160})/i.exec(brief)?.[1] ?? null,
    sections: [...sections.values()],
  };
}
