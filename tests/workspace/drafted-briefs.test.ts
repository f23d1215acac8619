import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { briefsCsv, draftBriefs, draftingTerms } from '../../electron/studio/draft-briefs.ts';
import { handlers as settingsHandlers } from '../../electron/studio/handlers/settings.ts';
import { importBriefs } from '../../electron/studio/import-briefs.ts';
import { readJson, writeJson } from '../../electron/workspace/files.ts';
import { laboratory, scratchFolder } from '../support/laboratory.ts';
import { startModelServer } from '../support/models/server.ts';

test('a model drafts briefs once agreed to, within the cap, and sees none of those that are there', async () => {
  const studio = await laboratory(['Be PROMPT-MARK.']);
  const before = studio.files.briefs();
  const written = Array.from({ length: 5 }, (_, index) => ({
    name: 'Bakery',
    category: 'food',
    prompt: `=A page for "Café ${index}", with a menu,\nand hours.`,
  }));
  const briefs = [...written, written[0], { ...written[0], prompt: before.at(-1).prompt }];
  const server = await startModelServer(() => ({ text: JSON.stringify({ briefs }) }));
  onTestFinished(() => server.close());
  const draft = (about, overrides) => draftBriefs(studio, { about, count: 10 }, { overrides });
  expect(await draftingTerms(studio, 10)).toBeNull();
  await expect(draft('', {})).rejects.toThrow('On the command line: add --proposer');

  const { settings } = await studio.host.providers();
  settings.changeProvider('compatible', { url: `${server.url}/v1` });
  settings.setPrice('compatible:writer', { input: 1, output: 10 });
  const roles = { proposer: 'compatible:writer' };
  await expect(draft('', { roles })).rejects.toThrow('have not agreed');
  settings.agree(studio.files.folder, ['compatible']);
  await expect(draft('', { roles, limits: { usd: 0.01 } })).rejects.toThrow('its cap');
  expect(server.heard).toEqual([]);

  const drafted = await draft('', { roles });
  await draft('Cafés.', { roles });
  expect(server.heard.map(({ text }) => /PROMPT-MARK|Cafés\./.exec(text)[0])).toEqual([
    'PROMPT-MARK',
    'Cafés.',
  ]);
  for (const { prompt } of before) expect(server.heard[0].text).not.toContain(prompt.slice(0, 40));
  expect(drafted.usd).toBeGreaterThan(0);
  expect(drafted.briefs.map(({ id, split }) => `${id} ${split}`)).toEqual([
    ...['bakery-2 train', 'bakery-3 holdout', 'bakery-4 train', 'bakery-5 train', 'bakery-6 holdout'],
  ]);
  expect(drafted.briefs[0].prompt).toBe(written[0].prompt.slice(1));
  expect(studio.files.briefs()).toEqual(before);

  const file = join(scratchFolder(), 'briefs.csv');
  writeFileSync(file, briefsCsv(drafted.briefs));
  importBriefs(studio, file, false);
  expect(studio.files.briefs()).toEqual([...before, ...drafted.briefs]);
});

test('entries are switched and deleted together, and undoing keeps other edits and fields of the user’s own', async () => {
  const studio = await laboratory(['Be plain.']);
  const path = studio.files.path('prompts.json');
  const brief = (id, more = {}) => ({ id, category: 'x', split: 'train', prompt: `Brief ${id}.`, ...more });
  const prompts = [brief(1, { mine: 'kept' }), brief('b', { disabled: true }), brief('c'), brief('d')];
  writeJson(path, { note: 'mine', prompts });
  const change = (list, action, ids) => {
    const before = settingsHandlers['entries.change'](studio, { list, action, ids });
    return () => settingsHandlers['entries.undo'](studio, { list, action, before });
  };

  const undos = [change('briefs', 'disable', ['1', 'b', 'c']), change('briefs', 'delete', ['1', 'c'])];
  expect(studio.files.briefs().map(({ id }) => id)).toEqual(['b', 'd']);
  studio.files.saveBriefs([...studio.files.briefs(), brief('e')]);
  for (const undo of undos.toReversed()) undo();
  expect(readJson(path)).toMatchObject({ note: 'mine' });
  expect(readJson(path).prompts).toEqual([...prompts, brief('e')]);

  const rubric = studio.files.rubric();
  const ids = rubric.map(({ id }) => id);
  expect(() => change('rubric', 'delete', ids)).toThrow('rubric.json');
  const undo = change('rubric', 'delete', ids.slice(1, 4));
  expect(studio.files.rubric()).toHaveLength(rubric.length - 3);
  undo();
  expect(studio.files.rubric()).toEqual(rubric);
});
