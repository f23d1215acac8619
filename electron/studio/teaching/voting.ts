import { BUILTIN, type Overrides, withOverrides } from '../../../contract/config.ts';
import { InputError } from '../../../contract/errors.ts';
import { LANDING } from '../../../contract/kind.ts';
import { choicesOf, providersOf } from '../../../contract/providers.ts';
import type { PageOffer, TasteBallot, TastePair } from '../../../contract/teaching.ts';
import { shuffled } from '../../base/random.ts';
import { measured, measuredPool, type VotablePage, votable } from '../../evaluate/teaching/pool.ts';
import { castTasteVote, withdrawTasteVotes } from '../../evaluate/teaching/votes.ts';
import { isMeasurable } from '../../roles/judges/measured/survey/screens.ts';
import { nextPair } from '../../roles/judges/taste/voting.ts';
import { readLessons } from '../../workspace/taste.ts';
import { estimatePages } from '../models.ts';
import type { Studio } from '../studio.ts';
import { pageView } from '../views/page.ts';

/** The demo's pages cost only a moment each. */
const PAGES = { demo: 36, own: 16 };

/** With `again`, a pair that was left with a comment, if it can still take a vote. */
export async function servePair(studio: Studio, again?: [number, number]): Promise<TastePair | null> {
  const kept = again && (await openPair(studio, again));
  if (kept) return shown(studio, kept);
  const pool = await measuredPool(studio);
  const pair = nextPair(readLessons(studio.files.folder), pool);
  return pair && shown(studio, shuffled(Math.random, pair) as typeof pair);
}

export async function voteOnPair(studio: Studio, { pages, choice, comment }: TasteBallot): Promise<void> {
  const pair = await openPair(studio, pages);
  studio.ledger.commit(() => {
    if (!pair || hasVoted(studio, pages)) throw new InputError('This pair can no longer take your vote.');
    const { id: voteId } = castTasteVote(studio, pair, choice, null);
    if (comment.trim()) studio.ledger.remarks.add({ voteId, comment: comment.trim(), author: null });
  });
}

/** Takes back the owner's latest vote, and gives it with its pages and comment. */
export function undoVote(studio: Studio): TasteBallot {
  const { ledger } = studio;
  const vote = ledger.votes.onTaste().findLast(({ player }) => player === null);
  if (!vote) throw new InputError('You have no vote to undo.');
  withdrawTasteVotes(studio, [vote]);
  return {
    pages: [vote.pageA, vote.pageB],
    choice: vote.choice,
    comment: ledger.remarks.withVote(vote.id)[0]?.comment ?? '',
  };
}

export function leaveOutGuest(studio: Studio, nickname: string): void {
  withdrawTasteVotes(
    studio,
    studio.ledger.votes.onTaste().filter(({ player }) => player === nickname),
  );
}

/** What more pages would take. Nothing is sent or spent. */
export async function pageOffer(studio: Studio): Promise<PageOffer> {
  const { host, files } = studio;
  const config = files.config();
  const demoPages = files.kind().name === LANDING ? PAGES.demo : null;
  if (config.roles.generator === BUILTIN) return { demoPages, own: null };
  const overrides = rolesFor(studio, 'own');
  const asked = providersOf(choicesOf(withOverrides(config, overrides)));
  return {
    demoPages,
    own: {
      pages: PAGES.own,
      generator: config.roles.generator,
      estimate: await estimatePages(studio, overrides, PAGES.own),
      unagreed: (await host.providers()).settings.unagreed(files.folder, asked),
    },
  };
}

export async function makePages(studio: Studio, by: keyof typeof PAGES): Promise<void> {
  await studio.runner.start('looks', { pages: PAGES[by] }, { overrides: rolesFor(studio, by) });
}

/** These pages are only looked at, so no other role is called or paid for. */
function rolesFor({ files }: Studio, by: keyof typeof PAGES): Overrides {
  const kind = files.kind();
  if (!isMeasurable(kind))
    throw new InputError(
      'Cultivar learns a taste only from still pages on a 1440 × 900 desktop and a 390 × 844 phone.',
    );
  const roles = { proposer: BUILTIN, judge: BUILTIN, content: BUILTIN };
  return { roles: by === 'demo' ? { ...roles, generator: BUILTIN } : roles, secondJudge: null };
}

/** Null unless both pages can be voted on, and the owner has not yet chosen between them. */
async function openPair(studio: Studio, ids: [number, number]): Promise<[VotablePage, VotablePage] | null> {
  const { ledger } = studio;
  const isVotable = votable(studio);
  const pages = ledger.pages.made();
  const [left, right] = ids.map((id) => pages.find((page) => page.id === id && isVotable(page)));
  if (!left || !right || left === right || hasVoted(studio, ids)) return null;
  return Promise.all([measured(ledger, left), measured(ledger, right)]);
}

function hasVoted({ ledger }: Studio, ids: [number, number]): boolean {
  return ledger.votes
    .onTaste()
    .some(({ pageA, pageB, player }) => player === null && ids.includes(pageA) && ids.includes(pageB));
}

/** With nothing that might sway a vote, such as a score. */
function shown({ ledger }: Studio, [left, right]: [VotablePage, VotablePage]): TastePair {
  const view = ({ pageId }: VotablePage): TastePair[0] => ({
    ...pageView(ledger, pageId, null),
    ...{ score: null, critique: null, failures: [], findings: [] },
  });
  return [view(left), view(right)];
}
