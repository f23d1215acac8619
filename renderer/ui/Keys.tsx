import type { ReactElement } from 'react';
import { isMac } from '../data/commands.ts';
import './controls.css';

const SYMBOLS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  ...(isMac ? { Mod: '⌘', Shift: '⇧', Alt: '⌥' } : { Mod: 'Ctrl' }),
};

export function keysLabel(keys: string): string {
  return keys
    .split(/\+(?!$)/)
    .map((key) => SYMBOLS[key] ?? key)
    .join(isMac ? '' : '+');
}

export function Keys({ keys }: { keys: string }): ReactElement {
  return <kbd className="keys">{keysLabel(keys)}</kbd>;
}
