import { Undo2, Users } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { FEWEST_PAGES, type TeachingView } from '../../contract/teaching.ts';
import type { PageView } from '../../contract/views.ts';
import type { Choice } from '../../contract/votes.ts';
import { counted } from '../../contract/words.ts';
import { sharePages } from '../arena/Share.tsx';
import { BlindVote, CommentField } from '../blind/BlindVote.tsx';
import { ViewSwitch } from '../canvas/ViewSwitch.tsx';
import { type Pane, Panes } from '../compare/Panes.tsx';
import { PinLayer } from '../pins/PinLayer.tsx';
import { PinTray } from '../pins/PinTray.tsx';
import { Badge } from '../ui/Badge.tsx';
import { Button, CommandButton, Link } from '../ui/Button.tsx';
import { Pending } from '../ui/Empty.tsx';
import { Keys } from '../ui/Keys.tsx';
import { makePages, NoPair } from './MakePages.tsx';
import { usePair } from './use-pair.ts';

const CHOICES = { left: 'a', right: 'b', tie: 'tie', bothBad: 'both-bad' } as const;
const USUAL_VOTES = 30;
const UNDONE: Record<Choice, string> = {
  a: 'you had chosen the left page',
  b: 'you had chosen the right page',
  tie: 'you had called this a tie',
  'both-bad': 'you had said that both are bad',
};

export function canStop({ progress: { state } }: TeachingView): boolean {
  return state === 'settled' || state === 'stuck';
}

export function Voting({ view, steps }: { view: TeachingView; steps: ReactNode }): ReactElement {
  const { pages, ownVotes, progress } = view;
  const hasEnough = pages >= FEWEST_PAGES;
  const { pair, error, undone, draft, vote, undo } = usePair(pages, hasEnough);
  const isOver = canStop(view);
  return (
    <>
      <div className="toolbar">
        {steps}
        <span className="grow" />

        {pair && <ViewSwitch />}
        {hasEnough && (
          <Button look="quiet" icon={Users} onClick={sharePages}>
            Invite your team
          </Button>
        )}
      </div>
      {hasEnough && (
        <div className="row taste-progress" role="status" data-state={progress.state}>
          <h2>{isOver ? 'You can stop here' : 'Which style do you prefer?'}</h2>
          <p className="grow">
            {counted(ownVotes, 'vote')} so far
            {!isOver && ownVotes < USUAL_VOTES && `, of about ${USUAL_VOTES}`}. {progress.words}{' '}
            {progress.state === 'settled' && <Link onClick={makePages}>Make more pages</Link>}
          </p>
          <CommandButton
            look="quiet"
            icon={Undo2}
            label="Undo the last vote"
            keys="U"
            disabled={ownVotes === 0}
            run={undo}
          >
            Undo vote{' '}
            <span aria-hidden>
              <Keys keys="U" />
            </span>
          </CommandButton>
        </div>
      )}
      {pair ? (
        <BlindVote brief={null} choices={CHOICES} isReady hint="" onVote={vote}>
          {undone && (
            <p className="taste-undone" role="status">
              Vote undone: {UNDONE[undone]}. Vote on this pair again.
            </p>
          )}
          <Panes
            key={`${pair[0].id} ${pair[1].id}`}
            panes={[pane('Left', pair[0], undone === 'a'), pane('Right', pair[1], undone === 'b')]}
          />
          <div className="row taste-comment">
            <CommentField
              aria-label="Comment"
              placeholder="Why? Optional, such as “too dark” or “love the serif headline”"
              title="Esc leaves this field, so that you can vote by keyboard"
              onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
              {...draft.bind('comment')}
            />
            <PinTray armed={null} />
          </div>
        </BlindVote>
      ) : hasEnough && pair === undefined ? (
        <Pending error={error} />
      ) : (
        <NoPair pages={pages} />
      )}
    </>
  );
}

function pane(title: 'Left' | 'Right', page: PageView, wasChosen: boolean): Pane {
  const drop = { label: `Drop a pin on the ${title.toLowerCase()} page`, keys: title === 'Left' ? 'N' : 'M' };
  return {
    title,
    heading: wasChosen && <Badge tone="busy">The choice that you undid</Badge>,
    render: page,
    missing: '',
    layer: (surface) => <PinLayer page={page} surface={surface} drop={drop} />,
  };
}
