import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { activateLine, branchLine } from '../../electron/studio/lines.ts';
import { WorkspaceFiles } from '../../electron/workspace/workspace-files.ts';
import { scratchFolder } from '../support/scratch.ts';
import { finish, generator, openLaboratory, promptWith, proposer, rules, run } from '../support/simulated.ts';
import { accessibilityProblems, openStudio, type StudioWindow } from '../support/window.ts';
import { ask, eventually } from './support.ts';

const RULES = rules('is worth 5', 'is worth 0', 'is worth 0', 'is worth 4', 'is worth 4');

/**
 * Main has a v1, a paused run and a later backfill. Rival has a v1 of its own, of two mutations.
 * Hopeful could not afford to confirm its one mutation.
 */
async function threeLines(folder: string) {
  new WorkspaceFiles(folder).scaffold(promptWith([]));
  const lab = await openLaboratory(folder, { proposer: proposer(RULES) });
  await finish(lab, 'evolve', { iterations: 1 });
  branchLine(lab, 1, 'Rival');
  lab.runner.substitutes.proposer = proposer(RULES.slice(3));
  await finish(lab, 'evolve', { iterations: 2 });
  branchLine(lab, 1, 'Hopeful');
  lab.runner.substitutes.proposer = proposer(rules('is worth 3'));
  await finish(lab, 'evolve', { iterations: 1 }, { overrides: { limits: { generations: 14 } } });
  activateLine(lab, 1);
  const real = generator();
  lab.runner.substitutes.proposer = proposer(RULES);
  lab.runner.substitutes.generator = {
    ...real,
    generate(request, call) {
      lab.runner.pause();
      return real.generate(request, call);
    },
  };
  await run(lab, 'evolve', { iterations: 2 });
  await finish(lab, 'score', null);
  await lab.close();
}

describe('with several lines', { shuffle: false }, () => {
  let studio: StudioWindow;
  const button = (name: string) => studio.page.getByRole('button', { name, exact: true });
  const statusBar = () => studio.page.locator('.status-bar').innerText();
  const panel = () => studio.page.getByRole('complementary', { name: 'Change' }).innerText();

  beforeAll(async () => {
    const folder = scratchFolder();
    await threeLines(folder);
    studio = await openStudio(folder);
  });
  afterAll(() => studio.close());

  test('Resume outlasts a backfill, and Run asks before it adds to the paused work', async () => {
    await button('Resume').waitFor();
    await button('Run').click();
    await studio.page.getByText('finish the 2 under test and test 10 more: 12 in all').waitFor();
    await button('Cancel').click();
    expect((await ask(studio, 'overview')).status.run).toMatchObject({ status: 'paused', iterations: 2 });
  });

  test('Tree tells the two heads apart', async () => {
    await studio.show('Tree');
    await eventually(() => studio.page.locator('.node strong').allInnerTexts()).toEqual(
      expect.arrayContaining(['Original prompt', 'Version 1 · Main', 'Version 1 · Rival']),
    );
  });

  test('a branch keeps the score, and shows nothing of the run on the line that it left', async () => {
    const score = /An average page passes .* at first\)/.exec(await statusBar())![0];
    await studio.page.getByRole('button', { name: 'Try another direction from here…' }).click();
    await button('Start the line').click();
    await eventually(statusBar).toMatch(/^Ready/);
    expect(await statusBar()).toContain(score);
    expect(await button('Resume').count()).toBe(0);
    expect(await studio.page.locator('.notice').count()).toBe(0);
  });

  test('a link to an inherited mutation opens that one', async () => {
    await ask(studio, 'mutation.propose', {
      edit: { op: 'add', text: 'Use square corners.' },
      rationale: '',
    });
    await studio.show('Versions');
    await button('Change #1').click();
    await eventually(panel).toMatch(/Tested on the line “Main”[\s\S]*Change #1\b/);
  });

  test('so does a link to a mutation of an unrelated line', async () => {
    await studio.show('Tree');
    await studio.page.getByRole('treeitem').filter({ hasText: 'Version 1 · Rival' }).click();
    await studio.page.getByRole('button', { name: 'See its pages' }).click();
    await studio.page
      .getByRole('complementary', { name: 'Evidence' })
      .getByRole('button', { name: '#2' })
      .click();
    await eventually(panel).toMatch(/Tested on the line “Rival”[\s\S]*Change #2\b/);
  });

  test('only its own line shows a leading candidate, which is exported as unconfirmed', async () => {
    const { page } = studio;
    expect(await statusBar()).not.toContain('unconfirmed');
    await ask(studio, 'line.activate', { lineId: 3 });
    await button('See it').click();
    await page.getByText('With it: passes').waitFor();
    expect(await accessibilityProblems(page)).toEqual([]);

    const skills = scratchFolder();
    await studio.answerDialogs(skills);
    await button('Export it…').click();
    await page.getByRole('radio', { name: 'Agent skill' }).click();
    await button('Export…').click();
    await page.getByText(/^Wrote .* It is unconfirmed/).waitFor();
    expect(readFileSync(join(skills, 'landing-pages/SKILL.md'), 'utf8')).toMatch(
      /unconfirmed[\s\S]*is worth 3/,
    );

    // The window's roles are not those that found it.
    await button('Prove it').click();
    await page.getByText('have changed since the leading candidate was found').waitFor();
    expect(studio.errors).toEqual([]);
  });
});
