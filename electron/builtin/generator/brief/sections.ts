import { anyOf, capitalised, shortened } from '../words.ts';
import { FOREIGN_FRAME, FOREIGN_KINDS } from './foreign.ts';
import type { SectionKind, SectionPlan } from './plan.ts';
import { BACKGROUND_LABEL, LIST_LABEL, type Sentence, splitList } from './sentences.ts';
import { PRICE, readTiers } from './tiers.ts';

/** The first match wins, so the narrower meanings come first. */
const KINDS: [SectionKind, RegExp][] = [
  ['newsletter', anyOf('newsletter|mailing list|email (?:sign-?up|capture)|wait-?list')],
  ['form', anyOf('forms?|contact|sign[- ]?up|rsvp|enquiry|registration')],
  ['faq', anyOf('faqs?|questions|q&a')],
  ['testimonials', anyOf('testimonials?|reviews?|quotes?|social proof|success stories')],
  ['comparison', anyOf('comparison|compare|versus|vs')],
  ['menu', anyOf('menus?|price list')],
  ['products', anyOf('products|best-?sellers|collection|catalog(?:ue)?|featured items')],
  ['pricing', anyOf('pricing|prices?|plans|tiers?|rates|tickets?|packages|fees|editions|memberships?')],
  ['steps', anyOf('steps?|how it works|how to \\w+|process|getting started|syllabus|curriculum|roadmap')],
  ['hours', anyOf('hours|opening times|locations?|directions|find us|visit|map')],
  ['schedule', anyOf('schedule|agenda|timetable|programme|line-?up|calendar|itinerary|events|dates')],
  ['stats', anyOf('stats|statistics|numbers|figures|metrics|impact|results')],
  ['logos', anyOf('logos|logo (?:wall|strip|cloud)|sponsors|partners|clients|trusted by|integrations|press')],
  ['gallery', anyOf('gallery|screenshots?|photos|portfolio|projects|showcase|case studies|selected work')],
  [
    'people',
    anyOf(
      'team|people|staff|speakers|hosts?|teachers|instructors?|trainers|coaches|founders|doctors|lawyers|chefs?|bios?',
    ),
  ],
  ['articles', anyOf('episodes?|articles|posts|blog|news|issues|resources')],
  ['story', anyOf('about|story|mission|history|philosophy|manifesto')],
  [
    'features',
    anyOf(
      'features?|benefits?|highlights?|services?|reasons|amenities|practice areas|why \\w+|classes|courses|programs|use cases|offerings|treatments',
    ),
  ],
];

