import type { EventType } from '../../contract/events.ts';

/** What can change anything that the arena shows. */
export const MOVES_ARENA: EventType[] = [
  'builds-changed',
  'attempt-changed',
  'match-played',
  'remark-changed',
  'settings-changed',
  'run-changed',
];
