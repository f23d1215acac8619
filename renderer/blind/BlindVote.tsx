import { type ComponentProps, type ReactElement, type ReactNode, useState } from 'react';
import { MAX_COMMENT_LENGTH } from '../../contract/ipc/limits.ts';
import { useCommands } from '../data/commands.ts';
import { Button } from '../ui/Button.tsx';
import { Keys } from '../ui/Keys.tsx';
import './blind.css';

/** A game's keys are ones that play does not press, since a player who has just paused may still hold any letter. */
const ANSWERS = {
  left: { label: 'Left is better', letter: 'A', gameKeys: 'Mod+Shift+ArrowLeft' },
  tie: { label: 'A tie', letter: 'T', gameKeys: 'Mod+Shift+ArrowUp' },
  bothBad: { label: 'Both are bad', letter: 'X', gameKeys: 'Mod+Shift+ArrowDown' },
  right: { label: 'Right is better', letter: 'B', gameKeys: 'Mod+Shift+ArrowRight' },
};
type Answer = keyof typeof ANSWERS;

interface Props<Choice> {
  brief: string | null;
  /** The two sides, with their comment fields. */
  children: ReactNode;
  /** The answers to offer, each with what `onVote` is told when it is picked. */
  choices: Partial<Record<Answer, Choice>>;
  isGame?: boolean;
  /** No vote is taken until the person has had the chance to see both sides. */
  isReady: boolean;
  hint: string;
  /** Controls for the two ends of the bar of answers. */
  before?: ReactNode;
  after?: ReactNode;
  onVote(choice: Choice): Promise<unknown>;
}

/** A final choice between two unnamed sides: in a trial, in the arena and in a guest's browser. */
export function BlindVote<Choice>(props: Props<Choice>): ReactElement {
  const { brief, children, choices, isGame, isReady, hint, before, after, onVote } = props;
  const [isVoting, setVoting] = useState(false);
  const vote = (choice: Choice): void => {
    setVoting(true);
    void onVote(choice).finally(() => setVoting(false));
  };
  const answers = Object.entries(ANSWERS).flatMap(([answer, { label, letter, gameKeys }]) => {
    const choice = choices[answer as Answer];
    if (choice === undefined) return [];
    return {
      label,
      keys: isGame ? gameKeys : letter,
      disabled: !isReady || isVoting,
      run: () => vote(choice),
    };
  });
  useCommands(answers);

  return (
    <div className="blind">
      {brief && <Brief text={brief} />}
      {children}
      <div className="blind-bar">
        <div className="row">{before}</div>
        <div className="row">
          {answers.map(({ label, run, ...button }) => (
            <Button key={label} {...button} onClick={run}>
              {label}
              {!isGame && (
                <span aria-hidden>
                  <Keys keys={button.keys} />
                </span>
              )}
            </Button>
          ))}
        </div>
        <div className="row">
          <p className="muted truncate">{hint}</p>
          {after}
        </div>
      </div>
    </div>
  );
}

/** One line, which opens to the whole text. */
export function Brief({ text }: { text: string }): ReactElement {
  return (
    <details className="blind-brief">
      <summary>
        <strong>The brief:</strong> {text}
      </summary>
    </details>
  );
}

export function CommentField(props: ComponentProps<'textarea'>): ReactElement {
  return <textarea className="field blind-comment" rows={1} maxLength={MAX_COMMENT_LENGTH} {...props} />;
}
