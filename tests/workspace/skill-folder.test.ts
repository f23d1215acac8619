import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readGame, writeFolder } from '../../electron/base/files.ts';
import { genomePatch, saveMarkedBlock, saveSkill, saveText } from '../../electron/studio/export-genome.ts';
import { genomeEdits, propose, settleEdits } from '../../electron/studio/mutations.ts';
import type { Studio } from '../../electron/studio/studio.ts';
import { verifyWorkspace } from '../../electron/studio/verify.ts';
import { readGenomeSource } from '../../electron/workspace/genome-source.ts';
import { WorkspaceFiles } from '../../electron/workspace/workspace-files.ts';
import { throughBundle } from '../bundle/support.ts';
import { expectVerified } from '../runs/support.ts';
import { finish, laboratory, openLaboratory, proposer, scratchFolder } from '../support/laboratory.ts';

const BETTER = 'Use one accent, which is worth 6 in all.';
const V0 = {
  'SKILL.md': "\uFEFF---\r\nname:   house\r\ndescription: 'Ours'\r\n---\r\n# House\r\n\r\n- Be plain.\r\n",
  'reference/colour.md': '# Colour\r\n\r\n- Use many accents.\r\n- Keep it warm.\n',
  'reference/type.md': '- Set it large.\n',
  'scripts/mark.bin': Buffer.from([0, 255, 13, 10]),
};
const EVOLVED = {
  ...V0,
  'reference/colour.md': V0['reference/colour.md'].replace('Use many accents.', BETTER),
};

const bytesOf = (files) => new Map(Object.entries(files).map(([path, each]) => [path, Buffer.from(each)]));

async function folderOf(files, folder = scratchFolder()) {
  await writeFolder(folder, bytesOf(files));
  return folder;
}

async function workspaceOf(files) {
  const workspace = new WorkspaceFiles(scratchFolder());
  workspace.copyKindsBriefs();
  await folderOf(files, workspace.path('genome/v0'));
  return workspace.folder;
}

test('a workspace that is kept inside its skill is no part of the skill', async () => {
  const inside = { 'lab/prompts.json': '{}', 'lab/genome/v0/SKILL.md': 'A copy.' };
  const { files, leftOut } = await readGenomeSource(await folderOf({ ...V0, ...inside }));
  expect([files, leftOut]).toEqual([bytesOf(V0), ['lab']]);
});

