import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Output } from '../../contract/ipc/map.ts';
import { usesModels } from '../../contract/providers.ts';
import { act } from '../data/act.ts';
import { navigate } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { PagesCost } from '../models/Spend.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { closeModal, openModal } from '../ui/Modal.tsx';

/** Null unless the last run went towards a taste, and left something to check. */
export function useBlindCheck(): Output<'taste.blindCheck'> | null {
  const check = useQuery('taste.blindCheck', undefined, { on: ['run-changed', 'run-started', 'voted'] }).data;
  return check?.followsTaste && check.state !== 'unavailable' ? check : null;
}

/** After a run towards a taste, the user's own blind vote on what it made. */
export function BlindCheckStep(): ReactElement | null {
  const check = useBlindCheck();
  const config = useQuery('overview').data?.config;
  if (!check || !config || check.state === 'done') return null;
  const { state, words, mostPages } = check;
  const start = async (): Promise<void> => {
    if (state === 'ready' && !(await act('taste.startBlindCheck'))) return;
    closeModal();
    navigate({ screen: 'summary' });
  };
  const dialog = (
    <Dialog title="Check it blind" description={words} submit={{ label: 'Start', run: start }}>
      <p>
        It makes at most {mostPages} pages. <PagesCost pages={mostPages} />
      </p>
    </Dialog>
  );
  return (
    <div className="row">
      <Button
        look="primary"
        icon={EyeOff}
        onClick={() => (state === 'ready' && usesModels(config) ? openModal(dialog) : start())}
      >
        {state === 'ready' ? 'Check it blind' : 'Go on voting'}
      </Button>
      <p className="muted small grow">{words}</p>
    </div>
  );
}
