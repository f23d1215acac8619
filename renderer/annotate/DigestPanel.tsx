import type { ReactElement } from 'react';
import { counted } from '../../contract/words.ts';
import { useQuery } from '../data/query.ts';
import { Badge } from '../ui/Badge.tsx';
import { Pending } from '../ui/Empty.tsx';

export function DigestPanel(): ReactElement {
  const { data: digest, error } = useQuery('digest.view', undefined, {
    on: ['pin-saved', 'human-scored', 'voted', 'settings-changed'],
  });
  if (!digest) return <Pending error={error} />;
  const { notes, items, omitted } = digest;
  return (
    <>
      <p className="panel-section muted">
        {notes.length + items.length === 0 && 'Nothing yet: comment on a pin, or score a page. '}
        This is all of your feedback that the proposer receives. The gates and the judge never see it, and
        holdout pages never enter it.
      </p>
      {notes.length > 0 && (
        <section className="panel-section">
          <h3>Open remarks</h3>
          <ul className="stack">
            {notes.map(({ pinId, sentiment, comment, where, textUnder, rubricItem }, index) => (
              <li key={pinId ?? `vote ${index}`}>
                <p>
                  {sentiment && <Badge tone={sentiment === 'like' ? 'good' : 'bad'}>{sentiment}</Badge>}{' '}
                  {comment}
                </p>
                <p className="muted small">
                  {[where, textUnder && `“${textUnder}”`, rubricItem].filter(Boolean).join(' · ')}
                </p>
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
          <h3>Items that you fail</h3>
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
