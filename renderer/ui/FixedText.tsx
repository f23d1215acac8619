import { Fragment, type ReactElement, type ReactNode } from 'react';
import { counted } from '../../contract/words.ts';
import { More } from './More.tsx';

/** A code block is matched whole, so that a comment in it is not taken for a heading. */
const CODE_BLOCK_OR_HEADING = /(^```[\s\S]*?^```|^#{1,6} .*$)/m;
const HEADING_MARK = /^#{1,6} /;
const FOLDS_OVER_LINES = 4;
const LINES_BEFORE_FOLD = 2;

/** A passage of a prompt that is no rule. Headings look like headings, and long text is folded to leave room for the rules. */
export function FixedText({ text }: { text: string }): ReactNode {
  return text
    .split(CODE_BLOCK_OR_HEADING)
    .map((piece) => piece.trim())
    .filter(Boolean)
    .map((piece, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: pieces have no identity but their place
      <Fragment key={index}>
        {HEADING_MARK.test(piece) ? <h3>{piece.replace(HEADING_MARK, '')}</h3> : <Passage text={piece} />}
      </Fragment>
    ));
}

function Passage({ text }: { text: string }): ReactElement {
  const lines = text.split('\n');
  if (lines.length <= FOLDS_OVER_LINES) return <Lines lines={lines} />;
  const rest = lines.slice(LINES_BEFORE_FOLD);
  return (
    <>
      <Lines lines={lines.slice(0, LINES_BEFORE_FOLD)} />
      <More summary={`${counted(rest.length, 'more line')} of fixed text`}>
        <Lines lines={rest} />
      </More>
    </>
  );
}

function Lines({ lines }: { lines: string[] }): ReactElement {
  // Splitting on a group leaves what it matched at the odd places.
  const pieces = lines.join('\n').split(/(?<!`)`([^`\n]+)`/);
  return (
    <p className="fixed-text">
      {/* biome-ignore lint/suspicious/noArrayIndexKey: pieces have no identity but their place */}
      {pieces.map((piece, index) => (index % 2 === 1 ? <code key={index}>{piece}</code> : piece))}
    </p>
  );
}
