import { anyOf } from '../words.ts';
import { BODY, BUTTON, HEADINGS, HEADLINE, HERO, PHONE } from './family.ts';

export interface Clause {
  words: string;
  /** The words, with the part of the page that the rest of the sentence shows them to be about. */
  context: string;
  forbids: boolean;
}

const PART = anyOf(
  `${HEADLINE}|${HEADINGS}|${BODY}|${BUTTON}|(?:${HERO})(?! head| title)|cards?|footer|nav\\w*|features?|sections?|corners|palette|backgrounds?|quot\\w+|testimonials?|figures|tiers?`,
);
const ON_PHONE = anyOf(PHONE);
const FORBIDS = anyOf(
  "no|not|never|avoid\\w*|don't|without|remove|drop|stop|ban|skip|omit|get rid of|leave out|shouldn't|mustn't",
);
const COMPLAINS = anyOf('too|overly');
const COMMANDS =
  /^(?:then |always |instead |please )?(?:use|make|set|keep|give|put|prefer|add|let|choose|pick|go|show|draw|lay|open|align|cent(?:er|re))\b/;
const BREAK = /([;:—]|\bbut\b)|,|(?<!-)\b(?:and|or|with(?! (?:personality|character)))\b|(?=\bwithout\b)/;
const MULTIPLES = ['twice', 'three', 'four', 'five', 'six', 'seven'];
const BODY_PIXELS = 16;

/** Rewrites the turns of phrase that would otherwise point a clause at the wrong family. */
function plainly(sentence: string): string {
  return sentence
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[*_`"“”]/g, '')
    .replace(/\b(black|dark|light) and (white|light|dark)\b/g, '$1-and-$2')
    .replace(
      /\b(?:no|not|never) (?:less|smaller|more|larger|bigger|longer|wider) than\b|\bor (?:more|less|larger|smaller|fewer)\b/g,
      '',
    )
    .replace(/\b(?:no|remove all|without any) (?:spacing|white ?space|padding)\b/g, 'tight spacing')
    .replace(/\b(?:rather than|instead of|so that|because)\b[^,;:]*/g, '')
    .replace(
      /\b(twice|three|four|five|six|seven|\d(?:\.\d)?)(?: times| ?[x×])? (?:the size of |as (?:large|big) as |(?:larger|bigger) than )?(?:the )?body(?: text| copy)?(?: size)?/g,
      (_, times: string) => `${(Number(times) || MULTIPLES.indexOf(times) + 2) * BODY_PIXELS}px`,
    )
    .replace(/\b(\d{1,2}(?:\.\d{1,3})?) ?r?em\b/g, (_, ems: string) => `${Number(ems) * BODY_PIXELS}px`)
    .replace(/(?<=\d) ?(?:px|pixels|pt)\b/g, 'px')
    .replace(
      /\b(beside|behind|next to|under|above|than) (?:the |each |every |its )?(?:section )?(?:headlines?|headings?|body text|text|copy)\b/g,
      '$1',
    );
}

/** Splits "Make the headline big and bold, with no gradient" into things that can each be read alone. */
export function splitClauses(sentence: string, underProhibition: boolean): Clause[] {
  const text = plainly(sentence);
  const device = ON_PHONE.test(text) ? 'phone' : '';
  const clauses: Clause[] = [];
  let part = PART.exec(text)?.[0] ?? '';
  let forbidding = underProhibition;
  // Splitting on a pattern with a group yields the pieces at even places and the firm breaks at odd ones.
  for (const [index, piece] of text.split(BREAK).entries()) {
    const words = piece?.trim() ?? '';
    if (words === '') continue;
    if (index % 2 === 1) {
      forbidding = words === ':' && forbidding && clauses.at(-1)?.words.includes(' ') === false;
      continue;
    }
    const own = PART.exec(words)?.[0];
    part = own ?? part;
    forbidding = FORBIDS.test(words) || (forbidding && !COMMANDS.test(words));
    clauses.push({
      words,
      context: `${words} ${own ? '' : part} ${device}`,
      forbids: forbidding || COMPLAINS.test(words),
    });
  }
  return clauses;
}
