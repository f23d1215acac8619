import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';
import { accessibilityProblems, openStudio, type StudioWindow } from '../support/window.ts';
import { ask, eventually } from './support.ts';

const SKILL =
  '---\nname: house\n---\n\n# House style\n\n- Keep the logo top left.\n- Use <b>warm</b> colours.\n\n```css\nh1 { color: red }\n```\n';

describe('with the user’s own material', { shuffle: false }, () => {
  const workspace = scratchFolder();
  let studio: StudioWindow;
  const button = (name: string) => studio.page.getByRole('button', { name, exact: true });

  beforeAll(async () => {
    const notAWorkspace = scratchFolder();
    writeFileSync(join(notAWorkspace, 'holiday.txt'), '');
    // The list of recent workspaces cannot be written, which must not keep one from opening.
    const home = scratchFolder();
    mkdirSync(join(home, 'data', 'recent.json'), { recursive: true });
    studio = await openStudio(notAWorkspace, { home });
  });
  afterAll(() => studio.close());

  test('a workspace starts from a SKILL.md, with its rules previewed and one locked', async () => {
    const { page } = studio;
    await page.getByText('is not a workspace').waitFor();
    const file = join(scratchFolder(), 'SKILL.md');
    writeFileSync(file, `\uFEFF${SKILL.replaceAll('\n', '\r\n')}`);
    await studio.answerDialogs(file, workspace);
    await button('New workspace…').click();
    await page.getByRole('radio', { name: 'My own prompt' }).click();
    await button('Choose a file…').click();
    await button('Lock rule r1').click();
    expect(await accessibilityProblems(page)).toEqual([]);
    await button('Create it in a folder…').click();

    await studio.show('Versions');
    await page.getByText('Use <b>warm</b> colours.').waitFor();
    await page.getByRole('heading', { name: 'House style', exact: true }).waitFor();
    expect(await button('Change rule r1').isDisabled()).toBe(true);
    expect(readFileSync(join(workspace, 'genome/v0/system.md'), 'utf8')).toBe(SKILL);
    await button('Change rule r2').click();
    await button('Queue its removal').click();
    await page.getByText('1 change queued').waitFor();
  });

  test('briefs and rubric items are added and switched off, and a bad one is refused by field', async () => {
    const { page } = studio;
    await studio.show('Settings');
    await button('Briefs').click();
    await button('Add a brief').click();
    await page.getByRole('textbox', { name: 'Id' }).fill('sails');
    await page.getByRole('textbox', { name: /^Brief/ }).fill('A sailing school.');
    await button('Save').click();
    await page.getByRole('alert').getByText('Fill in Category.').waitFor();
    await page.getByRole('textbox', { name: 'Category' }).fill('school');
    await button('Save').click();
    await page.getByLabel('Use sails').waitFor();
    expect(await accessibilityProblems(page)).toEqual([]);

    await button('Untick all: All briefs').click();

    await page.getByText('A run needs at least 4 briefs').waitFor();
    await button('Budget').click();
    await button('Open Briefs').click();
    await button('Undo').click();
    await page.getByLabel('Use sails').and(page.locator(':checked')).waitFor();

    await button('Design checks').click();
    await page.getByLabel('Use focal-point').click();
    await eventually(async () =>
      (await ask(studio, 'rubric.list')).filter(({ disabled }) => disabled),
    ).toMatchObject([{ id: 'focal-point' }]);
    expect(await accessibilityProblems(page)).toEqual([]);
  });

  test('a dropped HTML file is checked, scored and opened live, and reaches no network', async () => {
    const { page, app } = studio;
    let requests = 0;
    const server = createServer((_request, response) => response.end(String(++requests)));
    await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
    onTestFinished(() => void server.close());
    const html = `<!doctype html><meta name="viewport" content="width=device-width"><h1 style="width:900px;background:tan">Wide load ahead of us all</h1>
      <script>window.outcome = fetch('http://127.0.0.1:${server.address().port}/').then(() => 'reached', () => 'blocked')</script>`;
    await page.evaluate((content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], 'my page.html'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, html);
    await button('Check and score').click();
    await page.getByRole('heading', { name: 'my page.html', exact: true }).waitFor({ timeout: 120_000 });
    await page.getByRole('radio', { name: 'Faults' }).click();
    await page.getByText('Too wide, or cut off').waitFor();
    expect(await ask(studio, 'page.view', { pageId: 1 })).toMatchObject({
      split: 'own',
      score: { by: 'judge' },
    });

    const [live] = await Promise.all([app.waitForEvent('window'), button('Open live').click()]);
    await live.getByText('Wide load').waitFor();
    expect(await live.evaluate('outcome.then((outcome) => [outcome, typeof cultivar])')).toEqual([
      'blocked',
      'undefined',
    ]);
    expect(requests).toBe(0);
    await live.close();
  });

  test('a component that is picked brings the files that it imports, and runs live', async () => {
    const { page, app } = studio;
    const folder = scratchFolder();
    writeFileSync(
      join(folder, 'Shop.tsx'),
      "import name from './name'; export default () => <h1>{name}</h1>",
    );
    writeFileSync(join(folder, 'name.ts'), "export default 'Kites for sale'");
    await page.locator('input[accept*=".tsx"]').setInputFiles(join(folder, 'Shop.tsx'));
    await button('Check and score').click();
    await page.getByRole('heading', { name: 'Shop.tsx', exact: true }).waitFor({ timeout: 120_000 });
    const [live] = await Promise.all([app.waitForEvent('window'), button('Open live').click()]);
    await live.getByText('Kites for sale').waitFor();
    await live.close();
  });

  test('as the judge, the user is shown a blind pair and votes by key', async () => {
    const { page } = studio;
    await studio.show('Settings');
    await button('Testing').click();
    await page.getByLabel('Who picks the better page').selectOption('person');
    await eventually(async () => (await ask(studio, 'overview')).config.judging).toBe('person');
    await studio.show('Compare');
    await page.getByLabel('Changes to try').fill('1');
    await button('Run').click();
    await page.getByRole('heading', { name: 'Which page is better?' }).waitFor({ timeout: 120_000 });
    expect(await page.getByRole('main').innerText()).not.toMatch(/hanged prompt|#1|warm/);
    expect(await accessibilityProblems(page)).toEqual([]);
    const votes = () =>
      readFileSync(join(workspace, 'runs/log.jsonl'), 'utf8').split('"type":"voted"').length - 1;
    await page.getByText('3 pairs waiting').waitFor();
    await button('A tie').click({ trial: true });
    await page.keyboard.down('a');
    await page.getByText('2 pairs waiting').waitFor();
    // Still held once the next pair can be answered, which it must not be unseen.
    await button('A tie').click({ trial: true });
    await page.keyboard.down('a');
    await page.keyboard.up('a');
    await ask(studio, 'overview');
    expect(votes()).toBe(1);
    await page.keyboard.press('b');
    await eventually(votes).toBe(2);
    await ask(studio, 'run.stop');
    expect(studio.errors).toEqual([]);
  });

  test('a new workspace of games gets that kind’s prompt and briefs, and speaks of no landing page', async () => {
    const { page } = studio;
    const games = scratchFolder();
    await studio.answerDialogs(games);
    await page.getByTitle('Workspace and lines').click();
    await page.getByRole('menuitem', { name: /^New workspace/ }).click();
    await page.getByLabel('What the prompt makes').selectOption({ label: 'browser games' });
    await button('Create it in a folder…').click();
    await eventually(async () => (await ask(studio, 'overview')).config.kind).toBe('game');
    expect(readFileSync(join(games, 'genome/v0/system.md'), 'utf8')).toMatch(/game/);
    await page.getByText('Teach my taste').waitFor();
    await page.getByTitle('Workspace and lines').click();
    await page.getByRole('menuitem', { name: /^Make a page/ }).click();
    await page.getByPlaceholder(/river ferry/).waitFor();
  });
});
