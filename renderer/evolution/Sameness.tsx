import type { ReactElement } from 'react';
import type { EventType } from '../../contract/events.ts';
import { alikeShare, isVaried, SAMENESS_MEANING, type StepSameness } from '../../contract/sameness.ts';
import { useQuery } from '../data/query.ts';
import { Badge } from '../ui/Badge.tsx';

export const MOVES_SAMENESS: EventType[] = ['page-scored', 'run-changed', 'setup-adopted', 'line-activated'];

function useSameness(variantId: number): StepSameness | null | undefined {
  return useQuery('sameness.step', { variantId }, { on: MOVES_SAMENESS }).data;
}

/** Under an accepted prompt's pages. */
export function SamenessLine({ variantId }: { variantId: number }): ReactElement | null {
  const sameness = useSameness(variantId);
  if (!sameness) return null;
  return (
    <p className="sameness muted small" title={[SAMENESS_MEANING, ...sameness.shared].join('. ')}>
      {isVaried(sameness) ? 'These pages are well varied' : 'These pages could be more varied'}: they are{' '}
      {alikeShare(sameness.alike)} alike.
    </p>
  );
}

/** Beside the gain of a promotion that made its pages markedly more alike. */
export function SamenessWarning({ variantId }: { variantId: number }): ReactElement | null {
  const sameness = useSameness(variantId);
  if (!sameness || sameness.roseFrom === null) return null;
  return (
    <Badge tone="bad" title={[SAMENESS_MEANING, ...sameness.shared].join('. ')}>
      Pages more alike: {alikeShare(sameness.roseFrom)} → {alikeShare(sameness.alike)}
    </Badge>
  );
}
