import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import type { BlindPair } from '../../contract/feedback.ts';
import { counted } from '../../contract/words.ts';
import { ScorePanel } from '../annotate/ScorePanel.tsx';
import { BlindVote, Brief, CommentField } from '../blind/BlindVote.tsx';
import { ViewSwitch } from '../canvas/ViewSwitch.tsx';
import { act } from '../data/act.ts';
import { useCommands } from '../data/commands.ts';
import { useDraft } from '../data/drafts.ts';
import { useBlindCheck } from '../taste/BlindCheckStep.tsx';
import { Button } from '../ui/Button.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Panes } from './Panes.tsx';

/** Longer than a double click, whose second half would otherwise answer for the next pair. */
const FIRST_LOOK_MS = 600;
const CHOICES = { left: 'first', right: 'second', tie: 'tie' } as const;

/** A pair that waits for the user, with nothing on screen that tells which page is the candidate. */
export function Blind({ pairs }: { pairs: BlindPair[] }): ReactElement | null {
  // Pairs become ready in any order, and the one that is being looked at must stay until it is answered.
  const shown = useDraft('blind pair', { id: 0 });
  const pair = pairs.find(({ pairId }) => pairId === shown.value.id) ?? pairs[0];
  const check = useBlindCheck();
  const hold = useEffectEvent(shown.change);
  const id = pair?.pairId;
  useEffect(() => hold({ id: id ?? 0 }), [id]);
  if (!pair) return null;
  const isVote = pair.waitsFor === 'vote';
  const panes = (
    <Panes
      panes={[
        { title: 'Left', render: pair.first, missing: '' },
        { title: 'Right', render: pair.second, missing: '' },
      ]}
    />
  );
  return (
    <div className="screen" key={pair.pairId}>
      <div className="screen-main">
        <div className="toolbar blind-heading">
          <h2>{isVote ? 'Which page is better?' : 'Score these pages'}</h2>
          <p className="grow muted">
            {check?.state === 'voting'
              ? `One is from your old prompt and one from the new, in random order. ${check.words}`
              : `${counted(pairs.length, 'pair')} waiting for you`}
          </p>
          <ViewSwitch />
        </div>

        {isVote ? (
          <TrialVote pair={pair}>{panes}</TrialVote>
        ) : (
          <>
            <Brief text={pair.briefText} />
            {panes}
          </>
        )}
      </div>
      {!isVote && <Scores pair={pair} />}
    </div>
  );
}

function useIsNew(): boolean {
  const [isNew, setIsNew] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setIsNew(false), FIRST_LOOK_MS);
    return () => clearTimeout(timer);
  }, []);
  return isNew;
}

function TrialVote({ pair, children }: { pair: BlindPair; children: ReactElement }): ReactElement {
  const { pairId, briefText } = pair;
  const isNew = useIsNew();
  const draft = useDraft(`vote ${pairId}`, { comment: '' });
  return (
    <BlindVote
      brief={briefText}
      choices={CHOICES}
      isReady={!isNew}
      hint="A vote here cannot be undone."
      onVote={async (choice) =>
        (await act('blind.vote', { pairId, choice, ...draft.value })) && draft.discard()
      }
    >
      {children}
      <CommentField aria-label="Comment" placeholder="Why? Optional." {...draft.bind('comment')} />
    </BlindVote>
  );
}

function Scores({ pair }: { pair: BlindPair }): ReactElement {
  const disabled = useIsNew();
  const [side, setSide] = useState<'first' | 'second'>('first');
  const release = (): void => void act('blind.release', { pairId: pair.pairId });
  useCommands([
    { label: 'Score the other page', keys: 'S', run: () => setSide(side === 'first' ? 'second' : 'first') },
    { label: 'Compare them now', keys: 'C', disabled, run: release },
  ]);
  return (
    <aside className="side-panel" aria-label="Your answer">
      <div className="toolbar">
        <Segmented
          label="Page to score"
          options={{ first: 'Left', second: 'Right' }}
          value={side}
          onChange={setSide}
        />
        <span className="grow" />
        <Button look="primary" keys="C" disabled={disabled} onClick={release}>
          Compare them now
        </Button>
      </div>
      <ScorePanel key={side} pageId={pair[side].id} />
    </aside>
  );
}
