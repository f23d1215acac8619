import type { ReactNode } from 'react';
import { Toasts } from '../ui/Toasts.tsx';

export function App(): ReactNode {
  return <Toasts />;
}
