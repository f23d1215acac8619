import { anyOf } from '../words.ts';

export interface Sentence {
  /** The words before an opening colon, as in "Pricing: three tiers". */
  label: string | null;
  body: string;
}

/** Labels that describe the job rather than name a part of the page. */
export const BACKGROUND_LABEL =
  /^(?:title|name|brand|prompt|goal|about us|description|style|visuals?|tone|audience|use(?: case)?|theme|colou?rs?|notes?|stack)$/i;

export const LIST_LABEL = anyOf('include|sections?|required?|requirements|needs|contents?|must have');

const BOUNDARY =
  /(?<!\b(?:Dr|St|Mr|Mrs|Ms|e\.g|i\.e|vs)\.)(?<=[.!?][”"]?)\s+|(?<=[。！？])|\n|\s(?=(?:Prompt|Goal|Hero|Audience|Tone):)|\s-\s(?=[A-Z])|\s#+\s/;

/** Turns Markdown's headings and bullets into the labels and lists that prose would have. */
function asProse(brief: string): string {
  return brief
    .replace(/^\s*# (.{1,48})\n/, 'Name: $1\n')
    .replace(/^#+ ([\w ]{2,30}):?$/gm, '$1:')
    .replace(/^([-*•] [\w ]{2,20}:.+)(?=\n[-*•] (?![\w ]{2,20}:))/gm, '$1\nSections:')
    .replace(/\n(?:[-*•]|\d+[.)]) (?![\w ]{2,20}:)/g, ', ');
}

function readSentence(sentence: string, index: number): Sentence {
  const [, label, body = ''] = /^([\p{L}\p{M} +&/-]{2,30})[:：][, ]*(.*)$/u.exec(sentence) ?? [];
  // A colon in the opening, as in "My wedding: 4 June", introduces the subject and no section.
  const isLabelled =
    label !== undefined && (index > 0 || BACKGROUND_LABEL.test(label) || LIST_LABEL.test(label));
  return isLabelled ? { label: label.trim(), body } : { label: null, body: sentence };
}

export function splitSentences(brief: string): Sentence[] {
  return asProse(brief)
    .split(BOUNDARY)
    .map((sentence) =>
      sentence
        .replace(/\*\*/g, '')
        .replace(/\s+/g, ' ')
        .replace(/^[-*•# ]+|[.。 ]+$/g, ''),
    )
    .filter((sentence) => sentence !== '')
    .map(readSentence);
}

/** Splits a list at its commas and "and"s, but not inside brackets or numbers. */
export function splitList(list: string): string[] {
  return list
    .split(/(?:,(?!\d{3})|[;、，；،]| (?:and|plus|y|et|und|e) | \+ )(?![^(]{0,300}\))/)
    .map((entry) => entry.trim().replace(/^and /, ''))
    .filter((entry) => entry !== '');
}
