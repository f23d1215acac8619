import type { ReactElement, ReactNode } from 'react';
import { useCommands } from '../data/commands.ts';
import { Button } from '../ui/Button.tsx';
import { useIsRunning } from './use-proofs.ts';

interface Props {
  title: string;
  children: ReactNode;
  /** The section's one action, which waits for any run to end. */
  action: { label: string; disabled?: boolean; run(): void };
}

export function Heading({ title, children, action }: Props): ReactElement {
  const disabled = useIsRunning() || action.disabled;
  useCommands([{ ...action, keys: 'N', disabled }]);
  return (
    <header className="proof-heading">
      <div className="grow">
        <h2>{title}</h2>
        <p className="muted">{children}</p>
      </div>
      <Button keys="N" disabled={disabled} onClick={action.run}>
        {action.label}
      </Button>
    </header>
  );
}
