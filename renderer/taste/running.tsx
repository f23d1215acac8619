import { type ReactElement, useState } from 'react';
import { type Config, needsNoModel, TASTE } from '../../contract/config.ts';
import { listed } from '../../contract/words.ts';
import { act } from '../data/act.ts';
import { call } from '../data/api.ts';
import { useDraft } from '../data/drafts.ts';
import { navigate } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { requestRun } from '../models/RunDialog.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Tick } from '../ui/Field.tsx';
import { closeModal, openModal } from '../ui/Modal.tsx';

export async function runTowardsTaste(config: Config, iterations: number): Promise<void> {
  if (needsNoModel(config.roles.judge)) await evolveByTaste(config, iterations);
  else openModal(<ApproveChecks config={config} iterations={iterations} />);
}

/** What Run does. A taste that the run would ignore is offered first, until the user has declined that very taste. */
export function useRunOfferingTaste(): (iterations: number) => Promise<void> {
  const config = useQuery('overview').data?.config;
  const declined = useDraft('declined taste', { likes: '' });
  return async (iterations) => {
    const mayIgnoreTaste = config?.judging === 'rubric' && config.roles.judge !== TASTE;
    const { items = [] } = (mayIgnoreTaste && (await call('taste.offer').catch(() => null))) || {};
    const likes = listed(items.map(({ title }) => title.toLowerCase()));
    if (!config || ['', declined.value.likes].includes(likes) || items.some(({ isApproved }) => isApproved))
      return requestRun(iterations);
    const without = (): Promise<void> => {
      closeModal();
      declined.change({ likes });
      return requestRun(iterations);
    };
    const towards = (): Promise<void> => {
      closeModal();
      return runTowardsTaste(config, iterations);
    };
    openModal(
      <Dialog
        title="Use your taste in this run?"
        description={`Cultivar has learnt that you like ${likes}. It can steer the prompt that way, while it still checks basics such as contrast and the phone layout. Without your taste, it aims for its own idea of a good page.`}
        alternative={{ label: 'Run without it', run: without }}
        submit={{ label: 'Run with my taste', run: towards }}
      />,
    );
  };
}

async function evolveByTaste({ roles }: Config, iterations: number): Promise<void> {
  if (roles.judge === TASTE || (await act('models.choose', { roles: { ...roles, judge: TASTE } })))
    await run(iterations);
}

async function run(iterations: number): Promise<void> {
  await requestRun(iterations);
  navigate({ screen: 'summary' });
}

/** A model judge knows a taste only as design checks, which the user approves. */
function ApproveChecks({ config, iterations }: { config: Config; iterations: number }): ReactElement {
  const offer = useQuery('taste.offer').data;
  const [declined, setDeclined] = useState<string[]>([]);
  const ids = offer?.items.map(({ id }) => id).filter((id) => !declined.includes(id)) ?? [];
  const approve = async (): Promise<void> => {
    if (!(await act('taste.approve', { ids }))) return;
    closeModal();
    await run(iterations);
  };
  const byTaste = (): Promise<void> => {
    closeModal();
    return evolveByTaste(config, iterations);
  };
  return (
    <Dialog
      title="Have your judge check for these?"
      description={`${config.roles.judge} scores your pages. Each one that you tick joins its design checks. Or Cultivar can score your taste itself, at no cost.`}
      alternative={{ label: 'Let Cultivar score it', run: byTaste }}
      submit={{ label: 'Approve and go on', disabled: ids.length === 0, run: approve }}
    >
      {offer?.items.map(({ id, title, turnsOff }) => (
        <Tick
          key={id}
          checked={!declined.includes(id)}
          onChange={(isOn) => setDeclined(isOn ? declined.filter((each) => each !== id) : [...declined, id])}
        >
          {title}{' '}
          {turnsOff.length > 0 && <span className="muted">(switches off: {turnsOff.join('; ')})</span>}
        </Tick>
      ))}
      {offer && offer.outdated.length > 0 && (
        <p className="muted">No longer your taste, and so removed: {offer.outdated.join('; ')}.</p>
      )}
    </Dialog>
  );
}
