import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { choicesOf, providersOf } from '../../contract/providers.ts';
import { listPools } from '../../electron/arena/pools.ts';
import { exportWorkspace, importBundle } from '../../electron/studio/bundles.ts';
import { activateLine } from '../../electron/studio/lines.ts';
import { Studio } from '../../electron/studio/studio.ts';
import { proofs } from '../../electron/studio/views/proofs.ts';
import { status } from '../../electron/studio/views/status.ts';
import { leaderboard } from '../../electron/studio/views/tree.ts';
import { expectVerified } from '../runs/support.ts';
import { actor, partOf } from '../support/models/actor.ts';
import { hostFor } from '../support/models/rig.ts';
import { startModelServer } from '../support/models/server.ts';
import { scratchFolder } from '../support/scratch.ts';
import { fixture, unpack, unzipped } from './support.ts';

// Release 0.1.0 wrote these fixtures and gave the figures below. Their line "Main" ran on simulated roles,
// and a script cast the votes. The line "On a model" ran on the stand-in server and the real browser,
// and was paused when its candidate's five pages had been made, but not yet captured.

const server = await startModelServer(actor());
const host = await hostFor(server.url);
afterAll(() => Promise.all([host.close(), server.close()]));

const RESTORERS = [
  ['workspace', (folder: string) => unpack('history.zip', folder)],
  ['bundle', (folder: string) => importBundle(fixture('history-bundle.zip'), folder)],
] as const;

async function open(restore) {
  const folder = scratchFolder();
  await restore(folder);
  const studio = await Studio.open(host, folder);
  onTestFinished(() => studio.close());
  return studio;
}

const standings = (studio, pool) =>
  leaderboard(studio, pool).map(({ name, rating }) => [name, rating.elo, rating.matches]);

test.each(RESTORERS)(
  'a %s of format 1 keeps its lines, proofs, pins, scores, votes and builds',
  async (_, restore) => {
    const studio = await open(restore);
    const { ledger } = studio;
    await expectVerified(studio);
    expect(ledger.lines.all().map(({ name }) => name)).toEqual(['Main', 'On a model']);
    activateLine(studio, 1);
    expect(status(studio)).toMatchObject({
      iterations: 2,
      promotions: 1,
      generations: 107,
      incumbent: '2b7f20d51f328261',
      score: { baseline: 12.8, incumbent: 18 },
    });
    expect(ledger.pages.tracking(1)).toHaveLength(10);
    expect(proofs(studio)).toMatchObject({
      audits: [{ report: { rules: [{ finding: 'hurts' }, { finding: 'helps' }] } }],
      prunings: [{ report: { status: 'passed', margin: 1.5, standing: { wins: 8 } } }],
      holdouts: [{ report: { verdict: 'confirmed', secondLead: { estimate: 5.8 } } }],
      calibrations: [{ report: { preference: { original: { count: 7, total: 7 } } } }],
    });

    expect(ledger.remarks.pins()).toMatchObject([
      { comment: 'Too tight', device: 'desktop', box: { x: 9, y: 12, width: 30, height: 20 } },
      { comment: 'Good on a phone', device: 'mobile', sentiment: 'like' },
      { comment: 'Dealt with', resolved: true },
      { comment: 'Pinned by the owner' },
    ]);
    const { rubricHash } = ledger.lines.shownSetup(ledger.activeLine());
    expect([1, 2].map((pageId) => ledger.scores.human(pageId, rubricHash).complete)).toEqual([true, false]);
    expect(ledger.votes.inTrials().map(({ choice }) => choice)).toEqual(['b', 'tie', 'b', 'b', 'b']);
    expect(ledger.remarks.withVote(1)).toMatchObject([{ comment: 'Bolder.' }]);
    expect(ledger.remarks.waiting(9).map(({ comment }) => comment)).toEqual([
      'Said of a page by a guest',
      'Pinned by a guest',
      'Said of a game by a guest',
    ]);
    expect(ledger.remarks.onBuild(1)).toMatchObject([{ comment: 'Said of a game by the owner' }]);

    const { arena } = await studio.arena();
    await arena.refresh();
    expect(listPools(studio).map(({ id, size }) => `${id} ${size}`)).toEqual([
      'games 2',
      'page-1 1',
      'genomes 3',
    ]);
    expect(standings(studio, 'games')).toEqual([
      ['orbit-v2.1-c5', 1591, 2],
      ['orbit', 1409, 2],
    ]);
    expect(standings(studio, 'genomes')).toEqual([
      ['Version 2', 1576, 1],
      ['Version 1', 1532, 3],
      ['Original prompt', 1392, 2],
    ]);
    expect(ledger.builds.attempts()).toMatchObject([{ status: 'passed', buildId: 2 }]);
    expect(String(await arena.read(arena.build(2), 'index.html'))).toContain('<canvas');
  },
);

test.each(RESTORERS)(
  'the paused run in a %s of format 1 carries on, and pays for nothing twice',
  async (_, restore) => {
    const studio = await open(restore);
    const { ledger, files, runner } = studio;
    (await host.providers()).settings.agree(files.folder, providersOf(choicesOf(files.config())));
    server.heard.length = 0;
    expect(await (await runner.resume(8)).ended).toMatchObject({ status: 'finished' });
    // The five pages that they are set against are captured again too, and so checked and scored again.
    expect(server.heard.map(partOf).sort()).toEqual([
      ...Array(10).fill('content'),
      ...Array(10).fill('score'),
    ]);
    expect(ledger.mutations.get(3).status).toBe('dropped');
    expect(status(studio)).toMatchObject({ generations: 107, spend: { generations: 10 } });
    await expectVerified(studio);
  },
);

test('a bundle of an upgraded workspace is of format 2, and leaves out the copy of the old ledger', async () => {
  const studio = await open((folder) => unpack('old-verdicts.zip', folder));
  expect(existsSync(studio.files.path('runs', 'ledger.format-1.sqlite'))).toBe(true);
  const zip = join(scratchFolder(), 'all.zip');
  expect(await exportWorkspace(studio, zip, null)).toMatchObject({ format: 2 });
  expect([...(await unzipped(zip)).keys()].filter((name) => name.includes('.sqlite'))).toEqual([
    'runs/ledger.sqlite',
  ]);
});
