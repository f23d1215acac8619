import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { briefsImportWords } from '../../contract/transfer-words.ts';
import { importBriefs } from '../../electron/studio/import-briefs.ts';
import { parseBaseline } from '../../electron/workspace/baseline.ts';
import { readBriefsCsv } from '../../electron/workspace/briefs-csv.ts';
import { readText } from '../../electron/workspace/files.ts';
import { WorkspaceFiles } from '../../electron/workspace/workspace-files.ts';
import { finish, laboratory, proposer, run, scratchFolder } from '../support/laboratory.ts';

const BRIEF = { id: 'café', category: 'shop', split: 'train', prompt: 'A café in 東京.\nWith a menu.' };

function saved(name: string, content: string | Buffer) {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), content);
  return { files: new WorkspaceFiles(folder), path: join(folder, name) };
}
const briefsOf = (content) => saved('prompts.json', content).files.briefs();
const fileOf = (...prompts) => JSON.stringify({ version: 1, prompts }, null, 2);

describe('prompts.json', () => {
  test.each(
    Object.entries({
      'a byte order mark and CRLF': `\uFEFF${fileOf(BRIEF).replaceAll('\n', '\r\n')}`,
      'PowerShell’s UTF-16': Buffer.from(`\uFEFF${fileOf(BRIEF)}`, 'utf16le'),
      'a split typed loosely': fileOf({ ...BRIEF, split: ' Train ' }),
      'decomposed accents': fileOf(BRIEF).normalize('NFD'),
      'CRLF inside a brief': fileOf({ ...BRIEF, prompt: `${BRIEF.prompt.replace('\n', '\r\n')} ` }),
    }),
  )('reads the same with %s', (_name, content) => {
    expect(briefsOf(content)).toEqual([BRIEF]);
  });

  test.each([
    [
      fileOf(BRIEF, { ...BRIEF, id: 'b', split: 'test' }),
      'brief 2 ("b"): "split" is wrong: expected "train" or "holdout"',
    ],
    [fileOf({ ...BRIEF, prompt: undefined }), 'brief 1 ("café"): "prompt" is missing'],
    [fileOf(BRIEF, { ...BRIEF, prompt: 'Other.' }), '"id" is the same as that of brief 1'],
    [fileOf(BRIEF, { ...BRIEF, id: 'twin', split: 'holdout' }), '"prompt" is the same as that of brief 1'],
    [JSON.stringify([BRIEF]), 'is a bare list'],
    ['{"prompts": [,]}', 'prompts.json is not valid JSON'],
    [Buffer.from('PK\x03\x04\0\0\0\0'), 'is not a text file'],
  ])('names the cause of fault %#', (content, message) => {
    expect(() => briefsOf(content)).toThrow(message);
  });

  test('too few briefs is said before anything is made', async () => {
    const studio = await laboratory([]);
    studio.files.saveBriefs([BRIEF]);
    await expect(run(studio, 'evolve', { iterations: 1 })).rejects.toThrow(
      /needs at least \d+ briefs .* and has 1\..*prompts.json/,
    );
    expect(studio.ledger.runs.all()).toEqual([]);
  });

  test('ids that are unsafe as folder names get folders of their own inside runs/', async () => {
    const ids = ['../../up', 'CON', 'a/b', 'A/B', '東京', 'x'.repeat(200)];
    const studio = await laboratory([], { proposer: proposer([]) });
    const others = studio.files.briefs();
    studio.files.saveBriefs([
      ...ids.map((id) => ({ ...BRIEF, id, prompt: `A page ${ids.indexOf(id)}` })),
      ...others,
    ]);
    await finish(studio, 'evolve', { iterations: 1 });
    const folders = studio.ledger.pages.made().map(({ folder }) => folder.split('/'));
    expect(new Set(folders.map(([, brief]) => brief)).size).toBe(5);
    for (const parts of folders)
      expect(parts.join(' ')).toMatch(/^[0-9a-f]+ (?!con )[a-z0-9-]{1,48} [a-z0-9-]+$/);
  });
});

test('whatever is UTF-8 is read as that, however it begins and however late its first accent', () => {
  const text = fc.tuple(
    fc.constantFrom('', 'BMW ', '<meta charset="windows-1252">'),
    fc.string({ unit: 'grapheme' }),
  );
  const examples = [[['The page. '.repeat(30_000), 'é']]];
  fc.assert(
    fc.property(text, (parts) => readText(saved('a.md', parts.join('')).path) === parts.join('')),
    { seed: 5, numRuns: 200, examples },
  );
});

test('a list with no-break spaces has the same rules', async () => {
  const { blocks } = await parseBaseline('- Use warm colours\n-\u00A0Keep the logo left\n');
  expect(blocks.filter((block) => 'ruleId' in block).map(({ text }) => text)).toEqual([
    'Use warm colours',
    'Keep the logo left',
  ]);
});

test('a mistyped setting in cultivar.json is named', () => {
  expect(() => saved('cultivar.json', '{"guantlet": "classic"}').files.config()).toThrow(
    /cultivar.json.*guantlet/,
  );
  expect(saved('cultivar.json', '\uFEFF{"gauntlet": " Classic"}\r\n').files.config().gauntlet).toBe(
    'classic',
  );
});

