import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TASTE } from '../../contract/config.ts';
import { swatch } from '../../electron/imaging/images.ts';
import { exportWorkspace, importBundle } from '../../electron/studio/bundles.ts';
import { examplesAt, readExample, teach } from '../../electron/studio/taste.ts';
import { verifyWorkspace } from '../../electron/studio/verify.ts';
import { readLessons } from '../../electron/workspace/taste.ts';
import { cultivar } from '../support/command.ts';
import { finish, generator, laboratory, proposer, rules, run, scratchFolder } from '../support/laboratory.ts';

const byTaste = { overrides: { roles: { judge: TASTE } } };
const tell = (studio, wish) =>
  teach(studio, { examples: [], corrections: [['darkness', wish]], afresh: false });

test('a run keeps the taste that it began with, and a bundle carries the lessons', async () => {
  const real = generator();
  const studio = await laboratory([], { judge: undefined, proposer: proposer(rules('is worth 1')) });
  const { ledger, runner, host } = studio;
  // The simulated browser's screens are all one size, and the judge needs a phone's.
  const browser = await host.browser();
  const capture = async (page) => {
    const result = await browser.capture(page);
    result.capture.views.mobile = { width: 390, height: 844, text: [] };
    return result;
  };
  host.browser = async () => ({ ...browser, capture });
  await expect(run(studio, 'evolve', { iterations: 0 }, byTaste)).rejects.toThrow('not been taught a taste');

  tell(studio, 'high');
  runner.substitutes.generator = {
    ...real,
    generate(request, call) {
      runner.pause();
      return real.generate(request, call);
    },
  };
  const paused = await run(studio, 'evolve', { iterations: 0 }, byTaste);
  expect(paused.status).toBe('paused');
  tell(studio, 'low');
  runner.substitutes.generator = real;
  const resumed = await (await runner.resume(paused.id)).ended;
  expect(resumed).toMatchObject({ status: 'finished', setupId: paused.setupId });
  const { taste, rubric } = ledger.lines.setup(resumed.setupId);
  expect(taste.leanings[0]).toMatchObject({ trait: 'darkness', wish: 'high' });
  expect(rubric.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['taste-darkness-high-1', 'text-contrast']),
  );
  expect(rubric.map(({ id }) => id)).not.toContain('own-palette');

  const next = await run(studio, 'evolve', { iterations: 0 }, byTaste);
  expect(ledger.lines.setup(next.setupId).taste.leanings[0].wish).toBe('low');
  expect((await verifyWorkspace(studio)).problems).toEqual([]);

  const [bundle, copy] = [join(scratchFolder(), 'taste.zip'), join(scratchFolder(), 'copy')];
  await exportWorkspace(studio, bundle, null);
  await importBundle(bundle, copy);
  expect(readLessons(copy).corrections).toEqual({ darkness: 'low' });
});

test('a holdout page is refused as an example', async () => {
  const studio = await laboratory([], { proposer: proposer(rules('is worth 9')) });
  await finish(studio, 'evolve', { iterations: 1 });
  await finish(studio, 'holdout', {});
  const { pages, artifacts } = studio.ledger;
  const copy = join(scratchFolder(), 'copy.html');
  copyFileSync(artifacts.fileOf(pages.pathOf(pages.made().find(({ split }) => split === 'holdout'))), copy);
  await expect(readExample(studio, null, examplesAt(copy)[0], true)).rejects.toThrow('may not learn from it');
});

test('a folder gives its pages and screenshots, but not the pictures that those pages show', () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'site'));
  const files = {
    'a.html': '<img src="logo.png">',
    'logo.png': '',
    'b.PNG': '',
    'site/index.html': '',
    'site/c.png': '',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  expect(examplesAt(folder).map((source) => source.name ?? source)).toEqual(
    ['a.html', 'b.PNG', 'site'].map((name) => join(folder, name)),
  );
});

test('the command learns from screenshots and pages, and `score` then marks by that taste', async () => {
  const folder = scratchFolder();
  const save = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const plain = readFileSync(new URL('../fixtures/judge/plain.html', import.meta.url), 'utf8');
  const light = save('light.html', plain);
  const dark = save('dark.html', `${plain}<style>*{background:#111!important;color:#eee!important}</style>`);
  const faults =
    'p,li,a{color:#1c1c1c!important}h1,h2,h3{margin-bottom:-1.2em!important}section{padding-bottom:1500px!important}';
  const broken = save('broken.html', `${readFileSync(dark, 'utf8')}<style>${faults}</style>`);
  const shots = (greys) =>
    Promise.all(greys.map(async (grey) => save(`${grey}.jpg`, await swatch([grey, grey, grey]))));
  const workspace = ['--workspace', join(folder, 'workspace'), '--json'];
  const [liked, disliked] = [await shots([10, 20, 30]), await shots([240, 250])];

  const taught = await cultivar('taste', '--like', ...liked, '--dislike', ...disliked, light, ...workspace);
  expect(taught.json[0]).toMatchObject({
    summary: expect.stringContaining('You like dark backgrounds'),
    learntFrom: { liked: 3, disliked: 3 },
  });
  const [first, second, third] = (
    await cultivar('score', dark, light, broken, '--judge', 'taste', ...workspace)
  ).json;
  expect(first.overall).toBeGreaterThan(second.overall + 3);
  expect(third.overall).toBeLessThan(first.overall / 2);
  for (const id of ['few-typefaces', 'few-accents'])
    expect(second.items.find((item) => item.id === id).result).toBe('pass');
  const onDarkness = ({ items }) => items.find(({ id }) => id === 'taste-darkness-high-1').result;
  expect([first, second].map(onDarkness)).toEqual(['pass', 'fail']);
});
