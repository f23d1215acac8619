import type { ReactElement } from 'react';
import { useCommands } from '../data/commands.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { useView, VIEWS, type ViewName } from './view.ts';

export function ViewSwitch(): ReactElement {
  const show = (view: ViewName): void => useView.setState({ view });
  useCommands(
    Object.entries(VIEWS).map(([view, name], index) => ({
      label: `Show ${name.toLowerCase()}`,
      keys: String(index + 1),
      run: () => show(view as ViewName),
    })),
  );
  return <Segmented label="View" options={VIEWS} value={useView().view} onChange={show} />;
}
