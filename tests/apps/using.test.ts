import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { onePage } from '../../contract/files.ts';
import { countPasses } from '../../contract/rubric.ts';
import { shotsInUse } from '../../contract/use.ts';
import { Browser } from '../../electron/capture/browser.ts';
import { scoreWithAnswers } from '../../electron/evaluate/answers.ts';
import { asJudged, capturePage } from '../../electron/evaluate/inspect.ts';
import { buildFromDisk, pagesAt } from '../../electron/evaluate/sources/pages-on-disk.ts';
import { inUse } from '../../electron/roles/judges/in-use.ts';
import { builtinJudge } from '../../electron/roles/judges/measured/judge.ts';
import { readKind } from '../../electron/workspace/kind.ts';
import { WorkspaceFiles } from '../../electron/workspace/workspace-files.ts';
import { builtApp } from '../support/app.ts';
import { scratchFolder } from '../support/scratch.ts';
import { calculator, contacts, controls, list, page, regions } from './sample-apps.ts';

const browser = new Browser(builtApp);
afterAll(() => browser.close());
const app = readKind(null, 'app');
const { signal } = new AbortController();
/** One viewport and no probe, so that a case pays only for its steps. */
const stepsOnly = { ...app, viewports: [app.viewports[0]], probes: [] };

function filesOf(source: string) {
  if (source.startsWith('<')) return onePage(source);
  const path = join(scratchFolder(), 'App.jsx');
  writeFileSync(path, source);
  return buildFromDisk(pagesAt(path)[0]).files;
}
const use = (source, kind, steps = []) =>
  capturePage({ browser, kind }, { files: filesOf(source) }, signal, { steps });
const probe = async (source) => (await use(source, { ...stepsOnly, probes: ['use'] })).capture.usage;

async function score(source) {
  const rubric = new WorkspaceFiles(scratchFolder()).rubricFor('app');
  const page = asJudged(await use(source, app));
  return scoreWithAnswers(builtinJudge, { brief: '', rubric, page }, { key: '', signal, hold: signal });
}

test('an app beats a copy that stores its entry and only flashes a message', async () => {
  const flash =
    "items.push(entry.value); save(); toast.textContent = 'Added ' + entry.value; setTimeout(() => toast.remove(), 3000)";
  const [whole, broken] = await Promise.all([score(list()), score(list(flash))]);
  const passed = whole.items.filter(({ result }) => result === 'pass').map(({ id }) => id);
  expect(passed).toEqual(
    expect.arrayContaining([
      'main-action',
      'keeps-state',
      'form-guidance',
      'empty-states',
      'labelled-fields',
      'keyboard',
    ]),
  );
  expect(whole.items.filter(({ result }) => result === 'not-assessed').map(({ id }) => id)).toEqual([
    'fits-task',
    'finished-look',
  ]);
  expect(broken.critique).toContain('Fix first: The main action: “Add errand” never shows what was entered');
  expect(countPasses(broken.items)).toBeLessThan(countPasses(whole.items));
  expect(broken.overall).toBeLessThan(whole.overall - 2);
});

test('an unstyled app passes for working, and for nothing else', async () => {
  const { items } = await score(list().replace(/<style>.*<\/style>/s, ''));
  const resultOf = (wanted) => items.find(({ id }) => id === wanted).result;
  expect(['main-action', 'keeps-state', 'keyboard'].map(resultOf)).toEqual(['pass', 'pass', 'fail']);
});

test('the probe fills a form that has no form element, and reports what its handler throws', async () => {
  const [whole, broken] = await Promise.all([probe(calculator()), probe(calculator('missing()'))]);
  expect(whole).toMatchObject({ attempts: [{ answer: 'works' }], survivesReload: false, guides: false });
  expect(broken.attempts[0]).toMatchObject({ answer: 'throws', seen: 'throws “missing is not defined”' });
});

