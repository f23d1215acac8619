import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { Pin } from '../../contract/votes.ts';
import { Ledger } from '../../electron/ledger/ledger.ts';
import { scratchFolder, smallWorkspace } from '../support/scratch.ts';
import { accessibilityProblems, openStudio, SCREEN_NAMES, type StudioWindow } from '../support/window.ts';
import { ask, drag, eventually, onScreen, paintedPinAt } from './support.ts';

// It harms, so the run makes no pages for a confirm.
const RULE = 'Give every card a different neon accent colour.';
const COMPLAINT = 'The headline is too small';

// One person's first hour, in the real window, offline with the built-in roles. Each step needs the one before.
describe('from an empty workspace to an imported bundle', { shuffle: false }, () => {
  const workspace = smallWorkspace();
  let studio: StudioWindow;
  let pin: Pin;
  const button = (name: string) => studio.page.getByRole('button', { name, exact: true });
  const pins = () => ask(studio, 'pin.list', { pageId: pin.pageId });

  async function run(iterations: number) {
    const before = (await ask(studio, 'overview')).status.run?.id;
    await studio.page.getByLabel('Changes to try').fill(String(iterations));
    await button('Run').click();
    await eventually(async () => (await ask(studio, 'overview')).status.run?.id).not.toBe(before);
  }
  const finished = () =>
    eventually(async () => (await ask(studio, 'overview')).status.run.status).toBe('finished');

  async function expectEveryScreenAccessible() {
    for (const screen of SCREEN_NAMES) {
      await studio.show(screen);
      expect(await accessibilityProblems(studio.page), screen).toEqual([]);
    }
  }

  beforeAll(async () => {
    studio = await openStudio(workspace);
    await studio.resize(1280, 720);
  });
  afterAll(() => studio.close());

  test('the renderer is sandboxed, and every empty screen is accessible', async () => {
    const { page } = studio;
    expect(await page.evaluate('[typeof require, typeof process, Object.keys(cultivar)]')).toEqual([
      'undefined',
      'undefined',
      ['invoke', 'ticketFor', 'listen'],
    ]);
    await expect(ask(studio, 'run.start', { iterations: -1 })).rejects.toThrow(
      'Iterations: enter at least 1.',
    );
    await expect(ask(studio, 'constructor')).rejects.toThrow('no such request');
    await expectEveryScreenAccessible();
  });

  test('a human mutation goes through Run, Pause and Resume to a verdict, with its pairs in Compare', async () => {
    const { page } = studio;
    await studio.show('Versions');
    await button('Propose a rule').click();
    await page.getByRole('textbox', { name: 'Rule' }).fill(RULE);
    await button('Queue it').click();
    await studio.show('Compare');
    await run(1);
    await button('Pause').click();
    await button('Resume').click();
    await finished();
    await page.getByRole('heading', { name: 'How sure is this?' }).waitFor();
    await studio.show('Compare');
    await page.getByText(/passes \d+ more design check|A tie/).waitFor();
    await eventually(() => page.getByRole('application').count()).toBe(2);

    await studio.show('Changes');
    const entry = page.getByRole('option').filter({ hasText: RULE });
    await eventually(() => entry.innerText()).toMatch(/Yours[\s\S]*(Kept|Unconfirmed|Not kept)/);
    await entry.dblclick();
    await page.getByRole('complementary', { name: 'Evidence' }).getByText(RULE).waitFor();
  });

  test('both pages of a pair scroll together', async () => {
    const { page } = studio;
    const tops = () =>
      page
        .locator('.canvas > img')
        .evaluateAll((images) => images.map((image) => image.getBoundingClientRect().top));
    await eventually(async () => (await tops()).length).toBe(2);
    const [top] = await tops();
    await page.getByRole('application').first().hover();
    await page.mouse.wheel(0, 100);
    await eventually(tops).toEqual([top - 100, top - 100]);
  });

  test('a pin is dragged from the tray onto the headline, moved, undone and redone', async () => {
    const { page } = studio;
    await studio.show('Annotate');
    const { id: pageId, briefId, depth } = (await ask(studio, 'page.shelf', { shelf: 'tracked' })).at(-1);
    expect(depth).toBe(0);
    await page.getByRole('listbox').press('End');
    await page.getByRole('heading', { name: briefId }).waitFor();
    pin = { pageId };

    const tray = (await button('Pin a dislike').boundingBox())!;
    await drag(page, { x: tray.x + 10, y: tray.y + 10 }, await onScreen(page, { x: 100, y: 600 }));
    await page.getByRole('textbox', { name: 'Comment' }).fill(COMPLAINT);
    await page.keyboard.press('Enter');
    await eventually(async () => (await pins())[0]?.comment).toBe(COMPLAINT);
    const [dropped] = await pins();
    expect(Math.hypot(dropped.box.x - 100, dropped.box.y - 600)).toBeLessThan(3);

    const headline = await headlineOf(pageId);
    const [from, to] = [await onScreen(page, dropped.box), await onScreen(page, headline)];
    await drag(page, { x: from.x + 10, y: from.y - 10 }, { x: to.x + 10, y: to.y - 10 });
    await eventually(async () => (await pins())[0].where).toBe('the headline');
    [pin] = await pins();
    expect(pin.textUnder).toBe(headline.text);

    await page.keyboard.press('ControlOrMeta+Z');
    await eventually(async () => (await pins())[0].box).toEqual(dropped.box);
    await page.keyboard.press('ControlOrMeta+Shift+Z');
    await eventually(pins).toEqual([pin]);
  });

  async function headlineOf(pageId: number) {
    const ledger = new Ledger(join(workspace, 'runs'));
    const { views } = JSON.parse(
      String(await ledger.artifacts.read(ledger.pages.latestCapture(pageId)!.dataHash!)),
    );
    ledger.close();
    const { text, lines } = views.desktop.text
      .filter(({ box }) => box.y < 900)
      .sort((a, b) => b.fontSize - a.fontSize)[0];
    return { text, x: lines[0].x + 20, y: lines[0].y + lines[0].height / 2 };
  }

  test('after a restart at another size, pixel ratio and zoom, the pin is on the same page pixel', async () => {
    expect(studio.errors).toEqual([]);
    await studio.close();
    studio = await openStudio(workspace, { switches: ['--force-device-scale-factor=1.25'] });
    const { page } = studio;
    await studio.resize(1400, 860);
    await studio.show('Annotate');
    await page.getByLabel('Which pages').selectOption('pinned');
    await eventually(() => page.getByRole('listbox').getByRole('option').count()).toBe(1);
    await page.getByRole('listbox').getByRole('option').click();
    await page.getByRole('list', { name: 'Pins on this page' }).getByText(COMPLAINT).waitFor();
    expect(await pins()).toEqual([pin]);
    const width = async () => (await page.locator('.canvas > img').boundingBox()).width;
    // About the pin itself, which so stays in view.
    const zoomIn = async () => {
      const { x, y } = await onScreen(page, pin.box);
      await page.mouse.move(x + 30, y + 30);
      await page.keyboard.down('Control');
      await page.mouse.wheel(0, -120);
      await page.keyboard.up('Control');
    };
    for (const zoom of [() => button('Zoom out').click(), zoomIn, zoomIn, zoomIn]) {
      const before = await width();
      await zoom();
      await eventually(width).not.toBe(before);
      await eventually(async () => {
        const [drawn, wanted] = [await paintedPinAt(page), await onScreen(page, pin.box)];
        return Math.hypot(drawn.x - wanted.x, drawn.y - wanted.y);
      }).toBeLessThan(2.5);
    }
  });

  test('a region is made, described and deleted by keyboard alone', async () => {
    const { page } = studio;
    await page.getByRole('application').press('n');
    await page.getByRole('textbox', { name: 'Comment' }).waitFor();
    await page.keyboard.type('Nice and calm');
    await page.keyboard.press('Enter');
    for (const key of ['Alt+ArrowRight', 'Alt+ArrowDown', 'Alt+ArrowDown', 'Shift+L'])
      await page.keyboard.press(key);
    await eventually(async () => (await pins())[1]).toMatchObject({
      comment: 'Nice and calm',
      sentiment: 'like',
      box: { width: 20, height: 40 },
    });
    await page.keyboard.press('Delete');
    await eventually(pins).toEqual([pin]);
  });

  test('the rubric is filled in by keys, and only then shows the judge’s answers', async () => {
    const { page } = studio;
    await page.keyboard.press('Shift+S');
    await page.getByText('0 of 29 answered').waitFor();
    for (let item = 0; item < 28; item++) await page.keyboard.press('p');
    await page.getByText('28 of 29 answered').waitFor();
    expect(await page.getByText(/Judge:|the judge passes/).count()).toBe(0);
    await page.keyboard.press('p');
    await page.getByText('the judge passes').waitFor();
    expect(await accessibilityProblems(page)).toEqual([]);
  });

  test('the pin reaches the proposer, which cites it, and leaves the judge’s score as it was', async () => {
    const { page } = studio;
    await page.keyboard.press('Shift+D');
    await page.getByRole('complementary').getByText(COMPLAINT).waitFor();
    const { judged } = await ask(studio, 'score.sheet', { pageId: pin.pageId });
    await run(1);
    await studio.show('Changes');
    await page
      .getByRole('list', { name: 'Pins that it cited' })
      .getByText(COMPLAINT)
      .waitFor({ timeout: 120_000 });
    expect((await ask(studio, 'journey.entries')).at(-1)).toMatchObject({
      after: expect.stringMatching(/headline/i),
      citedPins: [pin.id],
    });
    await button('Stop').click();
    await button('Stop').waitFor({ state: 'detached' });
    expect((await ask(studio, 'score.sheet', { pageId: pin.pageId })).judged).toEqual(judged);
  });

  test('the tree compares two variants and branches a line, by keyboard', async () => {
    const { page } = studio;
    await studio.show('Tree');
    const tree = page.getByRole('tree');
    for (const key of ['ArrowLeft', 'm', 'ArrowRight', 'c']) await tree.press(key);
    await page.getByRole('heading', { name: 'Two prompts' }).waitFor();
    await page.keyboard.press('v');
    await page.keyboard.press('ControlOrMeta+6');
    await tree.press('b');
    await page.getByLabel('Name of the line').fill('Second thoughts');
    await page.keyboard.press('Enter');
    await eventually(async () => (await ask(studio, 'overview')).status.line).toBe('Second thoughts');
    await ask(studio, 'line.activate', { lineId: 1 });
  });

  test('every full screen is accessible', expectEveryScreenAccessible);

  test('a run is exported from the button and imported from the palette, with its pins', async () => {
    const { page } = studio;
    const [bundle, restored] = [join(scratchFolder(), 'run.zip'), scratchFolder()];
    await studio.answerDialogs(bundle);
    await button('Export').click();
    await page.getByLabel('What to export').selectOption('1');
    await button('Export…').click();
    await page.getByText('Its index.html is the report').waitFor();

    await studio.answerDialogs(bundle, restored);
    await page.keyboard.press('ControlOrMeta+K');
    await page.getByRole('combobox').fill('import a bundle');
    await page.keyboard.press('Enter');
    await page.getByText('Imported into').waitFor();
    expect((await ask(studio, 'overview')).folder).toBe(restored);
    expect(await pins()).toEqual([pin]);
    expect(existsSync(join(restored, 'index.html'))).toBe(false);
    expect(readFileSync(join(restored, 'genome/current/system.md'))).toEqual(
      readFileSync(join(workspace, 'genome/current/system.md')),
    );
    expect(studio.errors).toEqual([]);
  });
});
