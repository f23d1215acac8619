import type { ReactElement } from 'react';
import { SAMENESS_MEANING, samenessLines } from '../../contract/sameness.ts';
import { showSettings } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { MOVES_SAMENESS } from '../evolution/Sameness.tsx';
import { Link } from '../ui/Button.tsx';

/** Two ways in which a score can mislead: luck, and a prompt that gives every brief the same page. */
export function Caveats(): ReactElement | null {
  const { data: outlook } = useQuery('run.outlook', undefined, { on: ['trial-ended', 'run-changed'] });
  const { data: sameness } = useQuery('sameness.line', undefined, { on: MOVES_SAMENESS });
  const lines = sameness ? samenessLines(sameness) : [];
  if (!outlook && lines.length === 0) return null;
  return (
    <section className="outlook small" aria-label="Luck and sameness">
      {sameness?.warnings.map((warning) => (
        <p key={warning} className="bad">
          {warning}
        </p>
      ))}
      <details>
        <summary>How far to trust this score</summary>
        {outlook && (
          <p>
            {outlook.risk}{' '}
            {outlook.offerStrict && <Link onClick={() => showSettings('Testing')}>Make it strict…</Link>}
          </p>
        )}
        {lines.length > 0 && <p>{SAMENESS_MEANING}:</p>}
        {lines.map((line) => (
          <p key={line} className="muted">
            {line}
          </p>
        ))}
      </details>
    </section>
  );
}
