import type { ReactElement } from 'react';
import { showSettings } from '../data/navigation.ts';
import { Button } from './Button.tsx';
import { closeModal } from './Modal.tsx';

/** A way to the section of Settings that a message names, if it names one. */
export function Remedy({ message }: { message: string }): ReactElement | null {
  const section = /Settings › (Design checks|\w+)/.exec(message)?.[1];
  if (!section) return null;
  const open = (): void => {
    closeModal();
    showSettings(section);
  };
  return <Button onClick={open}>Open {section}</Button>;
}
