import type { ReactElement, ReactNode } from 'react';
import type { MutationSource } from '../../contract/genome.ts';
import type { MutationStatus } from '../../contract/records.ts';
import './controls.css';

export type Tone = 'neutral' | 'good' | 'bad' | 'busy';

export function Badge({
  tone = 'neutral',
  title,
  children,
}: {
  tone?: Tone;
  title?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <span className="badge" data-tone={tone} title={title}>
      {children}
    </span>
  );
}

export const STATUS_WORDS: Record<MutationStatus, [name: string, tone: Tone]> = {
  queued: ['Queued', 'neutral'],
  screening: ['Screening', 'busy'],
  survived: ['Awaits confirm', 'busy'],
  confirming: ['Confirming', 'busy'],
  promoted: ['Promoted', 'good'],
  dropped: ['Not shown to help', 'neutral'],
  rejected: ['Rejected', 'bad'],
  void: ['Not tested', 'neutral'],
};

export const SOURCE_WORDS: Record<MutationSource, string> = {
  model: 'Model',
  'built-in': 'Built-in',
  human: 'Human',
};

export function StatusBadge({ status }: { status: MutationStatus }): ReactElement {
  const [name, tone] = STATUS_WORDS[status];
  return <Badge tone={tone}>{name}</Badge>;
}

export function SameFamilyBadge(): ReactElement {
  return (
    <Badge tone="busy" title="The judge is of the proposer's model family, and may favour its ideas.">
      Same-family judge
    </Badge>
  );
}
