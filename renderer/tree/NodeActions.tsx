import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Command } from '../data/commands.ts';
import { Button } from '../ui/Button.tsx';

export function NodeActions({
  actions,
}: {
  actions: (Command & { icon: LucideIcon })[];
}): ReactElement | null {
  return actions.length === 0 ? null : (
    <section className="panel-section node-actions">
      {actions.map(({ label, run, ...button }) => (
        <Button key={label} look="quiet" {...button} onClick={run}>
          {label}
        </Button>
      ))}
    </section>
  );
}
