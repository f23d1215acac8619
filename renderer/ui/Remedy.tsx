import type { ReactElement } from 'react';
import { showSettings } from '../data/navigation.ts';
import { Button } from './Button.tsx';
import { closeModal } from './Modal.tsx';

export function settingsNamedIn(message: string | null): string | undefined {
  return message?.match(/Settings › (Design checks|\w+)/)?.[1];
}

/** A way to the section of Settings that a message names, if it names one. */
export function Remedy({ message, look }: { message: string; look?: 'primary' }): ReactElement | null {
  const section = settingsNamedIn(message);
  if (!section) return null;
  const open = (): void => {
    closeModal();
    showSettings(section);
  };
  return (
    <Button look={look} onClick={open}>
      Open {section}
    </Button>
  );
}
