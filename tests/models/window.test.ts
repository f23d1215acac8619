import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { actor } from '../support/models/actor.ts';
import { startModelServer } from '../support/models/server.ts';
import { scratchFolder, scratchWorkspace } from '../support/scratch.ts';
import { accessibilityProblems, openStudio } from '../support/window.ts';

const KEY = 'typed-dummy-key-1234';

test("a stranger's models wait for agreement, and a typed key goes to its provider and nowhere else", async () => {
  const server = await startModelServer(actor());
  const roles = { generator: 'anthropic:claude-fable-5', content: 'anthropic:unlisted-model' };
  const workspace = scratchWorkspace({ roles, gauntlet: 'classic', limits: { generations: 3 } });
  const home = scratchFolder();
  const env = { PATH: scratchFolder(), ANTHROPIC_BASE_URL: server.url };
  const { page, show, errors, close } = await openStudio(workspace, { home, env });
  onTestFinished(() => close().finally(server.close));
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const enter = async (label: string, text: string) => {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press('Enter');
  };

  const refusal = await page.evaluate(() => window.cultivar.invoke('run.start', { iterations: 1 }));
  expect(refusal.message).toContain('you have not agreed');

  await show('Settings');
  await button('Models').click();

  await enter('Anthropic key', KEY);
  await button('Forget').waitFor();
  expect(await page.getByLabel('Anthropic key').inputValue()).toBe('');
  expect(JSON.stringify(await page.evaluate(() => window.cultivar.invoke('models.view')))).not.toContain(KEY);
  expect(await accessibilityProblems(page)).toEqual([]);

  await page.getByLabel('Proposer provider').selectOption('openai');
  await page.getByLabel('OpenAI key').waitFor();

  await page.getByLabel('Generator effort').selectOption('low');
  await page.getByText('claude-fable-5 (effort low)').waitFor();

  await button('Budget').click();
  await enter('anthropic:unlisted-model input price', '1');
  await enter('anthropic:unlisted-model output price', '$5');
  await button('Forget mine').waitFor();

  await button('Run').click();
  await page.getByRole('dialog').getByText('This workspace asks to use Anthropic').waitFor();
  expect(server.heard).toEqual([]);
  await button('Agree and run').click();
  await page.locator('.notice', { hasText: 'reached its cap of 3 pages' }).waitFor();
  expect(new Set(server.heard.map(({ headers }) => headers['x-api-key']))).toEqual(new Set([KEY]));

  await page.getByTitle('Spend by role').click();
  expect(
    await page
      .getByRole('dialog')
      .getByRole('row', { name: /Generator/ })
      .innerText(),
  ).toMatch(/\(effort low\)\s*\t3\t.*\$0\.0\d/);
  expect(await accessibilityProblems(page)).toEqual([]);

  await page.keyboard.press('Escape');
  await button('Open Budget').waitFor();
  await button('Models').click();
  await page.getByRole('button', { name: /^Several vendors/ }).click();
  await page.getByText('kimi-k3 (effort high)').waitFor();
  expect(errors).toEqual([]);

  const files = [workspace, home]
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  expect(files.filter((file) => readFileSync(file).includes(KEY))).toEqual([]);
});
