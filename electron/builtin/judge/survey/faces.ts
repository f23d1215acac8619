// What browsers and operating systems supply, their stand-ins on Linux, and the faces of every template.
const DEFAULT_SANS =
  /^(sans-serif|system-ui|ui-sans-serif|-apple-system|blinkmacsystemfont|sf pro.*|segoe ui.*|arial|helvetica.*|verdana|tahoma|inter( .*)?|roboto|open sans|(noto|liberation|dejavu|nimbus) sans|arimo|pingfang.*|microsoft (ya|jheng)hei)$/;
const OTHER_DEFAULTS =
  /^(serif|monospace|cursive|fantasy|ui-.*|times.*|georgia|courier.*|menlo|consolas|comic sans.*|(noto|liberation|dejavu|nimbus) .*|tinos|cousine)$/;

/** The first family of a CSS list, in lower case. */
export function faceOf(fontFamily: string): string {
  return (fontFamily.split(',')[0] ?? '')
    .replace(/["']| variable/gi, '')
    .trim()
    .toLowerCase();
}

export function isDefaultFace(face: string): boolean {
  return DEFAULT_SANS.test(face) || OTHER_DEFAULTS.test(face);
}

/** Arial beside the system font is two names but no contrast. */
export function looksAlike(a: string, b: string): boolean {
  return a === b || (DEFAULT_SANS.test(a) && DEFAULT_SANS.test(b));
}
