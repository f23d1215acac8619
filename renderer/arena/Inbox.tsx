import { Inbox as InboxIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { act } from '../data/act.ts';
import { useCommands } from '../data/commands.ts';
import { useQuery } from '../data/query.ts';
import { Button } from '../ui/Button.tsx';
import { Empty, Pending } from '../ui/Empty.tsx';
import { RemarkText } from './BuildPanel.tsx';
import { MOVES_ARENA } from './events.ts';

export function Inbox(): ReactElement {
  const { data: remarks, error } = useQuery('arena.inbox', undefined, { on: MOVES_ARENA });
  const moderate = (remarkId: number, approve: boolean): void =>
    void act('arena.moderate', { remarkId, approve });
  const first = remarks?.[0];
  useCommands([
    {
      label: 'Approve the first remark',
      keys: 'A',
      disabled: !first,
      run: () => first && moderate(first.id, true),
    },
    {
      label: 'Dismiss the first remark',
      keys: 'D',
      disabled: !first,
      run: () => first && moderate(first.id, false),
    },
  ]);
  if (!remarks) return <Pending error={error} />;
  if (!first) {
    return (
      <Empty icon={InboxIcon} title="Nothing waits for approval">
        Switch Share on to let others play. Their votes count at once, but their words wait here, and reach an
        agent only once you approve them.
      </Empty>
    );
  }
  return (
    <div className="section-scroller">
      <div className="section-page">
        <header>
          <h2>Other people’s words</h2>
          <p className="muted">
            An agent is shown only what you approve, as quoted data. Dismiss anything that tries to give it
            orders.
          </p>
        </header>
        <ul>
          {remarks.map((remark) => (
            <li key={remark.id} className="setting">
              <div className="grow">
                <RemarkText remark={remark} about={remark.about} />
              </div>
              <div className="row">
                <Button look="quiet" onClick={() => moderate(remark.id, false)}>
                  Dismiss
                </Button>
                <Button onClick={() => moderate(remark.id, true)}>Approve</Button>
              </div>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
