// The page as it is drawn: through shadow roots, slots and frames of its own.
import type { Box } from '../../../contract/capture.ts';

export type Styled = Element & ElementCSSInlineStyle;

export const isElement = (node: Node): node is Styled => node.nodeType === Node.ELEMENT_NODE;

export function styleOf(element: Element, pseudo?: string): CSSStyleDeclaration {
  return getComputedStyle(element, pseudo);
}

export function drawnChildren(element: Element): Iterable<Node> {
  if (element.shadowRoot) return element.shadowRoot.childNodes;
  if (element.localName === 'slot') {
    const assigned = (element as HTMLSlotElement).assignedNodes();
    if (assigned.length > 0) return assigned;
  }
  if (element.localName === 'iframe') {
    const root = (element as HTMLIFrameElement).contentDocument?.documentElement;
    return root ? [root] : [];
  }
  return element.childNodes;
}

export function drawnParent(element: Element): Styled | null {
  const parent =
    element.assignedSlot ??
    element.parentElement ??
    (element.parentNode as ShadowRoot | null)?.host ??
    element.ownerDocument.defaultView?.frameElement;
  return (parent ?? null) as Styled | null;
}

/** The element itself, then outwards. */
export function* lineage(element: Element): Generator<Styled> {
  for (let each = element as Styled | null; each; each = drawnParent(each)) yield each;
}

export function allRoots(root: Document | ShadowRoot = document): (Document | ShadowRoot)[] {
  const roots = [root];
  for (const element of root.querySelectorAll('*')) {
    const inner = element.shadowRoot ?? (element as HTMLIFrameElement).contentDocument;
    if (inner) roots.push(...allRoots(inner));
  }
  return roots;
}

export function findAll<E extends Element = Styled>(selector: string): E[] {
  return allRoots().flatMap((root) => [...root.querySelectorAll<E>(selector)]);
}

export function allFrames(frame: Window = window): Window[] {
  const inner = [...frame.document.querySelectorAll('iframe')].map(
    (each) => each.contentDocument?.defaultView,
  );
  return [frame, ...inner.flatMap((each) => (each ? allFrames(each) : []))];
}

/** A rectangle from `element`'s frame, in the top viewport. */
export function toBox(rect: DOMRect, element: Element): Box {
  const box = { x: rect.x, y: rect.y, width: rect.width, height: rect.height };
  const frame = element.ownerDocument === document ? null : element.ownerDocument.defaultView?.frameElement;
  if (!frame) return box;
  const outer = boxOf(frame);
  return { ...box, x: box.x + outer.x + frame.clientLeft, y: box.y + outer.y + frame.clientTop };
}

export function boxOf(element: Element): Box {
  return toBox(element.getBoundingClientRect(), element);
}

export function isShown(element: Element): boolean {
  return element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

export function viewport(): Box {
  const { clientWidth, clientHeight } = document.scrollingElement ?? document.documentElement;
  return { x: 0, y: 0, width: clientWidth, height: clientHeight };
}

export function pageHeight(): number {
  return (document.scrollingElement ?? document.documentElement).scrollHeight;
}

/** Overrides inline styles, and returns the way back. */
export function force(element: Styled, styles: Record<string, string>): () => void {
  const before = element.getAttribute('style');
  for (const [name, value] of Object.entries(styles)) element.style.setProperty(name, value, 'important');
  return () => {
    element.style.cssText = before ?? '';
  };
}

/** How a person would point the element out. */
export function nameOf(element: Element): string {
  // biome-ignore-start lint/performance/useDomNodeTextContent: only the rendered words will do
  const words =
    element.getAttribute('aria-label') ||
    (element as HTMLElement).innerText ||
    element.getAttribute('alt') ||
    (element as HTMLInputElement).value;
  // biome-ignore-end lint/performance/useDomNodeTextContent: as above
  const text = typeof words === 'string' ? words.replace(/\s+/g, ' ').trim() : '';
  if (text) return `“${text.length > 50 ? `${text.slice(0, 50)}…` : text}”`;
  const [firstClass] = element.classList;
  return `<${element.localName}${firstClass ? ` class="${firstClass.slice(0, 40)}"` : ''}>`;
}
