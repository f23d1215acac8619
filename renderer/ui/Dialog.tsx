import { Dialog as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { Button } from './Button.tsx';
import './overlays.css';

interface Props {
  title: string;
  description: string;
  wide?: boolean;
  closeLabel?: string;
  onClose(): void;
  /** The main action, which Enter takes too (Mod+Enter in a text area). */
  submit?: { label: string; disabled?: boolean; run(): void };
  /** Further buttons, before the main one. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({
  title,
  description,
  wide,
  onClose,
  submit,
  closeLabel = submit ? 'Cancel' : 'Close',
  actions,
  children,
}: Props): ReactElement {
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="scrim" />
        <Radix.Content
          className="dialog"
          data-wide={wide || undefined}
          onInteractOutside={(event) => event.preventDefault()}
        >
          <div>
            <Radix.Title>{title}</Radix.Title>
            <Radix.Description className="muted">{description}</Radix.Description>
          </div>
          <form
            className="stack"
            style={{ gap: 12, minHeight: 0 }}
            onSubmit={(event) => {
              event.preventDefault();
              if (!submit?.disabled) submit?.run();
            }}
            onKeyDown={(event) => {
              if (event.key === 'Enter' && (event.ctrlKey || event.metaKey))
                event.currentTarget.requestSubmit();
            }}
          >
            {children}
            <div className="dialog-actions">
              <Button onClick={onClose}>{closeLabel}</Button>
              {actions}
              {submit && (
                <Button type="submit" look="primary" disabled={submit.disabled} keys="Mod+Enter">
                  {submit.label}
                </Button>
              )}
            </div>
          </form>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
