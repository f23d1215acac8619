import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchWorkspace } from '../support/scratch.ts';
import { accessibilityProblems, ask, openStudio } from '../support/window.ts';
import { commandOf, PAGE } from './support.ts';

test('a command, a check, an endpoint and an agent are chosen in Settings, and the workspace holds only names', async () => {
  const workspace = scratchWorkspace({ roles: { generator: 'command:#00000000' }, check: 'check:#00000000' });
  const { app, page, show, errors, close } = await openStudio(workspace);
  onTestFinished(close);
  const saved = () => JSON.parse(readFileSync(join(workspace, 'cultivar.json'), 'utf8'));
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const enter = async (label: string, text: string) => {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };
  const notGiven = page.getByText('names one that you have not given');

  await show('Settings');
  await button('Models').click();
  await notGiven.nth(1).waitFor();
  expect(await page.getByText('A command is not confined').count()).toBe(2);

  // The first is declined.
  await app.evaluate(({ dialog }) => {
    globalThis.asked = [];
    dialog.showMessageBox = async (_window, { detail }) => ({ response: Number(asked.push(detail) > 1) });
    return new Promise((resolve) => setImmediate(resolve));
  });
  expect(await ask({ page }, 'own.set', { kind: 'command', text: 'echo a\necho b' })).toBe(false);
  expect(saved().roles.generator).toBe('command:#00000000');
  await enter('Generator command', commandOf(`console.log(${JSON.stringify(PAGE)})`));
  await enter('Check command', commandOf(`console.log('{"items": {"mine": true}}')`));
  await notGiven.first().waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'Test the roles' }).click();
  await page.getByText('made a page of 1 file').waitFor();
  await page.getByText('It printed 0 gates and 1 item').waitFor();
  expect(saved()).toMatchObject({
    roles: { generator: expect.stringMatching(/^command:#\w{8}$/) },
    check: expect.stringMatching(/^check:#\w{8}$/),
  });
  expect(await accessibilityProblems(page)).toEqual([]);

  await page.getByLabel('Generator provider').selectOption('endpoint');
  await enter('Generator address', 'https://builder.test/make');
  await page.getByText('Until then nothing changes').waitFor({ state: 'detached' });
  expect(saved().roles.generator).toMatch(/^endpoint:#\w{8}$/);

  await enter('Your endpoint key', 'dummy-key');
  await button('Forget').waitFor();

  await page.getByLabel('Generator provider').selectOption('agent:openai');
  await enter('Generator model', 'stand-in');
  await button('Forget').waitFor({ state: 'detached' });
  expect(saved().roles.generator).toBe('agent:openai:stand-in');
  const asked = await app.evaluate(() => new Promise((resolve) => setImmediate(resolve, globalThis.asked)));
  expect(asked).toEqual(
    [/^echo a\uFFFDecho b\n/, /pipeline/, /pipeline/].map((text) => expect.stringMatching(text)),
  );
  expect(errors).toEqual([]);
});
