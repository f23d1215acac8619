import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { FAULT_NAMES } from '../../contract/fault-words.ts';
import type { PageView } from '../../contract/views.ts';
import { Badge } from '../ui/Badge.tsx';
import { InUse } from './InUse.tsx';
import './annotate.css';

/** What the gates, the findings and the generator itself have to say about a page. */
export function Checks({
  page: { failures, findings, notes, filesRead, shots },
}: {
  page: PageView;
}): ReactElement {
  const rows = [
    ...failures.map(({ gate, detail }) => ({ name: FAULT_NAMES[gate], detail, tone: 'bad' as const })),
    ...findings.map(({ kind, detail }) => ({ name: FAULT_NAMES[kind], detail, tone: 'neutral' as const })),
    ...notes.map((detail) => ({ name: 'From the generator', detail, tone: 'busy' as const })),
    ...(filesRead
      ? [
          {
            name: 'References read',
            detail: filesRead.join(', ') || 'None',
            tone: 'neutral' as const,
          },
        ]
      : []),
  ];
  return (
    <ul className="stack checks">
      {failures.length === 0 && (
        <li className="row">
          <CircleCheck className="good" aria-hidden /> Nothing is broken
        </li>
      )}
      {[...Map.groupBy(rows, (row) => row.name)].map(([name, group]) => (
        <li key={name} className="small">
          <Badge tone={group[0]?.tone}>{name}</Badge>
          {[...new Set(group.map((row) => row.detail))].map((detail) => (
            <p key={detail}>{detail}</p>
          ))}
        </li>
      ))}
      <InUse shots={shots} />
    </ul>
  );
}
