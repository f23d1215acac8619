import type { ContentCheck } from '../../../contract/roles.ts';
import { readBrief } from './brief.ts';
import { PageText } from './page-text.ts';
import { hasSubject } from './subject.ts';

/** Finds the brief's subject and required sections in the painted text. What it cannot understand it does not demand. */
export const builtinContentCheck: ContentCheck = {
  identity: { name: 'builtin', version: '1' },
  async check({ brief, text }) {
    return { servedBy: null, missing: findMissing(brief, new PageText(text)) };
  },
};

function findMissing(brief: string, page: PageText): string[] {
  if (page.blocks.length === 0) return ['The page shows no text.'];
  const { name, topic, sections } = readBrief(brief);
  const missing = hasSubject(page, name, topic)
    ? []
    : [name ? `The page never names ${name}.` : `The page is not about ${topic}.`];
  for (const { section, wording } of sections) {
    // Words can be looked for only in a language that the check knows.
    if (section.needsWords && !page.inKnownLanguage) continue;
    if (!section.isOn(page))
      missing.push(`The brief asks for “${wording}”, and the page shows no ${section.name}.`);
  }
  return missing;
}
