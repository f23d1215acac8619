import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { leaderboard } from '../../electron/arena/pools.ts';
import { importBundle } from '../../electron/studio/bundles.ts';
import { scoreSheet } from '../../electron/studio/human-scores.ts';
import { status } from '../../electron/studio/views/status.ts';
import { expectVerified, MIXED_RULES } from '../loop/support.ts';
import { finish, openLaboratory, proposer, scratchFolder } from '../support/laboratory.ts';
import { unzipped } from './support.ts';

// The fixtures are what release 0.1.0 wrote, on simulated roles. They must never be made again.
const fixture = (name: string) => join(import.meta.dirname, '../fixtures/format-1', name);

async function unpackWorkspace(folder: string) {
  for (const [name, content] of await unzipped(fixture('workspace.zip'))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

test.each([
  ['workspace', unpackWorkspace],
  ['bundle', (folder: string) => importBundle(fixture('bundle.zip'), folder)],
])('a %s of format 1 opens whole, verifies and runs further', async (_, restore) => {
  const folder = scratchFolder();
  await restore(folder);
  const studio = await openLaboratory(folder, { proposer: proposer(MIXED_RULES) });
  onTestFinished(() => studio.close());
  await expectVerified(studio);
  expect(status(studio)).toMatchObject({
    iterations: 3,
    promotions: 1,
    generations: 83,
    queued: 1,
    incumbent: '4e2de51218bbda2c',
    score: { baseline: 15.2, incumbent: 15.6 },
  });
  expect(studio.ledger.pins.all()).toMatchObject([{ comment: 'Trop serré', box: { x: 5, y: 6 } }]);
  expect(scoreSheet(studio, 1).judged).toHaveLength(29);

  const { arena } = await studio.arena();
  await arena.refresh();
  const [winner, loser] = leaderboard(arena, 'games');
  expect([winner, loser]).toMatchObject([{ name: 'b', rating: { matches: 1 } }, { name: 'a' }]);
  expect(String(await arena.read(arena.build(winner.id), 'index.html'))).toBe('<h1>b</h1>');

  await finish(studio, 'evolve', { iterations: 1 }, { seed: 3 });
  expect(status(studio)).toMatchObject({ iterations: 4, queued: 0 });
  await expectVerified(studio);
});
