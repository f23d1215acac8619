import { isRule } from '../../../genome/genome.ts';
import { parseGenome } from '../../../genome/parse.ts';
import { anyOf } from '../words.ts';
import { type Clause, splitClauses } from './clauses.ts';
import type { Family } from './family.ts';
import { FAMILIES, type Style } from './style.ts';

export interface Reading {
  asked: Partial<Style>;
  /** The sentences that decided nothing. */
  unread: string[];
}

/** Sentences that set the task, which the generator does anyway. */
const FRAMING = anyOf('you are|brief|html|network|browsers|reply');
/** These name artwork or fonts only to say where they are kept. */
const PACKAGING = anyOf('self-contained|(?:that|one|same|single) file');
const PROHIBITION =
  /(?:^|\n)[#* ]*(?:(?:things |what )?to avoid|avoid|never|don['’]?ts?|do not|anti-?patterns)\b[^\n]*\s*$/i;
/** No rule needs a longer sentence, and reading one would cost time for nothing. */
const MAX_SENTENCE = 600;

const READERS = Object.entries<Family>(FAMILIES).map(([name, { about, unless, options, pixels }]) => ({
  name,
  about: about.map(anyOf),
  unless: unless ? anyOf(unless) : null,
  options: Object.entries(options).map(([value, [cue, opposite]]) => ({ value, cue: anyOf(cue), opposite })),
  sizes: Object.entries(pixels ?? {}).map(([value, size = 0]) => ({ value, size })),
}));

function choose(reader: (typeof READERS)[number], { words, context, forbids }: Clause): string | undefined {
  if (!reader.about.every((topic) => topic.test(context)) || reader.unless?.test(context)) return undefined;
  const size = /(\d+(?:\.\d+)?)px/.exec(words)?.[1];
  if (size && reader.sizes.length > 0) {
    const distance = (option: { size: number }): number => Math.abs(option.size - Number(size));
    return reader.sizes.toSorted((a, b) => distance(a) - distance(b))[0]?.value;
  }
  const option = reader.options.find(({ cue }) => cue.test(words));
  return forbids ? option?.opposite : option?.value;
}

/** What a sentence asks for outranks what it forbids: "use a serif, never Inter" means a serif. */
function readSentence(sentence: string, underProhibition: boolean): Partial<Style> {
  const choices = splitClauses(sentence.slice(0, MAX_SENTENCE), underProhibition)
    .sort((a, b) => Number(b.forbids) - Number(a.forbids))
    .flatMap((clause) => READERS.map((reader) => [reader.name, choose(reader, clause)]));
  return Object.fromEntries(choices.filter(([, value]) => value !== undefined));
}

/** Where two rules disagree, the later one holds. */
export function readGenome(genome: string): Reading {
  const reading: Reading = { asked: {}, unread: [] };
  let underProhibition = false;
  for (const block of parseGenome(genome).blocks) {
    if (!isRule(block)) {
      if (block.text.trim() !== '') underProhibition = PROHIBITION.test(block.text);
      continue;
    }
    for (const sentence of block.text.replace(/\s+/g, ' ').split(/(?<=[.!?]) /)) {
      if (PACKAGING.test(sentence)) continue;
      const asked = readSentence(sentence, underProhibition);
      Object.assign(reading.asked, asked);
      if (Object.keys(asked).length === 0 && !FRAMING.test(sentence)) reading.unread.push(sentence);
    }
  }
  return reading;
}
