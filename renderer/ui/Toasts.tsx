import { CircleAlert, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { create } from 'zustand';
import { Button } from './Button.tsx';
import './overlays.css';

interface Toast {
  message: string;
  kind: 'note' | 'error';
}

const SHOWN_MS = { note: 5000, error: 12_000 };

const useToast = create<{ shown: Toast | null }>(() => ({ shown: null }));

/** A short message at the foot of the window. A new one takes the last one's place. */
export function toast(message: string, kind: Toast['kind'] = 'note'): void {
  const shown = { message, kind };
  useToast.setState({ shown });
  setTimeout(() => useToast.getState().shown === shown && useToast.setState({ shown: null }), SHOWN_MS[kind]);
}

export function dismissError(): void {
  if (useToast.getState().shown?.kind === 'error') useToast.setState({ shown: null });
}

export function Toasts(): ReactElement {
  const { shown } = useToast();
  return (
    <div className="toasts" aria-live="polite">
      {shown && (
        <div className="toast row" role={shown.kind === 'error' ? 'alert' : undefined}>
          {shown.kind === 'error' && <CircleAlert className="bad" aria-hidden />}
          <p>{shown.message}</p>
          <Button look="quiet" icon={X} label="Dismiss" onClick={() => useToast.setState({ shown: null })} />
        </div>
      )}
    </div>
  );
}
