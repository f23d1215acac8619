import type { ComponentType, ReactElement } from 'react';
import { useCommands } from '../data/commands.ts';
import { navigate, useNavigation } from '../data/navigation.ts';
import { Budget } from '../models/Budget.tsx';
import { Models } from '../models/Models.tsx';
import { Briefs } from './Briefs.tsx';
import { Experiment } from './Experiment.tsx';
import { Rubric } from './Rubric.tsx';
import './settings.css';

/** By name, which is also what `settingsSection` holds. */
const SECTIONS: Record<string, ComponentType> = {
  Experiment,
  Models,
  Budget,
  Briefs,
  Rubric,
};

export function Settings(): ReactElement {
  const chosen = useNavigation((navigation) => navigation.settingsSection) ?? 'Experiment';
  const Section = SECTIONS[chosen] ?? Experiment;
  const sections = Object.keys(SECTIONS).map((name, index) => ({
    name,
    label: `Show ${name.toLowerCase()}`,
    keys: String(index + 1),
    run: () => navigate({ settingsSection: name }),
  }));
  useCommands(sections);
  return (
    <div className="screen">
      <nav className="section-list" aria-label="Settings">
        {sections.map(({ name, run }) => (
          <button key={name} type="button" aria-current={name === chosen} onClick={run}>
            {name}
          </button>
        ))}
      </nav>
      <div className="section-scroller">
        <div className="section-page">
          <Section />
        </div>
      </div>
    </div>
  );
}
