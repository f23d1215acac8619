import type { ReactElement } from 'react';
import type { DigestVote } from '../../contract/digest.ts';
import { counted } from '../../contract/words.ts';
import { useQuery } from '../data/query.ts';
import { Badge } from '../ui/Badge.tsx';
import { Pending } from '../ui/Empty.tsx';

export function DigestPanel(): ReactElement {
  const { data: digest, error } = useQuery('digest.view', undefined, {
    on: ['pin-saved', 'human-scored', 'voted', 'settings-changed'],
  });
  const rubric = useQuery('rubric.list', undefined, { on: ['settings-changed'] }).data ?? [];
  const titleOf = (item: string | null): string | undefined => rubric.find(({ id }) => id === item)?.title;
  if (!digest) return <Pending error={error} />;
  const { notes, items, omitted } = digest;
  return (
    <>
      <p className="panel-section muted">
        {notes.length + items.length === 0 && 'Nothing yet: comment on a pin, or score a page. '}
        This is all of your feedback that the proposer, which thinks up changes, receives. The judge never
        sees it, and holdout pages never enter it.
      </p>
      {notes.length > 0 && (
        <section className="panel-section">
          <h3>Open remarks</h3>
          <ul className="stack">
            {notes.map(({ pinId, sentiment, comment, where, textUnder, rubricItem, vote }, index) => (
              <li key={pinId ?? `vote ${index}`}>
                <p>
                  {sentiment && <Badge tone={sentiment === 'like' ? 'good' : 'bad'}>{sentiment}</Badge>}{' '}
                  {comment}
                </p>
                <p className="muted small">
                  {[where, textUnder && `“${textUnder}”`, titleOf(rubricItem)].filter(Boolean).join(' · ')}
                </p>
                {vote && <Vote {...vote} />}
              </li>
            ))}
          </ul>
          {omitted > 0 && (
            <p className="muted small">
              {counted(omitted, 'older remark')} left out. Resolve pins to make room.
            </p>
          )}
        </section>
      )}
      {items.length > 0 && (
        <section className="panel-section">
          <h3>Design checks that you failed</h3>
          <ul>
            {items.map(({ id, title, failed, scored }) => (
              <li key={id} className="row">
                <span className="grow truncate">{title}</span>
                <span className="muted">
                  {failed} of {scored}
                </span>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

const RESULTS = {
  left: 'The left page won',
  right: 'The right page won',
  tie: 'A tie',
  'both-bad': 'Both were bad',
};

function Vote({ brief, winner, commentOn, onlyInLeftPrompt, onlyInRightPrompt }: DigestVote): ReactElement {
  const only = Object.entries({ left: onlyInLeftPrompt, right: onlyInRightPrompt });
  return (
    <details className="muted small">
      <summary>
        {RESULTS[winner]}
        {commentOn !== 'both' && `, and this is about the ${commentOn} one`}
      </summary>
      <p>The brief: {brief}</p>
      {only.map(
        ([side, lines]) =>
          lines.length > 0 && (
            <p key={side}>
              Only in the {side} page’s prompt: {lines.join(' ')}
            </p>
          ),
      )}
    </details>
  );
}
