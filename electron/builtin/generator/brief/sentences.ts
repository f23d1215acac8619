export interface Sentence {
  /** The words before an opening colon, as in "Pricing: three tiers". */
  label: string | null;
  body: string;
}

/** Labels that describe the job rather than name a part of the page. */
export const BACKGROUND_LABEL =
  /^(?:title|name|brand|prompt|goal|about us|description|style|visuals?|tone|audience|use(?: case)?|theme|colou?rs?|notes?|stack)$/i;

const BOUNDARY =
  /(?<!\b(?:Dr|St|Mr|Mrs|Ms|e\.g|i\.e|vs)\.)(?<=[.!?][”"]?)\s+|(?<=[。！？])|\n|\s(?=(?:Prompt|Goal|Hero|Audience|Tone):)|\s-\s(?=[A-Z])|\s#+\s/;

export function splitSentences(brief: string): Sentence[] {
  return brief
    .replace(/\s*\n\s*(?:[-*•]|\d+[.)])\s+(?![\w ]{2,20}:)/g, ', ')
    .split(BOUNDARY)
    .map((sentence) =>
      sentence
        .replace(/\*\*/g, '')
        .replace(/\s+/g, ' ')
        .replace(/^[-*•# ]+|[.。 ]+$/g, ''),
    )
    .filter((sentence) => sentence !== '')
    .map((sentence) => {
      const [, label, body = sentence] = /^([\p{L}\p{M} +&/-]{2,30})[:：][, ]*(.*)$/u.exec(sentence) ?? [];
      return { label: label?.trim() ?? null, body };
    });
}

/** Splits a list at its commas and "and"s, but not inside brackets or numbers. */
export function splitList(list: string): string[] {
  return list
    .split(/(?:,(?!\d{3})|[;、，；،]| and | plus | \+ )(?![^(]{0,300}\))/)
    .map((entry) => entry.trim().replace(/^and /, ''))
    .filter((entry) => entry !== '');
}
