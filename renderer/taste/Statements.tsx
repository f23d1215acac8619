import type { ReactElement } from 'react';
import type { Correction, Leaning } from '../../contract/taste.ts';
import type { TeachingView } from '../../contract/teaching.ts';
import { TRAIT_IDS, TRAITS, type TraitId, type Wish, wishesFor, wishWords } from '../../contract/traits.ts';
import { capitalised } from '../../contract/words.ts';
import { act } from '../data/act.ts';
import { Button, Link } from '../ui/Button.tsx';
import { Select } from '../ui/Select.tsx';

function correct(trait: TraitId, correction: Correction | null): void {
  void act('teach.correct', { trait, correction });
}

/** In the order of the traits, so that answering one statement does not shuffle the others. */
export function Statements({
  leanings,
  corrections,
}: Pick<TeachingView, 'leanings' | 'corrections'>): ReactElement {
  const others = TRAIT_IDS.filter((trait) => !corrections[trait]).flatMap((trait) =>
    wishesFor(trait).map((wish) => [`${trait} ${wish}`, capitalised(wishWords({ trait, wish }))] as const),
  );
  return (
    <>
      <ul className="statements">
        {TRAIT_IDS.map((trait) => {
          const [correction, leaning] = [corrections[trait], leanings.find((each) => each.trait === trait)];
          if (correction) return <Said key={trait} trait={trait} correction={correction} />;
          return leaning && <Guess key={trait} leaning={leaning} />;
        })}
      </ul>
      <Select
        // A new one lacks the focus, so the next voting key does not pick from its list.
        key={others.length}
        aria-label="Add a preference"
        options={[['', 'Add a preference…'], ...others]}
        value=""
        onChange={(chosen) => correct(...(chosen.split(' ') as [TraitId, Wish]))}
      />
    </>
  );
}

function Guess({ leaning }: { leaning: Leaning }): ReactElement {
  const { trait, wish, isSure } = leaning;
  const words = wishWords(leaning);
  const opposites = (['low', 'high'] as const).filter((end) => end !== wish);
  return (
    <li aria-label={words}>
      <p>
        {isSure ? 'You like' : 'You may like'} <strong>{words}</strong>.
      </p>
      <div className="row">
        <Button onClick={() => correct(trait, wish)}>Yes</Button>
        {opposites.map((end) => {
          const instead = wishWords({ trait, wish: end });
          return (
            <Button key={end} onClick={() => correct(trait, end)}>
              No: {instead}
            </Button>
          );
        })}
        <Button onClick={() => correct(trait, 'ignore')}>Ignore this</Button>
      </div>
    </li>
  );
}

function Said({ trait, correction }: { trait: TraitId; correction: Correction }): ReactElement {
  const words =
    correction === 'ignore' ? TRAITS[trait].name.toLowerCase() : wishWords({ trait, wish: correction });
  return (
    <li aria-label={words}>
      <p>
        {correction === 'ignore' ? 'Cultivar ignores:' : 'You like'} <strong>{words}</strong>.
      </p>
      <div className="row muted">
        You said so. <Link onClick={() => correct(trait, null)}>Take it back</Link>
      </div>
    </li>
  );
}
