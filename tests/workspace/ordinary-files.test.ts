import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { importBriefs } from '../../electron/studio/import-briefs.ts';
import { readBriefsCsv } from '../../electron/workspace/briefs-csv.ts';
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
    [Buffer.from(fileOf(BRIEF), 'latin1'), 'is not UTF-8'],
  ])('names the cause of fault %#', (content, message) => {
    expect(() => briefsOf(content)).toThrow(message);
  });

  test('too few briefs is said before anything is made', async () => {
    const studio = await laboratory([]);
    studio.files.saveBriefs([BRIEF]);
    await expect(run(studio, 'evolve', { iterations: 1 })).rejects.toThrow(
      /needs at least \d+ train briefs, and prompts.json has 1/,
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
