import { describeError, InputError } from '../../../contract/errors.ts';
import type { arenaChannels } from '../../../contract/ipc/arena.ts';
import type { Handlers } from '../../../contract/ipc/channel.ts';
import { isUrl } from '../../arena/arena.ts';
import { branchRatedGenome, ownersVote, tickQuestion } from '../arena/use-cases.ts';
import { buildDetails, inbox } from '../arena/views.ts';
import type { Studio } from '../studio.ts';
import { buildNodes, leaderboard } from '../views/tree.ts';

export const handlers: Handlers<typeof arenaChannels, Studio> = {
  'arena.view': async (studio) => (await studio.arena()).view(),
  'arena.plant': async (studio) => (await studio.arena()).plant({}),
  'arena.plantPage': async (studio, { pageId }) => (await studio.arena()).plant({ pageId }),
  'arena.clone': async (studio, { url }) => {
    if (!isUrl(url)) throw new InputError('Give an address such as https://github.com/you/game.git.');
    return (await studio.arena()).plant({ repository: url });
  },
  'arena.remove': async (studio, { buildId, isRemoved }) =>
    (await studio.arena()).arena.setRemoved(buildId, isRemoved),

  'arena.pair': async (studio, { pool, buildId, again }) =>
    (await studio.arena()).arena.matchmaker.serveOwner(pool, buildId, again),
  'arena.vote': async (studio, ballot) => ownersVote((await studio.arena()).arena, ballot),
  'arena.leaderboard': (studio, { pool }) => leaderboard(studio, pool),

  'arena.nodes': async (studio) => {
    await (await studio.arena()).catchUp();
    return buildNodes(studio.ledger);
  },
  'arena.attempts': ({ ledger }) => ledger.builds.attemptsHere().reverse(),
  'arena.details': ({ ledger }, subject) => buildDetails(ledger, subject),
  'arena.diff': async ({ ledger }, { attemptId }) => {
    const hash = ledger.builds.attempt(attemptId)?.diff;
    return hash ? (await ledger.artifacts.read(hash)).toString() : '';
  },
  'arena.look': async (studio, { buildId }) => {
    const { arena, signal } = await studio.arena();
    await arena.look(buildId, signal);
  },
  'arena.tick': (studio, { attemptId, question, yes }) => tickQuestion(studio, attemptId, question, yes),

  'arena.evolve': async (studio, request) => (await studio.arena()).startGrowing(request),
  'arena.stop': ({ runner }) => runner.stopGrowing(),
  'arena.branchGenome': (studio, { lambda }) => branchRatedGenome(studio, lambda),

  'arena.inbox': ({ ledger }) => inbox(ledger),
  'arena.moderate': ({ ledger }, { remarkId, approve }) =>
    ledger.remarks.moderate(remarkId, approve ? 'approved' : 'dismissed'),
  'arena.share': async (studio, { reach, publicUrl }) => {
    const arenaSession = await studio.arena();
    const host = reach === 'network' ? '0.0.0.0' : '127.0.0.1';
    const onError = (error: Error): void =>
      arenaSession.tell(`A player’s request failed: ${describeError(error)}`);
    const withPages = (await arenaSession.server)?.withPages;
    await arenaSession.share(reach === 'off' ? null : { host, publicUrl, withPages, onError });
  },
  'arena.sharePages': async (studio, { withPages }) =>
    (await (await studio.arena()).server)?.sharePages(withPages),
};
