import type { Box, Rgb } from '../../../contract/capture.ts';
import { blend } from '../paint/colour.ts';
import { parseColour } from './colour.ts';
import { boxOf, pageHeight, type Styled, styleOf, viewport } from './tree.ts';

/** A box that hides what overflows it. */
export interface Clip {
  element: Element;
  box: Box;
  x: 'visible' | 'hidden' | 'scrolls';
  y: 'visible' | 'hidden' | 'scrolls';
}

/** What an element takes on from those around it. */
export interface Surroundings {
  element: Styled;
  style: CSSStyleDeclaration;
  parent: Surroundings | null;
  /** On its contents, innermost first. The last is the page. */
  clips: Clip[];
  /** Positioned boxes escape the clips between them and their containing block. */
  clipsOnAbsolute: Clip[];
  clipsOnFixed: Clip[];
  opacity: number;
  scale: number;
  backdrop: Rgb;
  /** The element whose background shows through the glyphs. */
  glyphPainter: Styled | null;
  control: Styled | null;
  ornament: boolean;
}

export const CONTROLS =
  'a[href], button, summary, input, select, textarea, [role="button"], [role="link"], [role="tab"], [onclick]';

/** A box too small to read in hides its contents, even though it could be scrolled. */
const SMALLEST_SCROLLER = 24;

function clipOf(element: Element, style: CSSStyleDeclaration): Clip | null {
  const contained = element.localName === 'iframe' || /paint|strict|content/.test(style.contain);
  if (!contained && (style.overflow === 'visible' || /^(inline|contents)$/.test(style.display))) return null;
  const { documentElement, body } = element.ownerDocument;
  // The root's overflow is the viewport's, and so is the body's when the root has none.
  if (element === documentElement) return null;
  if (element === body && styleOf(documentElement).overflow === 'visible') return null;
  const box = boxOf(element);
  const roomy = Math.min(box.width, box.height) >= SMALLEST_SCROLLER;
  const mode = (overflow: string): Clip['x'] => {
    if (roomy && (element.localName === 'iframe' || /auto|scroll/.test(overflow))) return 'scrolls';
    return overflow === 'visible' && !contained ? 'visible' : 'hidden';
  };
  return { element, box, x: mode(style.overflowX), y: mode(style.overflowY) };
}

function scaleOf(style: CSSStyleDeclaration): number {
  const [scaleX = 1, scaleY = scaleX] = style.scale === 'none' ? [] : style.scale.split(' ').map(Number);
  const scale = Math.min(Math.abs(scaleX), Math.abs(scaleY)) * Number(style.zoom || 1);
  if (style.transform === 'none') return scale;
  const { a, b, c, d } = new DOMMatrix(style.transform);
  return scale * Math.min(Math.hypot(a, b), Math.hypot(c, d));
}

export function surround(element: Styled, parent: Surroundings | null): Surroundings {
  const style = styleOf(element);
  const { position } = style;
  const page = (): Clip[] => [
    { element, box: { ...viewport(), height: pageHeight() }, x: 'hidden', y: 'hidden' },
  ];
  const clipsOnAbsolute = parent?.clipsOnAbsolute ?? page();
  const clipsOnFixed = parent?.clipsOnFixed ?? page();
  const outer = { absolute: clipsOnAbsolute, fixed: clipsOnFixed }[position] ?? parent?.clips ?? page();
  const own = clipOf(element, style);
  const clips = own ? [own, ...outer] : outer;
  const holdsFixed =
    element.localName === 'iframe' ||
    [style.transform, style.translate, style.filter, style.backdropFilter].some((value) => value !== 'none');

  const paintsGlyphs = style.backgroundClip.includes('text');
  const background = parseColour(style.backgroundColor);
  const behind = parent?.backdrop ?? [255, 255, 255];
  return {
    element,
    style,
    parent,
    clips,
    clipsOnAbsolute: holdsFixed || position !== 'static' ? clips : clipsOnAbsolute,
    clipsOnFixed: holdsFixed ? clips : clipsOnFixed,
    opacity: (parent?.opacity ?? 1) * Number(style.opacity),
    scale: (parent?.scale ?? 1) * scaleOf(style),
    backdrop: paintsGlyphs ? behind : blend(background.rgb, behind, background.alpha),
    glyphPainter: paintsGlyphs ? element : (parent?.glyphPainter ?? null),
    control: element.matches(CONTROLS) ? element : (parent?.control ?? null),
    ornament: (parent?.ornament ?? false) || element.getAttribute('aria-hidden') === 'true',
  };
}

export function* outwards(inner: Surroundings): Generator<Surroundings> {
  for (let each: Surroundings | null = inner; each; each = each.parent) yield each;
}
