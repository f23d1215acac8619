import { ArrowLeft, ArrowRight, ThumbsDown, ThumbsUp, Trash2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import type { Reference, TeachingView } from '../../contract/teaching.ts';
import { capitalised } from '../../contract/words.ts';
import { act } from '../data/act.ts';
import { Button } from '../ui/Button.tsx';
import { Thumbnail } from '../ui/Thumbnail.tsx';
import { addFiles } from './adding.ts';
import { BrandPile } from './BrandPile.tsx';
import { DropPile, takingFiles } from './DropPile.tsx';

interface Props {
  view: TeachingView;
  steps: ReactNode;
  isTaught: boolean;
  onNext(): void;
}

export function References({ view: { references }, steps, isTaught, onNext }: Props): ReactElement {
  useEffect(() => {
    const paste = (event: ClipboardEvent): void => addFiles(event.clipboardData?.files ?? [], 'liked');
    addEventListener('paste', paste);
    return () => removeEventListener('paste', paste);
  }, []);
  const cards = (liked: boolean): ReactElement => (
    <ul className="references">
      {references.flatMap((each) => (each.liked === liked ? <Card key={each.id} reference={each} /> : []))}
    </ul>
  );
  return (
    <>
      <div className="toolbar">
        {steps}
        <span className="grow" />
        <Button look={references.length > 0 && !isTaught ? 'primary' : 'plain'} onClick={onNext}>
          {references.length > 0 ? 'Next: vote on pairs' : 'Nothing to show? Vote on pairs'}
          <ArrowRight aria-hidden />
        </Button>
      </div>
      <div className="section-scroller piles" {...takingFiles((files) => addFiles(files, 'liked'))}>
        <header>
          <h2>Show Cultivar what you like</h2>
          <p className="muted">
            Add web pages that you like, and some that you don’t. About eight of each works best. Cultivar
            learns from them on this computer.
          </p>
        </header>
        <DropPile
          pile="liked"
          icon={ThumbsUp}
          title="I like these"
          hint="Drop screenshots or HTML pages here, or paste a screenshot."
        >
          {cards(true)}
        </DropPile>
        <DropPile
          pile="disliked"
          icon={ThumbsDown}
          title="I don’t like these"
          hint="Drop screenshots or HTML pages here."
        >
          {cards(false)}
        </DropPile>
        <BrandPile />
        {references.some(({ isScreenshot }) => isScreenshot) && (
          <p className="muted small">
            In a screenshot Cultivar sees colour, space and the headline. To teach it about pictures, corners
            and cards too, add HTML pages or vote on pairs.
          </p>
        )}
      </div>
    </>
  );
}

function Card({
  reference: { id, name, liked, picture, standsOut },
}: {
  reference: Reference;
}): ReactElement {
  return (
    <li className="reference" aria-label={name}>
      <Thumbnail hash={picture} alt="" width={480} missing="No picture" />
      <div className="row">
        <strong className="grow truncate" title={name}>
          {name}
        </strong>
        <span className="button-group">
          <Button
            look="quiet"
            icon={liked ? ArrowRight : ArrowLeft}
            label={liked ? 'Move to those I don’t like' : 'Move to those I like'}
            onClick={() => act('teach.setLiked', { id, liked: !liked })}
          />
          <Button look="quiet" icon={Trash2} label="Remove" onClick={() => act('teach.remove', { id })} />
        </span>
      </div>
      <p className="muted small">{capitalised(standsOut.join(', ')) || 'Nothing stands out'}</p>
    </li>
  );
}
