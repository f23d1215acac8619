import { readAction } from './action.ts';
import { readBrand, readDescription } from './identity.ts';
import type { PagePlan } from './plan.ts';
import { readSections } from './sections.ts';
import { splitSentences } from './sentences.ts';

/** Only this much of a brief is read, which is some ten times a long one. */
const MAX_CHARACTERS = 12_000;

export function readBrief(wholeBrief: string): PagePlan {
  const brief = wholeBrief
    .slice(0, MAX_CHARACTERS)
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n\s*/g, '\n');
  const sentences = splitSentences(brief);
  const brand = readBrand(sentences);
  return {
    brand,
    description: readDescription(sentences, brand),
    action: readAction(brief),
    currency: /[$€£¥₹]/.exec(brief)?.[0] ?? '$',
    sections: readSections(sentences),
  };
}
