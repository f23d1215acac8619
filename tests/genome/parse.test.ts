import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffGenomes } from '../../electron/genome/diff.ts';
import { applyChanges, isRule } from '../../electron/genome/genome.ts';
import { parseGenome } from '../../electron/genome/parse.ts';
import { toChange } from '../../electron/genome/vet.ts';
import { parseBaseline } from '../../electron/workspace/baseline.ts';
import { bundledBaseline } from '../../electron/workspace/workspace-files.ts';

const SKILL = `---
name: house-style
description: How we build pages.
---

# House style

Follow these:

- Use warm colours.
- Keep lines short,
  under 70 characters.
1. Lead with the product.

Never use stock photos.
Prefer drawings.

\`\`\`css
- not a rule
\`\`\`

| Size | Use |
|---|---|
| 48 | Headline |
`;

const ruleTexts = (genome) => genome.blocks.filter(isRule).map((rule) => rule.text);

test('a skill splits into rules, and its frontmatter, headings, code and tables stay fixed', () => {
  expect(ruleTexts(parseGenome(SKILL))).toEqual([
    'Use warm colours.',
    'Keep lines short,\n  under 70 characters.',
    'Lead with the product.',
    'Never use stock photos.',
    'Prefer drawings.',
  ]);
});

test('the bundled v0 is all preamble', async () => {
  expect(ruleTexts(await parseBaseline(bundledBaseline()))).toEqual([]);
});

test('a change touches nothing but its rule', () => {
  const changed = applyChanges(parseGenome(SKILL), [
    { ruleId: 'r1', before: 'Use warm colours.', after: 'Use cool colours.' },
    { ruleId: 'r4', before: 'Never use stock photos.', after: null },
  ]);
  expect(changed.text).toBe(SKILL.replace('warm', 'cool').replace('Never use stock photos.\n', ''));
});

test('prompts past a limit are refused by name', async () => {
  await expect(parseBaseline('- A rule.\n'.repeat(501))).rejects.toThrow('501 lines; the limit is 500');
  await expect(parseBaseline(' \n')).rejects.toThrow('empty');
  expect(() => parseGenome(`${'> '.repeat(5000)}deep`)).toThrow('more than 20 deep');
});

const fragments = [
  '- ',
  '* ',
  '1. ',
  '# ',
  '> ',
  '```',
  '---',
  '\n',
  '\n\n',
  '  ',
  '\t',
  'Use space.',
  'Für:',
  '色。',
  '|',
  '🙂',
];

test('any text is exactly its blocks joined', async () => {
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...fragments), { maxLength: 40 }), (parts) => {
      expect(parseGenome(parts.join('')).text).toBe(parts.join(''));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('the edits between two lists of rules lead from one to the other', async () => {
  const list = fc.shuffledSubarray([...'abcdefgh'].map((letter) => `Rule ${letter}.`));
  const genomeOf = (rules) => parseGenome(`# Rules\n\n${rules.map((rule) => `- ${rule}\n`).join('')}`);
  await fc.assert(
    fc.property(list, list, (before, after) => {
      const from = genomeOf(before);
      const changes = diffGenomes(from, genomeOf(after)).edits.map((edit, index) =>
        toChange(edit, from, index),
      );
      expect(ruleTexts(parseGenome(applyChanges(from, changes).text)).sort()).toEqual(after.toSorted());
    }),
    { seed: 2, numRuns: 300 },
  );
});
