import type { ComponentType, ReactElement } from 'react';
import { navigate, useNavigation } from '../data/navigation.ts';
import { Budget } from '../models/Budget.tsx';
import { Models } from '../models/Models.tsx';
import { Sections } from '../ui/Sections.tsx';
import { Briefs } from './Briefs.tsx';
import { Packages } from './Packages.tsx';
import { Rubric } from './Rubric.tsx';
import { Testing } from './Testing.tsx';
import './settings.css';

/** By name, which is also what `settingsSection` holds. */
const SECTIONS: Record<string, ComponentType> = {
  Models,
  Budget,
  Briefs,
  'Design checks': Rubric,
  Testing,
  Packages,
};

const HINTS = {
  Models: 'Which AI does the work',
  Budget: 'Caps on cost and time',
  Briefs: 'What pages to make',
  'Design checks': 'How pages are scored',
  Testing: 'How a run decides',
  Packages: 'Code that pages may load',
};

export function Settings(): ReactElement {
  const chosen = useNavigation((navigation) => navigation.settingsSection);
  const choose = (settingsSection: string): void => navigate({ settingsSection });
  return <Sections label="Settings" sections={SECTIONS} hints={HINTS} chosen={chosen} onChoose={choose} />;
}
