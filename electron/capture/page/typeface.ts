const FAMILIES = /"(?:[^"\\]|\\.)*"|[^,\s][^,]*/g;
const SAMPLE = 'Hamburgefonstiv 0123 永';

const known = new Map<string, string>();

/** An installed family sets the sample its own way whatever follows it; a missing one falls back. */
function isInstalled(family: string): boolean {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  if (!context) return true;
  const width = (families: string): number => {
    context.font = `40px ${families}`;
    return context.measureText(SAMPLE).width;
  };
  return ['monospace', 'serif'].some((fallback) => width(`${family}, ${fallback}`) !== width(fallback));
}

function isAvailable(family: string): boolean {
  const name = (quoted: string): string => quoted.replaceAll('"', '').toLowerCase();
  const declared = [...document.fonts].filter((face) => name(face.family) === name(family));
  return declared.length > 0 ? declared.some((face) => face.status === 'loaded') : isInstalled(family);
}

/** The first family of a computed list that the browser has. A font that never loaded is not what a visitor sees. */
export function paintedFamily(families: string): string {
  let family = known.get(families);
  if (family === undefined) {
    family = families.match(FAMILIES)?.find(isAvailable) ?? 'serif';
    known.set(families, family);
  }
  return family;
}
