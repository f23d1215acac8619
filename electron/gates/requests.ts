import type { BlockedRequest } from '../../contract/capture.ts';

const FONT_SERVICES =
  /^https?:\/\/(fonts?\.[^/]+|(use|p)\.typekit\.net|(api|cdn)\.fontshare\.com|fast\.fonts\.net|cloud\.typography\.com|rsms\.me|[^/]+\/(npm\/)?@fontsource[^/]*|cdn\.jsdelivr\.net\/fontsource)\//;

/** A page without its web font falls back to another, and is still whole. */
export function isFontRequest({ url, type }: BlockedRequest): boolean {
  return type === 'font' || (type === 'stylesheet' && FONT_SERVICES.test(url));
}

export function isNeeded({ type }: BlockedRequest): boolean {
  return type === 'script' || type === 'stylesheet' || type === 'image';
}