const ALWAYS_THERE = anyOf(
  'hero|footer|header|nav|navbar|navigation|(?:sub-?)?head(?:line|ing)|tagline|ctas?|call to action|buttons?|responsive',
);
const REFUSED = /^(?:but )?(?:no|not|without|avoid|skip|omit|never|do not|don't)\b/i;
const FIRM_LEAD =
  /\b(?:(?:must|should|to) (?:include|have|contain|show|feature)|sections(?: for| are|:)|required:):?\s/i;
const LEAD = /\b(?:includ(?:es?|ing)|needs?|shows?|with|featuring|add|wants?|has|have):?\s/gi;

const COUNTS = [
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
  'eleven',
  'twelve',
];
const COUNT = new RegExp(`(?:^|\\s)(${COUNTS.join('|')}|\\d{1,2})(?=[\\s-])`, 'i');

/** An entry without its details: "pricing (Solo £0)" is about pricing, whatever the tiers are called. */
function topicOf(entry: string): string {
  return entry.replace(/\s*(?:[(:（]|\b(?:with|for|against|that|which|showing|in (?=\w+ steps))\b).*/i, '');
}

function kindOf(entry: string): SectionKind | undefined {
  return [...KINDS, ...FOREIGN_KINDS].find(([, cue]) => cue.test(topicOf(entry)))?.[0];
}

function isKnown(entry: string): boolean {
  return kindOf(entry) !== undefined || ALWAYS_THERE.test(topicOf(entry)) || FOREIGN_FRAME.test(entry);
}

function readCount(entry: string): number | null {
  const word = COUNT.exec(entry.replace(/[(:].*/, ''))?.[1]?.toLowerCase();
  if (word) return COUNTS.indexOf(word) + 1 || Number(word) || null;
  return /^an? (?:\w+ )?(?:testimonial|review|quote)$/i.test(entry) ? 1 : null;
}

function planSection(entry: string, kind: SectionKind): SectionPlan {
  const details = /[(:](.*)/.exec(entry)?.[1] ?? '';
  const tiers = readTiers(
    /\([^$€£¥₹\d]/.test(entry) ? entry : details || entry.replace(topicOf(entry), '').replace(/^ ?with /, ''),
  );
  const label = (kind === 'general' ? entry.replace(/\s*[(:].*/, '') : topicOf(entry))
    .replace(/^(?:an?|the|some) /i, '')
    .replace(COUNT, '')
    .replace(/\bfaq/i, 'FAQ')
    .replace(/^[\s-]+|\s(?:section|block|area)$/gi, '');
  return {
    kind,
    label: shortened(capitalised(label || entry), 60),
    count: readCount(entry),
    named:
      tiers.length > 0
        ? []
        : splitList(details.replace(/\).*/, ''))
            .slice(0, 8)
            .map((name) => shortened(capitalised(name), 60)),
    tiers,
  };
}

/** Keeps "Basic $5, Pro $9" with the entry that introduced them. */
function entriesOf(list: string): string[] {
  const entries: string[] = [];
  for (const entry of splitList(list)) {
    const continues =
      entries.length > 0 && PRICE.test(entry) && PRICE.test(entries.at(-1) ?? '') && !isKnown(entry);
    entries.push(continues ? `${entries.pop()}, ${entry}` : entry);
  }
  return entries;
}

/** In a firm list every entry is a section, known or not. */
function planList(list: string, firm: boolean): SectionPlan[] {
  const entries = entriesOf(list);
  const takesAll = firm || entries.filter(isKnown).length >= 2;
  return entries.flatMap((entry) => {
    if (REFUSED.test(entry) || FOREIGN_FRAME.test(entry) || /\b(?:hero|footer)\b/i.test(topicOf(entry)))
      return [];
    const kind = kindOf(entry) ?? (takesAll && !isKnown(entry) ? 'general' : undefined);
    return kind ? [planSection(entry, kind)] : [];
  });
}

function planLabelled(label: string, body: string): SectionPlan[] {
  if (BACKGROUND_LABEL.test(label) || ALWAYS_THERE.test(label) || REFUSED.test(label)) return [];
  const entries = entriesOf(body);
  if (LIST_LABEL.test(label)) return planList(body, true);
  if (/^features$/i.test(label)) {
    const named = entries.filter((entry) => !isKnown(entry)).join(', ');
    return [
      planSection(`${label}: ${named}`, 'features'),
      ...planList(entries.filter(isKnown).join(', '), false),
    ];
  }
  const parts = label.split(/ [+&] | and /).filter(isKnown);
  if (parts.length > 0)
    return planList(parts.map((part) => `${part} (${PRICE.test(body) ? body : ''})`).join(', '), true);
  const isList = entries.filter(isKnown).length >= 2 || /[^ -~]/.test(label);
  return isList
    ? planList(body, true)
    : [planSection(`${label}: ${body}`, kindOf(entries[0] ?? '') ?? 'general')];
}

function planSentence({ label, body }: Sentence, isOpening: boolean): SectionPlan[] {
  if (label !== null) return planLabelled(label, body);
  if (REFUSED.test(body)) return [];
  const firm = FIRM_LEAD.exec(body);
  if (firm) return planList(body.slice(firm.index + firm[0].length), true);
  for (const lead of body.matchAll(LEAD)) {
    const list = body.slice(lead.index + lead[0].length);
    const [first = '', ...others] = entriesOf(list);
    // In the opening, "with same-day service" describes the subject, where "with pricing" asks for a section.
    const isList = isOpening
      ? isKnown(first) && (others.some(isKnown) || /^(?:an? )?\S+(?: form| section)?$/.test(topicOf(first)))
      : [first, ...others].some(isKnown);
    if (isList) return planList(list, false);
  }
  // The opening sentence describes the subject: "a team of ten" asks for no team section.
  return isOpening ? [] : planList(body, false);
}

const MAX_SECTIONS = 16;
const USUAL: [SectionKind, string][] = [
  ['features', 'Highlights'],
  ['steps', 'How it works'],
  ['testimonials', 'Testimonials'],
  ['faq', 'FAQ'],
];

export function readSections(sentences: Sentence[]): SectionPlan[] {
  const asked = sentences
    .flatMap((sentence, index) => planSentence(sentence, index === 0))
    .slice(0, MAX_SECTIONS)
    .filter((section, index, all) => all.findIndex((other) => other.label === section.label) === index);
  if (asked.length >= 3) return asked;
  const refused = sentences
    .flatMap(({ body }) => body.match(/\b(?:no|without|avoid|skip|omit) .*/i) ?? [])
    .flatMap(splitList)
    .map(kindOf);
  const [lead, ...rest] = USUAL.filter(
    ([kind]) => !refused.includes(kind) && !asked.some((section) => section.kind === kind),
  )
    .slice(0, 4 - asked.length)
    .map(([kind, label]) => planSection(label, kind));
  return lead ? [lead, ...rest, ...asked] : asked;
}
