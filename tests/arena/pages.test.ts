import { expect, onTestFinished, test, vi } from 'vitest';
import { gatherFeedback } from '../../electron/arena/grow/briefing.ts';
import { plantPage, plantSeeds } from '../../electron/arena/plant.ts';
import { listPools } from '../../electron/arena/pools.ts';
import { serve } from '../../electron/arena/serve/server.ts';
import { readDigest } from '../../electron/runs/read-digest.ts';
import { branchRatedGenome, ownersVote } from '../../electron/studio/arena/use-cases.ts';
import { leaderboard } from '../../electron/studio/views/tree.ts';
import { finish, laboratory, proposer, rules } from '../support/laboratory.ts';
import { report } from './support.ts';

// Only the app's own build turns this module into text.
vi.mock('../../electron/arena/play/bridge.ts?script', () => ({ default: '' }));

test('pages of two genomes are matched on one train brief, and a page can be planted with its pins', async () => {
  const studio = await laboratory([], { proposer: proposer(rules('is worth 5')) });
  await finish(studio, 'evolve', { iterations: 1 });
  const { ledger, files } = studio;
  const { arena } = await studio.arena();
  const { matchmaker } = arena;

  let pinned: number;
  let winner: string;
  for (const player of [null, 'Sam', 'Sam']) {
    const { ticket, sides, brief } = matchmaker.serve('genomes');
    const [left, right] = sides.map((token) => matchmaker.side(token));
    for (const { pageId } of [left, right])
      expect(ledger.pages.get(pageId)).toMatchObject({ briefText: brief, split: 'train' });
    const pins = [{ x: 10, y: 10, sentiment: 'dislike', comment: `Pin by ${player}` }];
    const ballot = {
      ticket,
      device: 'desktop',
      choice: left.name === 'Version 1' ? 'a' : 'b',
      sides: [report({ comment: `Said by ${player}`, pins }), report()],
    };
    await (player ? matchmaker.vote(ballot, player) : ownersVote(arena, ballot));
    pinned ??= left.pageId;
    winner ??= left.name === 'Version 1' ? 'left' : 'right';
  }
  expect(leaderboard(studio, 'genomes').map(({ name, rating }) => [name, rating.matches])).toEqual([
    ['Version 1', 3],
    ['Original prompt', 3],
  ]);
  expect(
    readDigest(ledger, files.briefs(), [])
      .notes.map(({ comment }) => comment)
      .sort(),
  ).toEqual(['Pin by null', 'Said by null']);
  expect(readDigest(ledger, files.briefs(), []).notes.find(({ vote }) => vote)).toMatchObject({
    comment: 'Said by null',
    vote: { winner, commentOn: 'left', onlyInLeftPrompt: { length: winner === 'left' ? 1 : 0 } },
  });
  expect(branchRatedGenome(studio, 50).rootId).toBe(ledger.lines.get(1).incumbentId);

  await plantSeeds(arena, null);
  const { planted } = await plantPage(arena, null, pinned);
  expect(listPools(studio).map(({ id, size }) => [id, size])).toEqual([
    ['games', 3],
    [`page-${pinned}`, 1],
    ['genomes', 2],
  ]);
  const root = ledger.builds.all().find(({ name }) => name === planted[0]);
  expect(await arena.read(root, 'index.html')).toEqual(
    await ledger.artifacts.read(ledger.pages.get(pinned).htmlHash),
  );
  expect(gatherFeedback(ledger, root, false, null).remarks).toMatchObject([
    { text: 'Pin by null', sentiment: 'dislike' },
  ]);
  expect(await plantPage(arena, null, pinned)).toMatchObject({ planted: [], present: planted });

  // Guests see nothing of the pages or their briefs until the owner says so.
  const server = await serve(arena, { host: '127.0.0.1', port: 0, onError: expect.unreachable });
  onTestFinished(() => server.close());
  const get = (path: string, init?) => fetch(server.link + path, init);
  const pair = async (pool: string) =>
    (await get('api/pair', { method: 'POST', body: JSON.stringify({ pool }) })).json();
  const [side] = matchmaker.serve('genomes').sides;
  const seen = async () => [
    (await (await get('api/pools')).json()).length,
    (await (await get('api/versions')).json()).length,
    (await pair('genomes')) !== null,
    (await get(`api/context/${root.commit}`)).status,
    (await get(`play/${side}/`)).status,
  ];
  expect(await seen()).toEqual([1, 3, false, 404, 404]);
  server.sharePages(true);
  expect(await seen()).toEqual([4, 4, true, 200, 200]);
});
