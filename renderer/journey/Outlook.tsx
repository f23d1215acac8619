import type { ReactElement } from 'react';
import { navigate } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';

/** The latest run's own risk, and if it promoted nothing, what is worth another test. */
export function Outlook(): ReactElement | null {
  const { data: outlook } = useQuery('run.outlook', undefined, { on: ['trial-ended', 'run-changed'] });
  if (!outlook) return null;
  return (
    <section className="outlook small" aria-label="This run’s risk">
      <p className="muted">
        {outlook.risk}{' '}
        {outlook.offerStrict && (
          <button
            type="button"
            className="link"
            onClick={() => navigate({ screen: 'settings', settingsSection: 'Experiment' })}
          >
            Make it strict…
          </button>
        )}
      </p>
      {outlook.promising.map(({ id, summary }) => (
        <p key={id}>
          <button type="button" className="link" onClick={() => navigate({ mutationId: id })}>
            #{id} is promising.
          </button>{' '}
          {summary}
        </p>
      ))}
    </section>
  );
}