describe('a skill with references as v0', { shuffle: false }, () => {
  let studio: Studio;
  const current = (path = '') => studio.files.path('genome/current', path);

  beforeAll(async () => {
    const folder = await workspaceOf({ ...V0, '.env': 'KEY', 'SKILL.md~': 'Old.' });
    studio = await openLaboratory(folder, { proposer: proposer([]) });
    propose(studio, { op: 'replace', ruleId: 'r2', text: BETTER }, '');
    await finish(studio, 'evolve', { iterations: 1 });
  });
  afterAll(() => studio.close());

  test('is mirrored and bundled with only the promoted rule changed', async () => {
    expect(await readGame(current())).toEqual(bytesOf(EVOLVED));
    await expectVerified(studio);
    const copy = await throughBundle(studio);
    await expectVerified(copy);
    expect(await readGame(copy.files.path('genome/v0'))).toEqual(bytesOf(V0));
    expect(await readGame(copy.files.path('genome/current'))).toEqual(bytesOf(EVOLVED));
  });

  test('exports as a folder, a skill and a patch with every other byte as it was', async () => {
    const [parent, cwd] = [scratchFolder(), await folderOf(V0)];
    saveSkill(studio, parent, {});
    const input = genomePatch(studio, cwd);
    expect(genomePatch(studio, join(cwd, 'SKILL.md'))).toBe(input);
    execFileSync('git', ['-c', 'core.autocrlf=false', 'apply', '--whitespace=nowarn'], { cwd, input });
    for (const folder of [join(parent, 'house'), cwd, saveText(studio, await folderOf(V0))])
      expect(await readGame(folder)).toEqual(bytesOf(EVOLVED));
    expect(readFileSync(saveMarkedBlock(studio, join(parent, 'AGENTS.md')), 'utf8')).toContain(BETTER);
  });

  test('is not exported as a folder that is named like a zip', () => {
    expect(() => saveText(studio, join(scratchFolder(), 'house.zip'))).toThrow('not as a zip');
  });

  test('is not exported over a reference that has been edited', async () => {
    const [parent, theirs] = [scratchFolder(), { ...V0, 'reference/type.md': 'Mine.' }];
    const folder = await folderOf(theirs, join(parent, 'house'));
    expect(() => saveSkill(studio, parent, {})).toThrow(/type\.md has been edited/);
    expect(() => saveText(studio, folder)).toThrow(/type\.md has been edited/);
    expect(await readGame(folder)).toEqual(bytesOf(theirs));
  });

  test('mends a mirror that was left half written', async () => {
    await folderOf(V0, current());
    studio.current.mirror();
    expect(await readGame(current())).toEqual(bytesOf(EVOLVED));
  });

  test('turns hand edits of any file into mutations, and keeps the edited files', async () => {
    const colour = EVOLVED['reference/colour.md'].replace('- Keep it warm.\n', '');
    writeFileSync(current('reference/colour.md'), colour);
    writeFileSync(current('reference/type.md'), '- Set it small.\n');
    appendFileSync(current('scripts/mark.bin'), 'x');
    studio.current.mirror();
    expect((await genomeEdits(studio)).fixedTextChanged).toBe(true);
    expect(await settleEdits(studio, true)).toMatchObject([
      { ruleId: 'r4', after: 'Set it small.' },
      { ruleId: 'r3', after: null },
    ]);
    const [kept, mirrored] = [true, false].map(async (isAside) =>
      [...(await readGame(current()))].filter(([path]) => path.includes('.edited-') === isAside),
    );
    expect(new Map(await mirrored)).toEqual(bytesOf(EVOLVED));
    expect((await kept).map(([, content]) => String(content))).toContain(colour);
    await expectVerified(studio);
  });

  test('is frozen in all its files', async () => {
    appendFileSync(studio.files.path('genome/v0/scripts/mark.bin'), 'x');
    expect((await verifyWorkspace(studio)).problems).toEqual([
      'genome/v0: it is not the v0 that was frozen.',
    ]);
  });
});

test('until it is frozen, v0 follows its folder, and so does the mirror', async () => {
  const folder = await workspaceOf({ 'system.md': '- Be plain.\n' });
  await (await openLaboratory(folder)).close();
  await folderOf({ 'more.md': '- Be bold.\n' }, join(folder, 'genome/v0'));
  const studio = await openLaboratory(folder);
  expect([...studio.files.current().keys()].sort()).toEqual(['more.md', 'system.md']);
  await expectVerified(studio);
  await studio.close();
});

test('notes beside a frozen prompt are no part of it', async () => {
  const studio = await laboratory(['Be plain.']);
  propose(studio, { op: 'remove', ruleId: 'r1' }, '');
  for (const folder of ['v0', 'current'])
    writeFileSync(studio.files.path('genome', folder, 'notes.md'), 'Mine.');
  await expectVerified(studio);
});

test('a folder that is no genome is refused with its cause', async () => {
  await expect(openLaboratory(await workspaceOf({ 'prompt.md': 'A.' }))).rejects.toThrow('needs a system.md');
  await expect(openLaboratory(await workspaceOf({ ...V0, 'system.md': 'A.' }))).rejects.toThrow('has both');
  const linked = await workspaceOf(V0);
  symlinkSync(join(linked, 'prompts.json'), join(linked, 'genome/v0/secret.md'));
  await expect(openLaboratory(linked)).rejects.toThrow('secret.md is a link');
});
