import { spawnSync } from 'node:child_process';
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { inSplit } from '../../contract/brief.ts';
import { appRoot } from '../../electron/base/paths.ts';
import { WorkspaceFiles } from '../../electron/workspace/workspace-files.ts';
import { scratchEnvironment, scratchFolder, scratchWorkspace } from '../support/scratch.ts';
import { accessibilityProblems, openStudio } from '../support/window.ts';

// The built app, with the built-in roles and the real browser.

const HELPS = 'Make the headline huge, with tight leading and tight tracking; make section headings large.';
const HURTS = 'On phones, keep the desktop layout.';

function cultivar(workspace: string, ...args: string[]) {
  const command = [join(appRoot, 'scripts/start.mjs'), '--workspace', workspace, '--json', ...args];
  const env = { ...scratchEnvironment(scratchFolder()), CULTIVAR_ELECTRON: process.env.CULTIVAR_ELECTRON };
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { env, encoding: 'utf8' });
  return { status, stderr, json: stdout ? JSON.parse(stdout) : null };
}

test("a person's own prompt is audited, set against another on the holdout, and verified", async () => {
  const workspace = scratchWorkspace();
  const files = new WorkspaceFiles(workspace);
  const briefs = files.briefs();
  files.saveBriefs([...inSplit(briefs, 'train').slice(0, 1), ...inSplit(briefs, 'holdout').slice(0, 2)]);
  const prompt = join(scratchFolder(), 'mine.md');
  writeFileSync(prompt, `- ${HELPS}\n`);

  const estimate = cultivar(workspace, 'audit', prompt, '--estimate');
  expect(estimate.json).toMatchObject({ rules: 1, pairs: 24, generations: { high: 48 } });
  const audit = cultivar(workspace, 'audit', prompt, '--pairs', '6', '--seed', '1');
  expect(audit).toMatchObject({ status: 0, json: { pairs: 6, rules: [{ text: HELPS, finding: 'helps' }] } });

  expect(audit.json.runId).toBe(1);
  expect(audit.json.rules[0].items[0].example.with).toMatch(/^runs\//);

  const studio = await openStudio(workspace);
  onTestFinished(studio.close);
  const { page } = studio;
  const press = (name: string) => page.getByRole('button', { name }).click();
  await studio.show('Proof');
  await page.getByRole('row', { name: HELPS }).getByText('Helps').waitFor();
  await page.getByText(/^Better on/).click();
  await page.getByText('Open this pair').waitFor();
  expect(await accessibilityProblems(page)).toEqual([]);

  await press('Holdout');
  await press('New holdout');
  await page.getByLabel('The other prompt').fill(' ');
  await press('Start');
  await page.getByRole('alert').getByText('is empty').waitFor();
  // Its pages all fail a gate, which decides each pair without a vote.
  await page.getByLabel('The other prompt').fill(HURTS);
  await page.getByText('More options').click();
  await page.getByLabel('Pairs for each brief').fill('1');
  await press('Start');
  await page.getByText('won 2 of 2 comparisons with the pasted prompt').waitFor({ timeout: 120_000 });
  await page.getByText('not the recorded criterion').waitFor({ state: 'attached' });
  expect(await accessibilityProblems(page)).toEqual([]);

  await press('Verify');
  await press('Verify now');
  await page.getByText('Verified').waitFor();
  expect(studio.errors).toEqual([]);

  appendFileSync(files.path('genome/current/system.md'), '- Be bold.\n');
  expect(cultivar(workspace, 'verify')).toMatchObject({
    status: 1,
    json: { ok: false, problems: [expect.stringContaining('genome/current/system.md')] },
  });
});
