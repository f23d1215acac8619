import type { ReactElement } from 'react';
import type { PairView, TrialView } from '../../contract/views.ts';
import { changeWords, counted } from '../../contract/words.ts';
import { showMutation } from '../data/navigation.ts';
import { Link } from '../ui/Button.tsx';
import { Meter } from '../ui/Evidence.tsx';

type Mutations = TrialView['mutations'];

/** With more than this, the lists start closed, so that the pair's own evidence stays in view. */
const OPEN_UP_TO = 5;

interface Props {
  mutations: Mutations;
  /** The pair on show, if the mutations are shared out between its pages. */
  sharedBy: PairView | undefined;
}

export function TrialMutations({ mutations, sharedBy }: Props): ReactElement | null {
  if (mutations.length === 0) return null;
  const { carriedA = [], carriedB = [] } = sharedBy ?? {};
  const placeOf = ({ id }: Mutations[number]): string =>
    !sharedBy?.pages
      ? ''
      : carriedA.includes(id)
        ? ' on the right page'
        : carriedB.includes(id)
          ? ' on the left page'
          : ' on neither page';
  const groups = Map.groupBy(mutations, placeOf);
  return (
    <section className="panel-section">
      {['', ' on the left page', ' on the right page', ' on neither page'].map((place) => {
        const group = groups.get(place);
        return (
          group && (
            <details key={place} className="trial-mutations" open={mutations.length <= OPEN_UP_TO}>
              <summary>
                {counted(group.length, 'change')}
                {place}
              </summary>
              <ul>
                {group.map((mutation) => (
                  <Row key={mutation.id} mutation={mutation} />
                ))}
              </ul>
            </details>
          )
        );
      })}
    </section>
  );
}

function Row({ mutation }: { mutation: Mutations[number] }): ReactElement {
  const { id, trace, status } = mutation;
  const standing = trace.at(-1);
  return (
    <li>
      <Link onClick={() => showMutation(id)}>#{id}</Link> {changeWords(mutation)}
      {status === 'screening' && standing && (
        <div className="row">
          <Meter standing={standing} />
        </div>
      )}
    </li>
  );
}
