import { hash } from 'node:crypto';

export function sha256(content: string | Uint8Array): string {
  return hash('sha256', content);
}

/** Short enough for a folder name, long enough that a workspace never sees two alike. */
export function shortHash(content: string | Uint8Array): string {
  return sha256(content).slice(0, 16);
}
