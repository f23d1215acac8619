import type { ReactElement } from 'react';
import type { EventType } from '../../contract/events.ts';
import {
  alikeShare,
  isVaried,
  SAMENESS_MEANING,
  SIMILAR,
  type StepSameness,
} from '../../contract/sameness.ts';
import { runCommand } from '../data/commands.ts';
import { useQuery } from '../data/query.ts';
import { Badge } from '../ui/Badge.tsx';
import { Link } from '../ui/Button.tsx';

export const MOVES_SAMENESS: EventType[] = ['page-scored', 'run-changed', 'setup-adopted', 'line-activated'];

function useSameness(variantId: number): StepSameness | null | undefined {
  return useQuery('sameness.step', { variantId }, { on: MOVES_SAMENESS }).data;
}

/** Under an accepted prompt's pages. */
export function SamenessLine({
  variantId,
  isIncumbent,
}: {
  variantId: number;
  isIncumbent: boolean;
}): ReactElement | null {
  const sameness = useSameness(variantId);
  if (!sameness) return null;
  return (
    <p className="sameness muted small" title={[SAMENESS_MEANING, ...sameness.shared].join('. ')}>
      These pages are {alikeShare(sameness.alike)} alike in colour, type and layout. Under{' '}
      {alikeShare(SIMILAR)} counts as varied.
      {isIncumbent && !isVaried(sameness) && (
        <>
          {' '}
          For more variety, <Link onClick={() => runCommand('rule.propose')}>try a rule</Link> that fits the
          look to each brief.
        </>
      )}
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
