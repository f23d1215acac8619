import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Command, useCommands } from '../data/commands.ts';
import { Button } from '../ui/Button.tsx';

type Action = Command & { icon: LucideIcon };

/** What can be done with a genome or a build, as buttons and as commands. */
export function NodeActions({ actions }: { actions: Action[] }): ReactElement | null {
  useCommands(actions);
  return actions.length === 0 ? null : (
    <section className="panel-section node-actions">
      {actions.map(({ label, run, ...button }) => (
        <Button key={label} {...button} onClick={run}>
          {label}
        </Button>
      ))}
    </section>
  );
}
