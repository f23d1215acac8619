import { ChevronDown, ChevronRight } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { VariantStatus } from '../../contract/records.ts';
import type { TreeNode } from '../../contract/views.ts';
import { STATUS_NAMES } from '../../contract/words.ts';
import { ratingWords } from '../arena/rating-words.ts';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { Thumbnail } from '../ui/Thumbnail.tsx';
import type { Placed } from './layout.ts';

const VARIANT_WORDS: Record<VariantStatus, [name: string, tone: Tone]> = {
  accepted: [STATUS_NAMES.promoted, 'good'],
  'in-flight': ['Under test', 'busy'],
  rejected: [STATUS_NAMES.rejected, 'neutral'],
  folded: [STATUS_NAMES.promoted, 'good'],
};

/** A build that has a branch needs no word. */
const ARENA_WORDS: typeof VARIANT_WORDS = {
  accepted: ['', 'good'],
  'in-flight': ['Growing', 'busy'],
  rejected: ['Failed', 'bad'],
  folded: ['No branch', 'neutral'],
};

export function statusOf({ kind, status, isUnconfirmed, parentId }: TreeNode): [name: string, tone: Tone] {
  if (kind === 'genome' && parentId === null) return ['First version', 'neutral'];
  if (isUnconfirmed) return [STATUS_NAMES.unconfirmed, 'busy'];
  return (kind === 'genome' ? VARIANT_WORDS : ARENA_WORDS)[status];
}

interface Props {
  placed: Placed;
  isSelected: boolean;
  isStressed: boolean;
  isIncumbent: boolean;
  isLegible: boolean;
  onSelect(id: number, alongside: boolean): void;
  onToggle(id: number): void;
}

export const NodeCard = memo(function NodeCard(props: Props): ReactElement {
  const { placed, isSelected, isStressed, isIncumbent, isLegible, onSelect, onToggle } = props;
  const { node, x, y, width, height, isLeaf, children, hidden, level } = placed;
  const [status, tone] = statusOf(node);
  const canCollapse = children.length + hidden > 0;
  return (
    // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the tree takes the focus and the keys
    <div
      id={`variant-${node.id}`}
      className="node small"
      role="treeitem"
      aria-label={isLegible ? undefined : `${node.name} ${status} ${node.label}`}
      aria-level={level}
      aria-selected={isSelected}
      aria-expanded={canCollapse ? hidden === 0 : undefined}
      data-leaf={isLeaf || undefined}
      data-status={node.status}
      data-stressed={isStressed || undefined}
      style={{ left: x, top: y, width, height }}
      onClick={(event) => onSelect(node.id, event.shiftKey || event.metaKey || event.ctrlKey)}
    >
      {/* A change's page carries other changes too, so it would not show this one. */}
      {isLegible && !(isLeaf && node.kind === 'genome') && (
        <Thumbnail hash={node.thumbnail} alt="" width={isLeaf ? 240 : 480} />
      )}
      {isLegible && (
        <div className="grow">
          <div className="row">
            <strong className="truncate">{node.name}</strong>
            {isIncumbent ? (
              <Badge tone="good">Current</Badge>
            ) : (
              <span className={tone === 'busy' ? 'in-flight' : 'muted'}>{status}</span>
            )}
            {canCollapse && (
              <span
                className="node-toggle muted"
                title="Collapse or expand · X"
                aria-hidden
                onClick={(event) => {
                  event.stopPropagation();
                  onToggle(node.id);
                }}
              >
                {hidden > 0 && hidden}
                {hidden > 0 ? <ChevronRight /> : <ChevronDown />}
              </span>
            )}
          </div>
          <p className="node-label muted" title={node.label}>
            {node.rating ? ratingWords(node.rating) : node.label}
          </p>
        </div>
      )}
    </div>
  );
});
