import { Dialog as Radix } from 'radix-ui';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { describeError } from '../../contract/errors.ts';
import type { Draft } from '../data/drafts.ts';
import { once } from '../data/once.ts';
import { Button } from './Button.tsx';
import { closeModal } from './Modal.tsx';
import { Remedy } from './Remedy.tsx';
import './overlays.css';

interface Props {
  title: string;
  description: string;
  wide?: boolean;
  closeLabel?: string;
  /** By default it closes the modal. */
  onClose?(): void;
  /** The main action, which Enter takes too (Mod+Enter in a text area). It is busy until `run` settles. */
  submit?: { label: string; busyLabel?: string; disabled?: boolean; run(): unknown };
  /** What has been typed into it. Closing keeps that, so the dialog offers to discard it. */
  draft?: Pick<Draft<unknown>, 'isKept' | 'discard'>;
  /** A second action, before the main one. */
  alternative?: { label: string; run(): unknown };
  children?: ReactNode;
}

/** Open for as long as it is rendered. If an action throws, the dialog shows why. */
export function Dialog({
  title,
  description,
  wide,
  onClose = closeModal,
  submit,
  draft,
  closeLabel = submit && !draft?.isKept ? 'Cancel' : 'Close',
  alternative,
  children,
}: Props): ReactElement {
  const id = useId();
  const [isBusy, setIsBusy] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const take = (action: Props['alternative']): Promise<unknown> =>
    once(id, async () => {
      setIsBusy(true);
      try {
        await action?.run();
      } catch (error) {
        setRefusal(describeError(error));
      }
      setIsBusy(false);
    });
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
              if (!submit?.disabled) void take(submit);
            }}
            onKeyDown={(event) => {
              if (event.key === 'Enter' && (event.ctrlKey || event.metaKey))
                event.currentTarget.requestSubmit();
            }}
          >
            {children}
            {refusal && (
              <div className="row">
                <p className="bad grow" role="alert">
                  {refusal}
                </p>
                <Remedy message={refusal} />
              </div>
            )}
            <div className="dialog-actions">
              {draft?.isKept && (
                <Button look="quiet" style={{ marginRight: 'auto' }} onClick={draft.discard}>
                  Discard draft
                </Button>
              )}
              <Button onClick={onClose}>{closeLabel}</Button>
              {alternative && <Button onClick={() => take(alternative)}>{alternative.label}</Button>}
              {submit && (
                <Button type="submit" look="primary" disabled={submit.disabled || isBusy} keys="Mod+Enter">
                  {(isBusy && submit.busyLabel) || submit.label}
                </Button>
              )}
            </div>
          </form>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