test('the probe follows a React app into its dialog, whose closing is no result', async () => {
  const [whole, broken] = await Promise.all([probe(contacts()), probe(contacts(''))]);
  expect(whole.attempts[0]).toMatchObject({ label: '“New contact”, then “Save”,', answer: 'works' });
  expect(broken.attempts[0].answer).toBe('hollow');
});

test('a control that changes only itself has no result', async () => {
  const seen = async (source) =>
    (await probe(source)).attempts
      .filter(({ mayIdle }) => !mayIdle)
      .map(({ answer, seen }) => (answer === 'works' ? answer : seen));
  expect(await Promise.all([controls(true), controls(false)].map(seen))).toEqual([
    ['works', 'works', 'works', 'works'],
    [
      'leaves the timer standing',
      'changes only its own figure',
      'changes nothing that can be seen',
      'only takes the highlight',
    ],
  ]);
});

test('a drop-down list that the page draws is worked by the probe and by steps', async () => {
  const { capture } = await use(regions, { ...stepsOnly, probes: ['use'] }, [
    "select 'South' in 'Region'",
    "expect 'Exeter'",
  ]);
  expect(capture.usage.attempts).toMatchObject([{ sort: 'input', answer: 'works' }]);
  expect(capture.steps.map(({ result }) => result)).toEqual(['pass', 'pass']);
});

test('steps find what was stored after a reload, and answer rubric items', async () => {
  const captured = await use(list(), stepsOnly, [
    "type 'Buy stamps' into textbox 'Errand'",
    "expect no 'Buy stamps' as gate",
    'press Enter',
    "expect checkbox 'Buy stamps'",
    'reload',
    "expect 'Buy stamps'",
    "check 'Buy stamps'",
    "type 'zebra' into 'Search'",
    "expect 'Nothing here'",
  ]);
  expect(captured.failures).toEqual([]);
  expect(captured.capture.answers.map(({ id, result }) => [id, result])).toEqual([
    ['main-action', 'pass'],
    ['keeps-state', 'pass'],
    ['key-actions', 'fail'],
  ]);
  expect(captured.findings[0].detail).toBe(
    "Step 9 (expect 'Nothing here') fails: the page shows no text “Nothing here”.",
  );
  expect(shotsInUse(captured.shots).map(({ step }) => step)).toEqual([2, 4, 6, 9]);
  const { pictures, record } = await inUse(asJudged(captured), app.viewports[0], 'page');
  expect(pictures[1].name).toBe('page-desktop-in-use-after-step-4');
  expect(record).toContain('{"step":3,"did":"press Enter","result":"pass"}');
});

test('a step finds a control by the words that are seen, when a screen reader is told others', async () => {
  const unlabelled = page(
    `<h1>Greeter</h1><label>Guest</label><div><input id="guest" placeholder="Who is coming?"></div>
    <button id="go" aria-label="Send a greeting">Say hello</button><p id="said"></p>`,
    `go.onclick = () => { said.textContent = 'Hello, ' + guest.value; };`,
  );
  const steps = ["type 'Ana' into textbox 'Guest'", "click button 'Say hello'", "expect 'Hello, Ana'"];
  const { capture } = await use(unlabelled, stepsOnly, [...steps, "click 'Guest'", "expect 'Ana'"]);
  expect(capture.steps.map(({ result }) => result)).toEqual(['pass', 'pass', 'pass', 'fail', 'skipped']);
});

test('a control under a dialog cannot be clicked, and the gate that follows blames that step', async () => {
  const { failures, capture } = await use(contacts(), stepsOnly, [
    "click 'New contact'",
    "click 'New contact'",
    "expect 'Ana Silva' as gate",
  ]);
  expect(capture.steps.map(({ result }) => result)).toEqual(['pass', 'fail', 'skipped']);
  expect(failures).toEqual([
    { gate: 'steps', detail: "Step 2 (click 'New contact') fails: something lies over it." },
  ]);
});
