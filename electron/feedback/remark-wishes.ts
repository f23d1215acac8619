import type { TraitId } from '../../contract/traits.ts';
import type { Sentiment } from '../../contract/votes.ts';

export interface RemarkWish {
  trait: TraitId;
  wish: 'low' | 'high';
}

const TYPE = '(?:head(?:line|ing)s?|titles?|type|typography|fonts?|text)';
const HEADLINE = '(?:head(?:line|ing)s?|titles?)';
const ofHeadline = (words: string): string =>
  `(?:${words})(?: \\w+)? ${HEADLINE}|(?<=${HEADLINE} (?:[\\w']+ ){0,4})(?:${words})`;
/** "Dark text" and "the font is too light" say nothing of the ground. */
const ofGround = (words: string): string =>
  `(?<!(?:${TYPE}|buttons?|links?) (?:[\\w']+ ){0,4})(?:${words})(?! (?:\\w+ )?(?:${TYPE}|buttons?|links?)\\b| (?:space|blue|green|red|gr[ae]y))`;
const colour = (words: string): string => `(?:${words})(?:s|ish)?`;

/** The words for each end of a trait. */
const ENDS: Partial<Record<TraitId, { low?: string; high?: string }>> = {
  darkness: { low: ofGround('light(?:er)?|white|pale'), high: ofGround('dark(?:er)?|black') },
  warmth: { low: 'cold(?:er)?|cooler', high: 'warm(?:er|th)?|cream|beige' },
  colourfulness: {
    low: 'monochrome|colou?rless|drab',
    high: 'colou?rful|(?<=(?:more|less|much|enough) )colou?r',
  },
  vividness: { low: 'muted|washed out|pastels?', high: 'vivid|vibrant|saturated|neon|garish' },
  accents: { high: '(?<=(?:more|fewer|many) )colou?rs' },
  warmAccent: { high: colour('red|orange|gold|amber|terracotta') },
  greenAccent: { high: colour('green|teal') },
  blueAccent: { high: colour('blue|navy') },
  violetAccent: { high: colour('violet|purple|pink') },
  gradients: { low: 'flat(?:ter)? colou?rs?', high: 'gradients?|glows?' },
  imagery: { high: 'pictures|images|imagery|illustrations' },
  photographs: { high: 'photo(?:graph)?s|photography' },
  serif: { low: 'sans(?:[- ]serifs?)?', high: '(?<!sans[- ])serifs?' },
  mono: { high: 'mono(?:spaced?)?' },
  headlineSize: { low: ofHeadline('small(?:er)?|tiny|modest'), high: ofHeadline('big(?:ger)?|larger?|huge') },
  headlineWeight: {
    low: ofHeadline('thin(?:ner)?|light(?:er)?'),
    high: ofHeadline('bold(?:er)?|heavy|heavier'),
  },
  capitals: { high: 'capitals|caps|upper ?case' },
  italics: { high: 'italics?' },
  density: {
    low: 'airy|airier|spacious|sparse|empty|minimal|white ?space|breathing room|(?<=(?:more|less|much) )space',
    high: 'busy|busier|denser?|cramped|crowded|clutter(?:ed)?',
  },
  wordiness: { high: 'wordy|(?<=(?:more|less|much|many|fewer) )(?:text|words|copy)' },
  centred: { low: 'left[- ]aligned', high: 'cent(?:e?r)ed' },
  cards: { high: 'cards' },
  corners: { low: '(?:square|sharp)(?:er|r)? (?:corners|edges|buttons)', high: 'round(?:ed|er)?' },
  shadows: { high: 'shadows?' },
  outlines: { high: 'outlines|borders' },
};

const MENTIONS = Object.entries(ENDS).flatMap(([trait, ends]) =>
  Object.entries(ends).map(([end, words]) => ({
    trait: trait as TraitId,
    isHigh: end === 'high',
    pattern: new RegExp(`\\b(?:${words})\\b`),
  })),
);

const CLAUSE_END =
  /[.,;:!?\n]|\bbut\b|\band (?=(?:i |it|the \w+ (?:is|are)|too|no|more|less|love|hate|like)\b)/;
const DENIAL = /\b(?:not|no|never|without|dont|cannot)\b|n't\b/g;
const AGAINST =
  /\b(?:too|hates?|dislike|less|fewer|ugly|avoid|remove|drop|lose|bad|awful|garish|cramped|cluttered|drab)\b/;
const FOR =
  /\b(?:love|like(?! an? )|prefer|want|needs?|more|enough|nice|lovely|great|good|beautiful|please|make|should)\b/;
const COMPARATIVE = /^(?:a bit |much )?(?:dark|light|warm|cool|airi|round|bigg|larg|small|bold)er\b/;
/** These describe one page against another, or are too tangled to read. */
const UNCLEAR =
  /\b(?:than|instead|rather|if|unless|mind)\b|\b(?:is|are|has|have|looks) (?:more|less|fewer|no)\b/;

/**
 * What a comment in English asks of a page's look, such as light grounds for "too dark". A clause that only
 * describes takes its pin's sentiment, and otherwise says nothing.
 */
export function wishesIn(comment: string, sentiment: Sentiment | null): RemarkWish[] {
  const wishes = new Map<TraitId, RemarkWish>();
  for (const clause of comment.toLowerCase().replaceAll('’', "'").split(CLAUSE_END)) {
    const isWanted = verdictOf(clause.trim(), sentiment);
    if (isWanted === null) continue;
    for (const { trait, isHigh, pattern } of MENTIONS)
      if (pattern.test(clause)) wishes.set(trait, { trait, wish: isHigh === isWanted ? 'high' : 'low' });
  }
  return [...wishes.values()];
}

function verdictOf(clause: string, sentiment: Sentiment | null): boolean | null {
  const denials = clause.match(DENIAL)?.length ?? 0;
  if (UNCLEAR.test(clause) || denials > 1) return null;
  if (AGAINST.test(clause)) return denials > 0 ? null : false;
  if (denials > 0) return /\benough\b/.test(clause);
  if (FOR.test(clause) || COMPARATIVE.test(clause)) return true;
  return sentiment && sentiment === 'like';
}
