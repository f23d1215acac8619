import type { ReactElement } from 'react';
import type { ReadRemark, TeachingView } from '../../contract/teaching.ts';
import { counted, listed } from '../../contract/words.ts';
import { act } from '../data/act.ts';
import { useQuery } from '../data/query.ts';
import { Link } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { closeModal, openModal } from '../ui/Modal.tsx';
import { NextStep } from './NextStep.tsx';
import { Statements } from './Statements.tsx';

/** What has been learnt, from what, and what to do with it. */
export function TastePanel({ view, isTaught }: { view: TeachingView; isTaught: boolean }): ReactElement {
  const { leanings, corrections, references, ownVotes, guests, remarks } = view;
  const votes = guests.reduce((sum, guest) => sum + guest.votes, ownVotes);
  const sources = [
    references.length > 0 && counted(references.length, 'example'),
    votes > 0 && counted(votes, 'vote'),
    remarks.length > 0 && counted(remarks.length, 'pin or comment', 'pins and comments'),
  ].filter((source) => source !== false);
  return (
    <aside className="side-panel taste-panel" aria-label="Your taste">
      <div className="section-scroller">
        <section className="panel-section">
          <h2>Your taste</h2>
          <p className="muted">{summary(sources, leanings.length > 0)}</p>
          <Statements leanings={leanings} corrections={corrections} />
        </section>
        {remarks.length > 0 && (
          <section className="panel-section">
            <h3>From pins and comments</h3>
            <ul className="stack small">
              {remarks.map((remark) => (
                <li key={remark.id}>
                  {remarkWords(remark)}{' '}
                  <span className="muted">counts as a vote for {listed(remark.wishes)}.</span>
                </li>
              ))}
            </ul>
          </section>
        )}
        {guests.length > 0 && (
          <section className="panel-section">
            <h3>From your team</h3>
            {guests.map(({ nickname, votes }) => (
              <div key={nickname} className="row">
                <span className="grow truncate">
                  <bdi>{nickname}</bdi>: {counted(votes, 'vote')}
                </span>
                <Link onClick={() => openModal(<LeaveOut nickname={nickname} votes={votes} />)}>
                  Leave out…
                </Link>
              </div>
            ))}
            <WaitingComments />
          </section>
        )}
      </div>
      {leanings.length > 0 && <NextStep isDue={isTaught} />}
    </aside>
  );
}

/** A guest's words teach nothing, and reach no model, until the owner approves them. */
function WaitingComments(): ReactElement[] {
  const waiting = useQuery('arena.inbox', undefined, { on: ['remark-changed'] }).data ?? [];
  const moderate = (remarkId: number, approve: boolean): void =>
    void act('arena.moderate', { remarkId, approve });
  return waiting
    .filter(({ pageId, comment }) => pageId !== null && comment !== '')
    .map(({ id, author, comment }) => (
      <div key={id} className="small">
        <p>
          <bdi>{author}</bdi>: “<bdi>{comment}</bdi>”
        </p>
        <div className="row">
          <Link onClick={() => moderate(id, true)}>Approve</Link>
          <Link onClick={() => moderate(id, false)}>Dismiss</Link>
        </div>
      </div>
    ));
}

function LeaveOut({ nickname, votes }: TeachingView['guests'][number]): ReactElement {
  const run = async (): Promise<void> => {
    if (await act('teach.leaveOut', { nickname })) closeModal();
  };
  return (
    <Dialog
      title={`Leave out ${nickname}’s ${counted(votes, 'vote')}?`}
      description="Cultivar learns your taste again without them. This cannot be undone."
      submit={{ label: 'Leave them out', run }}
    />
  );
}

function summary(sources: string[], hasLeanings: boolean): string {
  if (sources.length === 0)
    return hasLeanings
      ? 'From what you have told it.'
      : 'Nothing is known yet. Add examples or vote on pairs, and what Cultivar learns appears here.';
  return hasLeanings
    ? `From ${listed(sources)}, and anything you have told it. Correct what is wrong.`
    : `Cultivar cannot tell yet from ${listed(sources)}. Add more examples, or vote on more pairs.`;
}

function remarkWords({ comment, sentiment, where }: ReadRemark): string {
  if (comment.trim() !== '') return `“${comment}”`;
  return `Your ${sentiment} pin (${where})`;
}
