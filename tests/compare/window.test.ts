import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WorkspaceFiles } from '../../electron/workspace/workspace-files.ts';
import { scratchFolder } from '../support/scratch.ts';
import { accessibilityProblems, ask, openStudio } from '../support/window.ts';

test('in the window, a person picks a skill, votes blind, and saves the verdict with its pages', async () => {
  const [workspace, own] = [scratchFolder(), scratchFolder()];
  new WorkspaceFiles(workspace).scaffold();
  mkdirSync(join(own, 'bold'));
  writeFileSync(join(own, 'bold/SKILL.md'), '- Use a very large headline.\n- Use a dark background.\n');
  writeFileSync(join(own, 'bold/briefs.csv'), 'prompt\nA page for a kite shop.\n');
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args], { cwd: own });
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'First', '--no-gpg-sign']]) git(...args);
  writeFileSync(join(own, 'bold/SKILL.md'), '');
  const studio = await openStudio(workspace);
  onTestFinished(studio.close);
  const { page } = studio;
  const press = (name) => page.getByRole('button', { name }).click();

  await studio.show('Proof');
  await press(/^Comparison$/);
  await press('Choose two prompts');
  await studio.answerDialogs(own, join(own, 'bold'), join(own, 'bold/briefs.csv'), join(own, 'report.html'));
  await press('Folder for B');
  await page.getByLabel('Prompt B').getByText(/\//).waitFor({ state: 'attached' });
  await press('Start');
  await page.getByRole('alert').getByText('Give the folder of one skill in it: bold').waitFor();
  await press('Folder for B');
  await page.getByLabel('Prompt B').getByText('/bold').waitFor({ state: 'attached' });
  await page.getByLabel('Git revision for B').fill('HEAD');
  await page.getByText('More options').click();
  await press('File of briefs');
  await page.getByText('bold/briefs.csv').waitFor();
  await page.getByLabel('Margin').fill('0.5');
  await page.getByText('Me, voting blind').click();
  await page.getByLabel('Most pairs').fill('1');
  await page.getByText('Expect 2 pages').waitFor();
  await press('Start');
  const judging = page.getByRole('button', { name: 'Judge the pairs' });
  const verdict = page.getByText('It is unclear whether B is better than A');
  await judging.or(verdict).waitFor({ timeout: 120_000 });
  // The window takes no seed, and a page that fails a gate decides its pair with no vote.
  if (await judging.isVisible()) {
    await judging.click();
    await press(/tie|same|equal/i);
    await press('See the comparison');
  }

  await verdict.waitFor();
  await page.getByText('/bold at HEAD').waitFor();
  await page.getByText('A page for a kite shop.').waitFor();
  expect((await ask(studio, 'comparison.list'))[0].report.margin).toBe(0.5);
  await page.getByText('reads only the rules that it knows').waitFor();
  await page.getByLabel('The pages, side by side').locator('img').nth(1).waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);
  await press('Save the report');
  await page.getByText(/^Saved/).waitFor();
  expect(readFileSync(join(own, 'report.html'), 'utf8').match(/<img /g)).toHaveLength(2);
  expect(studio.errors).toEqual([]);
});
