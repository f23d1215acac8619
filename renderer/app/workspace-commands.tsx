import { act } from '../data/act.ts';
import { type Command, menuCommand } from '../data/commands.ts';
import { importBundle } from '../takeaway/transfer.tsx';
import { openModal } from '../ui/Modal.tsx';
import { NewWorkspace } from './NewWorkspace.tsx';
import { RecentDialog } from './Recent.tsx';

/** Those that work with no workspace open. */
export function workspaceCommands(): Command[] {
  return [
    menuCommand('workspace.new', () => openModal(<NewWorkspace />)),
    menuCommand('workspace.open', () => void act('workspace.open', {})),
    menuCommand('workspace.recent', () => openModal(<RecentDialog />)),
    menuCommand('bundle.import', () => void importBundle()),
  ];
}
