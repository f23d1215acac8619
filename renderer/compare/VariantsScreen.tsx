import { ArrowLeft } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { TreeNode } from '../../contract/views.ts';
import { ViewSwitch } from '../canvas/ViewSwitch.tsx';
import { showLive } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { PinTray } from '../pins/PinTray.tsx';
import { CommandButton } from '../ui/Button.tsx';
import { Diff } from '../ui/Diff.tsx';
import { Pending } from '../ui/Empty.tsx';
import { PageEvidence } from './PairEvidence.tsx';
import { PairPicker } from './PairPicker.tsx';
import { Panes, pagePane } from './Panes.tsx';

/** Stored pages of two variants from the tree. It is a look, and no evidence. */
export function VariantsScreen({ a, b }: { a: number; b: number }): ReactElement {
  const { data, error } = useQuery('tree.compare', { a, b });
  const [index, setIndex] = useState(0);
  if (!data) return <Pending error={error} />;
  const pair = data.pairs[index];
  const [nameA, nameB] = [data.a, data.b].map(nameOf) as [string, string];
  return (
    <div className="screen">
      <div className="screen-main">
        <div className="toolbar">
          <CommandButton look="quiet" icon={ArrowLeft} label="Back to the run" keys="V" run={showLive} />
          <h2 className="truncate">Two prompts</h2>
          <PairPicker pairs={data.pairs.map(({ briefId }) => briefId)} index={index} onChoose={setIndex} />
          <span className="grow" />
          <PinTray armed={null} />
          <ViewSwitch />
        </div>

        <Panes
          panes={[pagePane('left', nameA, pair?.a ?? null), pagePane('right', nameB, pair?.b ?? null)]}
        />
      </div>
      <aside className="side-panel" aria-label="Differences">
        <section className="panel-section">
          <h3>From left to right</h3>
          <p className="muted">
            Stored pages, to look at. They were not made as a test, and one from a first look may carry other
            changes too.
          </p>
          {data.changes.map((change) => (
            <Diff key={change.ruleId} change={change} />
          ))}
          {data.changes.length === 0 && <p>The two have the same rules.</p>}
        </section>
        {pair?.a && <PageEvidence name={nameA} page={pair.a} />}
        {pair?.b && <PageEvidence name={nameB} page={pair.b} />}
      </aside>
    </div>
  );
}

function nameOf({ name, status }: TreeNode): string {
  return status === 'accepted' ? `Prompt ${name}` : `With ${name}`;
}
