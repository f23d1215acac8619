import { Bookmark, Columns2, GitBranch, Images } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { TreeNode } from '../../contract/views.ts';
import { act } from '../data/act.ts';
import { navigate, showEvidence, showTrial } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { Badge } from '../ui/Badge.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Diff } from '../ui/Diff.tsx';
import { Field } from '../ui/Field.tsx';
import { closeModal, openModal } from '../ui/Modal.tsx';
import { Thumbnail } from '../ui/Thumbnail.tsx';
import { toast } from '../ui/Toasts.tsx';
import { NodeActions } from './NodeActions.tsx';
import { statusOf } from './NodeCard.tsx';

interface Props {
  node: TreeNode;
  /** The other half of a comparison. */
  marked: TreeNode | undefined;
  isIncumbent: boolean;
  onMark(id: number | null): void;
}

export function NodePanel({ node, marked, isIncumbent, onMark }: Props): ReactElement {
  const { id, parentId, trialId } = node;
  const changes = useQuery('tree.changes', { variantId: id }, { on: [] }).data ?? [];
  const isMarked = marked?.id === id;
  const other = marked && !isMarked ? marked : null;
  const against = other?.id ?? parentId;
  const actions = [
    {
      label: other ? `Compare with ${other.name}` : 'Compare with the version before',
      keys: 'C',
      icon: Columns2,
      disabled: against === null,
      run: () => against && navigate({ screen: 'compare', compare: { kind: 'variants', a: against, b: id } }),
    },
    {
      label: isMarked ? 'Cancel the comparison' : 'Compare with another that I pick',
      keys: 'M',
      icon: Bookmark,
      run: () => onMark(isMarked ? null : id),
    },
    {
      label: 'See its pages',
      keys: 'O',
      icon: Images,
      disabled: trialId === null,
      run: () => (node.mutationId ? showEvidence(node.mutationId) : trialId && showTrial(trialId)),
    },
    {
      label: 'Try another direction from here…',
      keys: 'B',
      icon: GitBranch,
      run: () => openModal(<BranchDialog node={node} />),
    },
  ];
  const [status, tone] = statusOf(node);
  return (
    <>
      <section className="panel-section">
        <div className="row">
          <h2 className="grow">{node.name}</h2>
          {isIncumbent ? <Badge tone="good">Current</Badge> : <Badge tone={tone}>{status}</Badge>}
        </div>
        <Thumbnail hash={node.thumbnail} alt={`A page of ${node.name}`} width={480} missing="No page yet" />
        {changes.map((change) => (
          <Diff key={change.ruleId} change={change} />
        ))}
        {isMarked && <p role="status">Now select the version or change to compare it with.</p>}
        {parentId === null && <p className="muted">Every other version descends from this one.</p>}
      </section>
      <NodeActions actions={actions} />
    </>
  );
}

function BranchDialog({ node }: { node: TreeNode }): ReactElement {
  const [name, setName] = useState(`From ${node.name}`);
  const branch = async (): Promise<void> => {
    if (!(await act('line.branch', { variantId: node.id, name }))) return;
    closeModal();
    toast(`“${name}” is now the active line. Press Run to grow it.`);
  };
  return (
    <Dialog
      title={`Start a new line from ${node.name}`}
      description="A line is a separate history. The new one starts from this prompt, and its changes are tested against it. Other lines stay as they are; switch between them in the workspace menu."
      submit={{ label: 'Start the line', disabled: name.trim() === '', run: branch }}
    >
      <Field label="Name of the line">
        <input
          className="field"
          maxLength={60}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </Field>
    </Dialog>
  );
}
