import { create } from 'zustand';
import { DESKTOP, type Device, PHONE } from '../../contract/capture.ts';
import type { Render } from '../../contract/feedback.ts';
import type { Size } from '../ui/useSize.ts';

export const VIEWS = { desktop: 'Desktop', mobile: 'Phone', full: 'Full length' } as const;
export type ViewName = keyof typeof VIEWS;

/** The same on every screen, so that a page looks as it did a moment ago. */
export const useView = create<{ view: ViewName }>(() => ({ view: 'full' }));

export interface Shot extends Size {
  hash: string;
  device: Device;
}

export function shotOf({ shots, heights }: Render, view: ViewName): Shot | null {
  if (!shots || !heights) return null;
  if (view === 'desktop') return { hash: shots.desktop, device: 'desktop', ...DESKTOP };
  if (view === 'full')
    return { hash: shots.full, device: 'desktop', width: DESKTOP.width, height: heights.desktop };
  if (shots.mobileFull)
    return { hash: shots.mobileFull, device: 'mobile', width: PHONE.width, height: heights.mobile };
  return { hash: shots.mobile, device: 'mobile', ...PHONE };
}
