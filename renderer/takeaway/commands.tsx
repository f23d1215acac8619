import { type Command, menuCommand } from '../data/commands.ts';
import { openModal } from '../ui/Modal.tsx';
import { ClearPages } from './ClearPages.tsx';
import { ExportBundle } from './ExportBundle.tsx';
import { ExportGenome } from './ExportGenome.tsx';
import { MakePage } from './MakePage.tsx';

export function takeawayCommands(): Command[] {
  return [
    menuCommand('bundle.export', () => openModal(<ExportBundle />)),
    menuCommand('genome.export', () => openModal(<ExportGenome />)),
    menuCommand('page.make', () => openModal(<MakePage />)),
    menuCommand('pages.clear', () => openModal(<ClearPages />)),
  ];
}
