import type { ReactElement } from 'react';
import { menuCommand, useCommands } from '../data/commands.ts';
import { useQuery } from '../data/query.ts';
import { Pending } from '../ui/Empty.tsx';
import { Modal, openModal } from '../ui/Modal.tsx';
import { Toasts } from '../ui/Toasts.tsx';
import { Palette } from './Palette.tsx';
import { Studio } from './Studio.tsx';
import { Welcome } from './Welcome.tsx';
import { workspaceCommands } from './workspace-commands.tsx';
import './app.css';

export function App(): ReactElement {
  const { data: state, error } = useQuery('window.state', undefined, { on: [] });
  useCommands([...workspaceCommands(), menuCommand('palette.open', () => openModal(<Palette />))]);
  if (!state) return <Pending error={error} />;
  return (
    <>
      {state.folder === null ? <Welcome state={state} /> : <Studio key={state.folder} />}
      <Modal />
      <Toasts />
    </>
  );
}
