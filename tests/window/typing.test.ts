import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { plantSeeds } from '../../electron/arena/plant.ts';
import { Ledger } from '../../electron/ledger/ledger.ts';
import { report } from '../arena/support.ts';
import { MIXED_RULES } from '../runs/support.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openLaboratory, proposer, run } from '../support/simulated.ts';
import { accessibilityProblems, openStudio, type StudioWindow } from '../support/window.ts';
import { ask, drag, eventually, onScreen } from './support.ts';

const TALL = '<!doctype html><body style="height:2400px;background:linen"><h1>A tall page of our own</h1>';

describe('what is typed is kept, and what is pressed twice happens once', { shuffle: false }, () => {
  const [workspace, home] = [scratchFolder(), scratchFolder()];
  let studio: StudioWindow;
  let pageId: number;
  let commented: string[];
  const button = (name: string) => studio.page.getByRole('button', { name, exact: true });
  const field = (name: string | RegExp) => studio.page.getByRole('textbox', { name });
  const press = (keys: string) => studio.page.keyboard.press(keys);
  const pins = () => ask(studio, 'pin.list', { pageId });
  const logged = (type: string) =>
    readFileSync(join(workspace, 'runs/log.jsonl'), 'utf8').split(`"type":"${type}"`).length - 1;
  const menu = (id: string) =>
    studio.app.evaluate(({ Menu }, item) => {
      Menu.getApplicationMenu().getMenuItemById(item).click();
      return new Promise((resolve) => setImmediate(resolve));
    }, id);

  const shownGames = () =>
    Promise.all(
      ['left', 'right'].map((side) =>
        studio.page.getByTitle(`The ${side} variant`).contentFrame().locator('title').textContent(),
      ),
    );

  async function annotate(shelf: string) {
    await studio.show('Annotate');
    await studio.page.getByLabel('Which pages').selectOption(shelf);
    const first = (await ask(studio, 'page.shelf', { shelf }))[0];
    await studio.page.getByRole('listbox').getByText(first.briefId).first().click();
    await studio.page.getByRole('heading', { name: first.briefId, exact: true }).waitFor();
  }

  beforeAll(async () => {
    const laboratory = await openLaboratory(workspace, { proposer: proposer(MIXED_RULES.slice(0, 1)) });
    laboratory.files.saveConfig({ ...laboratory.files.config(), judging: 'person' });
    await run(laboratory, 'evolve', { iterations: 1 });
    const { arena } = await laboratory.arena();
    await plantSeeds(arena, null);
    const { matchmaker } = arena;
    const sides = ['Too fast', 'Too slow'].map((comment) => report({ comment }));
    matchmaker.vote(
      { ticket: matchmaker.serve('games').ticket, choice: 'tie', device: 'desktop', sides },
      'Guest',
    );
    await laboratory.close();
    studio = await openStudio(workspace, { home });
    await studio.resize(1280, 800);
    ({ pageId } = await studio.page.evaluate(async (text) => {
      const html = new TextEncoder().encode(text);
      return (await window.cultivar.invoke('page.adopt', { name: 'tall.html', html, brief: '' })).value;
    }, TALL));
  });
  afterAll(() => studio.close());

  test('a vote’s comment outlasts a change of screen', async () => {
    await field('Comment').fill('The menu is buried');
    await studio.show('Changes');
    await studio.show('Compare');
    expect(await field('Comment').inputValue()).toBe('The menu is buried');
  });

  test('the palette lies over a rule, and Escape keeps a pasted prompt until it is discarded', async () => {
    await menu('rule.propose');
    await field('Rule').fill('Set the headline in a serif.');
    await menu('palette.open');
    await studio.page.getByRole('combobox').fill('nothing');
    await press('Escape');
    expect(await field('Rule').inputValue()).toBe('Set the headline in a serif.');
    expect(await accessibilityProblems(studio.page)).toEqual([]);

    await menu('workspace.new');
    await studio.page.getByRole('radio', { name: 'My own prompt' }).click();
    await field('Your prompt').fill('- Use warm colours.');
    await press('Escape');
    await menu('workspace.new');
    expect(await field('Your prompt').inputValue()).toBe('- Use warm colours.');
    await button('Discard draft').click();
    await studio.page.getByRole('radio', { name: 'A plain starter prompt', checked: true }).waitFor();
    await press('Escape');
  });

  test('an arena comment stays with its pair, and a double click approves one remark', async () => {
    await studio.show('Arena');
    await field('Comment on the left one').fill('Needs a pause key');
    commented = await shownGames();
    await studio.page.getByRole('radio', { name: /Inbox/ }).click();
    await button('Approve').first().dblclick();
    await eventually(() => button('Approve').count()).toBe(1);
    expect(await ask(studio, 'arena.inbox')).toMatchObject([{ comment: 'Too slow' }]);
    await studio.page.getByRole('radio', { name: 'Play' }).click();
    expect(await field('Comment on the left one').inputValue()).toBe('Needs a pause key');
    expect(await shownGames()).toEqual(commented);

    await button('Evolve…').click();
    await field('Your direction').fill('Calmer colours');
    await press('Escape');
  });

  test('a double click drops one pin, and Done leaves it open to the proposer', async () => {
    await annotate('own');
    const { x, y } = await onScreen(studio.page, { x: 300, y: 300 });
    await studio.page.mouse.dblclick(x, y);
    await field('Comment').fill('Too empty');
    await button('Done').click();
    await eventually(pins).toMatchObject([{ comment: 'Too empty', resolved: false }]);
    expect(JSON.stringify(await ask(studio, 'digest.view'))).toContain('Too empty');
  });

  test('undo leaves alone the pins of a page that is not shown', async () => {
    await annotate('tracked');
    expect(await button('Undo').isDisabled()).toBe(true);
    await press('ControlOrMeta+Z');
    await annotate('own');
    expect(await pins()).toMatchObject([{ comment: 'Too empty' }]);
    // A button that steps takes both halves of a double click.
    await button('Undo').dblclick();
    await eventually(pins).toEqual([]);
    await button('Redo').dblclick();
    await eventually(pins).toMatchObject([{ comment: 'Too empty' }]);
  });

  test('a region that crosses the fold moves and grows by what was asked in Desktop view', async () => {
    const { page } = studio;
    const [{ id }] = await pins();
    const box = { x: 200, y: 700, width: 300, height: 600 };
    await ask(studio, 'pin.change', { pinId: id, changes: { box } });
    await page.getByTitle('300 × 600').waitFor();
    await page.getByRole('radio', { name: 'Desktop' }).click();
    const { x, y } = await onScreen(page, box);
    await drag(page, { x: x + 10, y: y - 10 }, { x: x + 60, y: y - 10 });
    await eventually(async () => (await pins())[0].box.x).toBeGreaterThan(250);
    await page.getByRole('application').press('Alt+ArrowDown');
    await eventually(async () => (await pins())[0].box).toMatchObject({ y: 700, height: 620 });
  });

  test('closing the window at once saves a pin’s comment, and drafts are there next time', async () => {
    await press('e');
    await field('Comment').fill('Typed at the last moment');
    await studio.close();
    const ledger = new Ledger(join(workspace, 'runs'));
    expect(ledger.remarks.pins()).toMatchObject([{ comment: 'Typed at the last moment' }]);
    ledger.close();
    expect(studio.errors).toEqual([]);

    studio = await openStudio(workspace, { home });
    expect(await field('Comment').inputValue()).toBe('The menu is buried');
    await studio.show('Arena');
    expect(await field('Comment on the left one').inputValue()).toBe('Needs a pause key');
    expect(await shownGames()).toEqual(commented);
    await button('Skip this pair').click();
    await eventually(() => field('Comment on the left one').inputValue()).toBe('');
    await button('Evolve…').click();
    expect(await field('Your direction').inputValue()).toBe('Calmer colours');
    await menu('rule.propose');
    expect(await field('Rule').inputValue()).toBe('Set the headline in a serif.');
  });

  test('a form that is submitted twice is sent once, and its draft is gone', async () => {
    const before = (await ask(studio, 'journey.entries')).length;
    await field('Rule').evaluate(({ form }) => [form.requestSubmit(), form.requestSubmit()]);
    await studio.page.getByText('Queued as change').waitFor();
    expect(await ask(studio, 'journey.entries')).toHaveLength(before + 1);
    await menu('rule.propose');
    expect(await field('Rule').inputValue()).toBe('');
    await field('Rule').fill('Only for this workspace.');
    await press('Escape');
  });

  test('Run, by a double click or by its key twice, starts one run and shows no error', async () => {
    const { page } = studio;
    const twice = [
      () => button('Run').dblclick(),
      () =>
        page
          .getByLabel('Changes to try')
          .evaluate(({ form }) => [form.requestSubmit(), form.requestSubmit()]),
    ];
    for (const start of twice) {
      await button('Stop').click();
      await button('Stop').waitFor({ state: 'detached' });
      const before = logged('run-started');
      await start();
      await button('Pause').waitFor();
      expect([logged('run-started'), await page.getByRole('alert').count()]).toEqual([before + 1, 0]);
    }
  });

  test('another workspace has drafts of its own', async () => {
    const other = scratchFolder();
    await studio.answerDialogs(other);
    await menu('workspace.new');
    await button('Create it in a folder…').click();
    await studio.page.getByRole('dialog').waitFor({ state: 'detached' });
    await menu('rule.propose');
    expect(await field('Rule').inputValue()).toBe('');
    await ask(studio, 'workspace.open', { folder: workspace });
    await eventually(() => field('Rule').inputValue()).toBe('Only for this workspace.');
    expect(studio.errors).toEqual([]);
  });
});
