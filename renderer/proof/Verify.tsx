import { FileCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Verification } from '../../contract/proof.ts';
import { verificationSummary } from '../../contract/proof-words.ts';
import { act } from '../data/act.ts';
import { Badge } from '../ui/Badge.tsx';
import { Empty, Spinner } from '../ui/Empty.tsx';
import { More } from '../ui/More.tsx';
import { Heading } from './Heading.tsx';
import { Table } from './Table.tsx';

/** A lost folder makes thousands of problems that are all the same one. */
const MOST_SHOWN = 200;

export function Verify(): ReactElement {
  const [found, setFound] = useState<Verification | 'checking' | null>(null);
  const run = async (): Promise<void> => {
    setFound('checking');
    setFound((await act('proof.verify'))?.value ?? null);
  };
  return (
    <>
      <Heading
        title="Are the saved results intact?"
        action={{ label: 'Verify now', disabled: found === 'checking', run }}
      >
        Cultivar works out every result again from the saved scores, and checks that no file has been altered.
      </Heading>
      {found === null && (
        <Empty icon={FileCheck} title="Not verified yet">
          Press Verify now. It makes no page and costs nothing.
        </Empty>
      )}
      <div role="status">
        {found === 'checking' && (
          <p className="proof-card row">
            <Spinner /> Checking…
          </p>
        )}
        {found !== null && found !== 'checking' && <Findings found={found} />}
      </div>
    </>
  );
}

function Findings({ found }: { found: Verification }): ReactElement {
  const { ok, problems, checked } = found;
  return (
    <>
      <div className="proof-card stack">
        <div className="row">
          <Badge tone={ok ? 'good' : 'bad'}>{ok ? 'Verified' : 'Differs'}</Badge>
          <h3>{verificationSummary(found)}</h3>
        </div>
        <p className="muted">
          {ok
            ? 'That shows that the record is consistent. It does not show that the judge scored well: Holdout and Calibration test that.'
            : 'Restore what is named from a backup or a bundle. Until then, do not rely on the verdicts that rest on it.'}
        </p>
      </div>
      <ul className="proof-problems">
        {problems.slice(0, MOST_SHOWN).map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
        {problems.length > MOST_SHOWN && (
          <li className="muted">The command cultivar verify lists them all.</li>
        )}
      </ul>
      <More summary="What was checked">
        <Table
          rows={[
            ['Kind', 'Checked'],
            ...Object.entries(checked).map(([kind, count]) => [kind, count.toLocaleString('en')]),
          ]}
        />
      </More>
    </>
  );
}
