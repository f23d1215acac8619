import { Sprout } from 'lucide-react';
import type { ReactElement } from 'react';
import type { WindowState } from '../../contract/ipc/desktop.ts';
import { runCommand } from '../data/commands.ts';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { RecentList } from './Recent.tsx';

export function Welcome({ state: { problem, recent } }: { state: WindowState }): ReactElement {
  return (
    <main className="welcome">
      <Empty
        icon={Sprout}
        title="No workspace is open"
        actions={
          <>
            <Button look="primary" onClick={() => runCommand('workspace.new')}>
              New workspace…
            </Button>
            <Button onClick={() => runCommand('workspace.open')}>Open…</Button>
            <Button onClick={() => runCommand('bundle.import')}>Import a bundle…</Button>
          </>
        }
      >
        {problem ?? 'A workspace is a folder that holds one experiment.'}
      </Empty>
      {recent.length > 0 && <RecentList folders={recent} />}
    </main>
  );
}
