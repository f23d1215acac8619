import { type ReactElement, useMemo, useState } from 'react';
import type { EventType } from '../../contract/events.ts';
import type { TreeNode } from '../../contract/views.ts';
import { BuildPanel } from '../arena/BuildPanel.tsx';
import { MOVES_ARENA } from '../arena/events.ts';
import { useCommands } from '../data/commands.ts';
import { useQuery } from '../data/query.ts';
import { Pending } from '../ui/Empty.tsx';
import { layOut } from './layout.ts';
import { NodePanel } from './NodePanel.tsx';
import { TreeCanvas } from './TreeCanvas.tsx';
import './tree.css';

const MOVES_TREE: EventType[] = [
  'mutation-entered',
  'trial-opened',
  'trial-ended',
  'verdict',
  'line-started',
  'run-changed',
  'match-played',
];

export function Tree(): ReactElement {
  // Two queries, so that a run's many events do not have git read the branches again.
  const { data: genomes, error } = useQuery('tree.nodes', undefined, { on: MOVES_TREE });
  const { data: builds, error: arenaError } = useQuery('arena.nodes', undefined, { on: MOVES_ARENA });
  const nodes = useMemo(() => genomes && builds && [...genomes, ...builds], [genomes, builds]);
  const { data: overview } = useQuery('overview');
  const incumbentId = overview?.lines.find((line) => line.id === overview.activeLineId)?.incumbentId;
  return nodes && incumbentId ? (
    <Loaded nodes={nodes} incumbentId={incumbentId} />
  ) : (
    <Pending error={error ?? arenaError} />
  );
}

function Loaded({ nodes, incumbentId }: { nodes: TreeNode[]; incumbentId: number }): ReactElement {
  const [collapsed, setCollapsed] = useState<ReadonlySet<number>>(new Set());
  const [chosenId, setChosenId] = useState<number | null>(null);
  const [markedId, setMarkedId] = useState<number | null>(null);
  const stressed = useMemo(() => ancestry(nodes, incumbentId), [nodes, incumbentId]);
  const layout = useMemo(() => layOut(nodes, stressed, collapsed), [nodes, stressed, collapsed]);
  const find = (id: number | null): (typeof layout.placed)[number] | undefined =>
    layout.placed.find(({ node }) => node.id === id);
  const newestBuild = nodes.findLast(({ kind }) => kind === 'build');
  const hasRun = nodes.some(({ kind, parentId }) => kind === 'genome' && parentId !== null);
  const selected = find(chosenId) ?? find((!hasRun && newestBuild?.id) || incumbentId) ?? layout.placed[0];

  const toggle = (id: number): void => {
    setCollapsed(collapsed.symmetricDifference(new Set([id])));
    setChosenId(id);
  };
  const select = (id: number, alongside: boolean): void => {
    if (alongside) setMarkedId(selected?.node.id ?? null);
    setChosenId(id);
  };
  useCommands([
    { label: 'Collapse or expand', keys: 'X', run: () => selected && toggle(selected.node.id) },
    { label: 'Go to the current prompt', keys: 'I', run: () => setChosenId(incumbentId) },
    {
      label: 'Go to the newest build',
      keys: 'G',
      disabled: !newestBuild,
      run: () => setChosenId(newestBuild?.id ?? null),
    },
  ]);

  return (
    <div className="screen">
      <div className="screen-main">
        {newestBuild && <p className="toolbar muted">The arena’s builds lie below the prompts.</p>}
        <TreeCanvas
          {...{ layout, stressed, incumbentId, selected, markedId }}
          onSelect={select}
          onToggle={toggle}
        />
      </div>
      <aside className="side-panel" aria-label="Variant">
        {selected && selected.node.kind !== 'genome' && (
          <BuildPanel subject={{ kind: selected.node.kind, id: selected.node.recordId }} />
        )}
        {selected?.node.kind === 'genome' && (
          <NodePanel
            node={selected.node}
            marked={nodes.find(({ id, kind }) => id === markedId && kind === 'genome')}
            isIncumbent={selected.node.id === incumbentId}
            onMark={setMarkedId}
          />
        )}
      </aside>
    </div>
  );
}

function ancestry(nodes: TreeNode[], id: number): Set<number> {
  const parents = new Map(nodes.map((node) => [node.id, node.parentId]));
  const ids = new Set<number>();
  for (let at: number | null | undefined = id; at; at = parents.get(at)) ids.add(at);
  return ids;
}
