import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Fault } from '../../contract/errors.ts';
import { exportWorkspace, importBundle } from '../../electron/studio/bundles.ts';
import { clearable, clearRejected } from '../../electron/studio/clear.ts';
import { pageHtml } from '../../electron/studio/page-html.ts';
import { addPin } from '../../electron/studio/pins.ts';
import { status } from '../../electron/studio/views/status.ts';
import { expectVerified, MIXED_RULES, verdicts } from '../runs/support.ts';
import {
  finish,
  generator,
  laboratory,
  openLaboratory,
  proposer,
  run,
  scratchFolder,
} from '../support/laboratory.ts';
import { unzipped, zipped } from './support.ts';

const HOSTILE = '<img src=x onerror=alert(1)> </pre><script>';
const RULES = MIXED_RULES.map((rule) => `${rule} ${HOSTILE}`);

async function exported(studio, runId: number | null = null) {
  const path = join(scratchFolder(), 'my bundle.zip');
  await exportWorkspace(studio, path, runId);
  return path;
}

async function imported(path: string) {
  const folder = join(scratchFolder(), 'new', 'workspace');
  await importBundle(path, folder);
  const studio = await openLaboratory(folder, { proposer: proposer(RULES) });
  onTestFinished(() => studio.close());
  return studio;
}

const pinOn = ({ ledger }, pageId: number) =>
  addPin(ledger, {
    pageId,
    comment: HOSTILE,
    device: 'desktop',
    box: { x: 5, y: 6, width: 7, height: 8 },
    sentiment: 'like',
    rubricItem: null,
  });

test('a workspace comes back whole, verifies and runs further, also after a desktop has zipped it again', async () => {
  const studio = await laboratory([], { proposer: proposer(RULES) });
  mkdirSync(studio.files.path('assets'));
  writeFileSync(studio.files.path('assets', 'logó.svg'), '<svg/>');
  await finish(studio, 'evolve', { iterations: 4 });
  await finish(studio, 'holdout', { pairsPerBrief: 1 });
  await finish(studio, 'audit', { pairs: 10 });
  await pinOn(studio, 1);
  const path = await exported(studio);
  const files = await unzipped(path);

  const report = files.get('index.html')!.toString();
  for (const words of [
    'Before and after',
    'Earned on the test:generator generator',
    'Unconfirmed',
    'this is descriptive',
    'Version 1: which rules help?',
    'The cost',
  ]) {
    expect(report).toContain(words);
  }
  expect(report).not.toMatch(/<script|<img src=x|(src|href)="(?!data:)/);

  const again = [...files].flatMap(([name, content]) => [
    [`my bundle/${name.normalize('NFD')}`, content],
    [`__MACOSX/my bundle/._${name}`, Buffer.from('fork')],
  ]);
  for (const bundle of [path, await zipped([...again, ['my bundle/.DS_Store', Buffer.from('x')]])]) {
    const copy = await imported(bundle);
    expect(verdicts(copy)).toEqual(verdicts(studio));
    expect(copy.ledger.remarks.pins()).toEqual(studio.ledger.remarks.pins());
    await expectVerified(copy);
    await finish(copy, 'evolve', { iterations: 2 });
    expect(status(copy).iterations).toBe(6);
    expect(copy.ledger.lines.setupsOf(1)).toHaveLength(1);
  }
});

test('one run’s bundle leaves out the other runs’ pages, and still verifies', async () => {
  const studio = await laboratory([], { proposer: proposer(RULES) });
  await finish(studio, 'evolve', { iterations: 3 });
  await finish(studio, 'evolve', { iterations: 3 }, { seed: 2 });
  const path = await exported(studio, 2);
  const copy = await imported(path);
  const fresh = copy.ledger.pages.made().filter(({ sample }) => !sample.startsWith('tracked'));
  expect(new Set(fresh.map(({ madeIn }) => madeIn))).toEqual(new Set([2]));
  // The first prompt's pages pass 12, so this run is set against the one before it.
  expect((await unzipped(path)).get('index.html')!.toString()).toMatch(
    /of 3 changes kept[\s\S]*against 1[5-7]\.\d before/,
  );
  await expectVerified(copy);
  await expectVerified(studio);
});

test('a bundle made during a run is consistent, and the run can be finished from it', async () => {
  const studio = await laboratory([], { proposer: proposer(RULES), generator: generator({ jitterMs: 30 }) });
  const compared = Promise.withResolvers();
  studio.ledger.journal.subscribe(
    (events) => events.some(({ type }) => type === 'compared') && compared.resolve(null),
  );
  const { runId, ended } = await studio.runner.start('evolve', { iterations: 6 }, { seed: 1 });
  await compared.promise;
  const copy = await imported(await exported(studio));
  await ended;
  await expectVerified(copy);
  await (await copy.runner.resume(runId)).ended;
  expect(verdicts(copy)).toEqual(verdicts(studio));
});

test('a bundle holds no local path, even from the message of a fault', async () => {
  const studio = await laboratory([], {
    generator: {
      ...generator(),
      generate: () => Promise.reject(new Fault(`${studio.files.path('x')} is locked.`, 'Unlock it.')),
    },
  });
  expect((await run(studio, 'evolve', { iterations: 1 })).message).toContain(studio.files.folder);
  for (const [name, content] of await unzipped(await exported(studio))) {
    expect(content.includes(studio.files.folder), name).toBe(false);
  }
});

test('a cancelled export or import leaves nothing behind', async () => {
  const studio = await laboratory([], { proposer: proposer(RULES) });
  await finish(studio, 'evolve', { iterations: 1 });
  const cancelling = () => {
    const controller = new AbortController();
    return { signal: controller.signal, onProgress: (done) => done > 0.5 && controller.abort() };
  };
  const folder = scratchFolder();
  await expect(exportWorkspace(studio, join(folder, 'a.zip'), null, cancelling())).rejects.toThrow('abort');
  await expect(importBundle(await exported(studio), join(folder, 'b'), cancelling())).rejects.toThrow(
    'abort',
  );
  expect(readdirSync(folder)).toEqual([]);
});

test('clearing removes rejected candidates’ files, keeps verdicts and what is annotated, and still verifies', async () => {
  const studio = await laboratory([], { proposer: proposer(RULES) });
  await finish(studio, 'evolve', { iterations: 6 });
  const [pinned, plain] = studio.ledger.pages.carrying(3);
  await pinOn(studio, pinned!.id);
  const before = { verdicts: verdicts(studio), status: status(studio), offered: clearable(studio.ledger) };

  expect(await clearRejected(studio.ledger)).toEqual(before.offered);
  expect(existsSync(studio.files.path('runs', plain!.folder))).toBe(false);
  expect(() => pageHtml(studio.ledger, plain!.id)).toThrow('cleared out');
  expect((await pageHtml(studio.ledger, pinned!.id)).toString()).toContain('<p>');
  expect({ verdicts: verdicts(studio), status: status(studio) }).toEqual({
    verdicts: before.verdicts,
    status: before.status,
  });
  await expectVerified(studio);
  await expectVerified(await imported(await exported(studio)));
});