describe('briefs from CSV', () => {
  const read = (content) => readBriefsCsv(saved('briefs.csv', content).path);

  test.each(['Our briefs, 2027\n\n', 'sep=;\n', 'Client;Acme\nDate;Monday\n'])(
    'the header is found under %j',
    (above) => {
      expect(read(`${above}ID;"Prompt"\na;A bakery, with a menu\n`)).toEqual(
        read('id,prompt\na,"A bakery, with a menu"'),
      );
    },
  );

  test.each([
    ['Excel’s "CSV"', 'windows-1252', ';', 'Joe’s café – “crème brûlée” for €9 or £8'],
    ['Excel’s "CSV" with one accent', 'windows-1252', ',', 'A naïve painter'],
    ['Excel’s "CSV" in Japan', 'shift_jis', ',', '東京のパン屋のページ。メニューと営業時間を含める。'],
    ['Excel’s "CSV" in Poland', 'windows-1250', ';', 'Strona piekarni w Łodzi ze świeżym pieczywem'],
    ['Excel’s "Unicode text"', 'utf-16', '\t', 'A café in 東京 🍞'],
  ])('%s is read', (_name, encoding, separator, prompt) => {
    expect(read(iconv.encode(`id${separator}prompt\r\na${separator}${prompt}\r\n`, encoding))).toMatchObject([
      { id: 'a', prompt },
    ]);
  });

  test('a disabled column switches briefs off', () => {
    const cells = ['TRUE', 'yes', '1', 'x', 'WAHR', 'FALSE', 'No', '0', ''];
    const briefs = read(`prompt,Disabled\n${cells.map((cell, row) => `Shop ${row},${cell}`).join('\n')}`);
    expect(briefs.map(({ disabled }) => disabled ?? false)).toEqual(cells.map((_, row) => row < 5));
    expect(() => read('prompt,disabled\nA shop,later')).toThrow('brief 1: "disabled" is "later"');
  });

  test('a second file with the same ids takes nothing from the first, and says what it did', async () => {
    const studio = await laboratory([]);
    const bring = (csv) => briefsImportWords(importBriefs(studio, saved('b.csv', csv).path, false));
    bring('id,split,prompt\n1,holdout,A bakery\n2,train,A forge');
    const second = 'id,prompt\n1,A school\n2,A bakery';
    expect(bring(second)).toBe(
      'Read 2 briefs, 1 of them here already. Where another brief had the id, both are kept: “1” came in as “1-2”.',
    );
    expect(bring(second)).toBe('Read 2 briefs, 2 of them here already.');
    expect(bring('prompt,disabled\nA forge,yes')).toContain('changed the split, category or use of 2.');
    expect(studio.files.briefs().slice(20)).toMatchObject([
      { id: '1', split: 'holdout', prompt: 'A bakery' },
      { id: '2', prompt: 'A forge', disabled: true },
      { id: '1-2', split: 'train', prompt: 'A school' },
    ]);
  });

  test('any cells survive any separator and line ending', async () => {
    const text = fc
      .array(fc.constantFrom('a', 'é', '"', ',', ';', '\t', '\n', ' ', '='))
      .map((parts) => `x${parts.join('')}x`);
    await fc.assert(
      fc.property(
        text,
        text,
        fc.constantFrom(',', ';', '\t'),
        fc.constantFrom('\n', '\r\n'),
        (category, prompt, separator, eol) => {
          const rows = [
            ['Prompt ', 'ID', 'Category', 'Split'],
            [prompt, 'one', category, 'Holdout'],
          ].map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(separator));
          const content = `\uFEFF${[...rows, separator.repeat(3)].join('\n').replaceAll('\n', eol)}`;
          expect(read(content)).toEqual([{ id: 'one', category, split: 'holdout', prompt }]);
        },
      ),
      { seed: 3, numRuns: 100 },
    );
  });

  test.each([
    ['id,text\na,b', 'needs a header row with a "prompt" column'],
    ['id,prompt\na,A bakery, with a menu', 'brief 1: it has more cells than the header'],
    ['id,prompt\na,', 'briefs.csv, brief 1 ("a"): "prompt" is wrong: it is empty'],
    ['id,prompt\na,"A bakery\nb,A shop', 'briefs.csv is not valid CSV'],
  ])('names the cause of fault %#', (content, message) => {
    expect(() => read(content)).toThrow(message);
  });

  test('importing keeps the user’s own fields', async () => {
    const studio = await laboratory([]);
    const path = studio.files.path('prompts.json');
    const own = { id: 7, category: 'shop', split: 'Train', prompt: 'A shop', owner: 'Design' };
    writeFileSync(path, JSON.stringify({ notes: 'Mine', prompts: [own] }));
    importBriefs(studio, saved('briefs.csv', 'brief\nA bakery\n').path, false);
    expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({
      notes: 'Mine',
      prompts: [{ owner: 'Design' }, { prompt: 'A bakery' }],
    });
  });

  test('importing keeps the briefs that were there, and importing twice changes nothing', async () => {
    const studio = await laboratory([]);
    const { path } = saved('briefs.csv', 'brief\n"A bakery, with a menu"\nA shop\n');
    importBriefs(studio, path, true);
    const once = readFileSync(studio.files.path('prompts.json'), 'utf8');
    importBriefs(studio, path, true);
    expect(readFileSync(studio.files.path('prompts.json'), 'utf8')).toBe(once);
    expect(studio.files.briefs().map(({ disabled }) => disabled ?? false)).toEqual([
      false,
      false,
      ...Array(20).fill(true),
    ]);
  });
});
