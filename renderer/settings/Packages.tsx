import type { ReactElement } from 'react';
import { act } from '../data/act.ts';
import { useQuery } from '../data/query.ts';
import { Setting } from '../ui/Field.tsx';

export function Packages(): ReactElement {
  const { data: view, error } = useQuery('packages.view');
  const allow = (isAllowed: boolean): void => void act('packages.allow', { isAllowed });
  const fetched = view?.packages.map(({ name, version }) => `${name} ${version}`).join(', ');
  return (
    <>
      <header>
        <h2>Packages</h2>
        <p className="muted">
          Pages never reach the internet. Tailwind, React, the usual icons and fonts, and stand-ins for
          photographs come with Cultivar. A page that needs any other library fails, unless it is fetched.
        </p>
      </header>
      <Setting
        label="Fetch other packages"
        hint="Each is downloaded once from your npm registry, which is sent the names that pages ask for. It runs only inside a page. This choice is yours alone: it does not travel with the workspace. The next run takes new screenshots of stored pages."
      >
        <input
          type="checkbox"
          checked={view?.isAllowed ?? false}
          disabled={!view}
          onChange={(event) => allow(event.target.checked)}
        />
      </Setting>
      {error && <p role="alert">{error}</p>}
      {view && (
        <p className="muted">{fetched ? `Fetched so far: ${fetched}.` : 'Nothing has been fetched.'}</p>
      )}
    </>
  );
}
