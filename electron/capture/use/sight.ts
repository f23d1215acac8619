// What a person can see of the page at one moment, and how two such moments differ.
import { sharedArea } from '../../gates/geometry.ts';
import { boxOf, drawnChildren, findAll, isElement, lineage, styleOf, viewport } from '../page/tree.ts';
import { EPOCH } from '../shim/clock.ts';
import { clock } from './patience.ts';

/** One element that shows. Pages often rebuild their elements, so it goes by its place in the tree. */
export interface Sighting {
  element: Element;
  place: string;
  /** The same for things of one sort, such as the particles of an animation. */
  sort: string;
  /** Its own words, or a field's value. */
  text: string;
  looks: string;
  /** Its border and shadow, which may follow the focus alone. Null while it holds the focus. */
  frame: string | null;
}

export interface Sight {
  things: Sighting[];
  /** All the text, in reading order. */
  prose: string;
  /** The page's time of day, such as 10:31. */
  time: string;
}

const FIELD = 'input, textarea, select';
const WORDLESS_INPUT = /^(checkbox|radio|range|color|file|password)$/;
const DRAWN_BY = [
  'style',
  'src',
  'd',
  'points',
  'transform',
  'width',
  'height',
  'cx',
  'cy',
  'x',
  'y',
  'value',
];
const CANVAS_SIDE = 48;

/** What was typed is no answer from the page, so these fields' values are not read. */
const typedInto = new WeakSet<Element>();
export const noteTyping = (field: Element): void => void typedInto.add(field);

/** Reading a canvas makes the browser draw it, which is slow, and one that is animated tells nothing. */
const animated = new WeakSet<Element>();

/** Such a canvas may be showing a result that cannot be read. */
export const hasAnimatedCanvas = (): boolean => findAll('canvas').some((canvas) => animated.has(canvas));

export const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

function pixelsOf(canvas: HTMLCanvasElement): string {
  if (animated.has(canvas)) return '';
  const context = new OffscreenCanvas(CANVAS_SIDE, CANVAS_SIDE).getContext('2d');
  if (!context || canvas.width === 0 || canvas.height === 0) return '';
  context.imageSmoothingQuality = 'medium';
  context.drawImage(canvas, 0, 0, CANVAS_SIDE, CANVAS_SIDE);
  try {
    return new Uint32Array(context.getImageData(0, 0, CANVAS_SIDE, CANVAS_SIDE).data.buffer).join();
  } catch {
    // A picture from another origin has been drawn on it.
    return '';
  }
}

/** It is all of one colour. */
export function isBlank(canvas: Element): boolean {
  const pixels = pixelsOf(canvas as HTMLCanvasElement);
  return pixels !== '' && new Set(pixels.split(',')).size === 1;
}

function looksOf(element: Element, style: CSSStyleDeclaration): string {
  // Fields change with the focus alone.
  if (element.matches(FIELD)) return typedInto.has(element) ? '' : `${(element as HTMLInputElement).checked}`;
  const { backgroundColor, backgroundImage, color, opacity, textDecorationLine, transform, fill } = style;
  const paint = [backgroundColor, backgroundImage, color, opacity, textDecorationLine, transform, fill];
  const pixels = element.localName === 'canvas' ? pixelsOf(element as HTMLCanvasElement) : '';
  const drawing = DRAWN_BY.map((name) => element.getAttribute(name)).join();
  // A chart that is animated to where it already was may end a hair off.
  const shape = drawing.replace(/\d+\.\d{3,}/g, (figure) => String(Number(Number(figure).toFixed(2))));
  return [paint, style.strokeDashoffset, shape, pixels].join();
}

function shownValue(field: HTMLInputElement | HTMLSelectElement): string {
  if (typedInto.has(field) || WORDLESS_INPUT.test(field.type)) return '';
  return 'selectedOptions' in field ? (field.selectedOptions[0]?.label ?? '') : field.value;
}

/** As the back of a card is, until the card is flipped. */
function facesAway(element: Element): boolean {
  const turns = lineage(element).filter((each) => new DOMMatrix(styleOf(each).transform).m33 < 0);
  return [...turns].length % 2 === 1;
}

/** Neither it nor anything in it can be seen: it is hidden, folded shut, turned away or slid off the screen. */
function isPutAway(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.display === 'contents') return false;
  if (!element.checkVisibility({ opacityProperty: true })) return true;
  if (element.matches('html, body')) return false;
  if (style.backfaceVisibility === 'hidden' && facesAway(element)) return true;
  const box = boxOf(element);
  const least = Math.min(box.width, box.height);
  if (style.overflow !== 'visible' && least <= 1) return true;
  return style.position === 'fixed' && least > 1 && sharedArea(box, viewport()) === 0;
}

export function isOnView(element: Element): boolean {
  return (
    styleOf(element).visibility === 'visible' &&
    lineage(element).every((each) => !isPutAway(each, styleOf(each)))
  );
}

/** A chart library regroups the same shapes as it animates them, so a plain group is looked through. */
function partsOf(element: Element): Node[] {
  return [...drawnChildren(element)].flatMap((child) =>
    isElement(child) &&
    child.matches('g:not([transform], [style], [opacity])') &&
    !isPutAway(child, styleOf(child))
      ? partsOf(child)
      : child,
  );
}

export function look(): Sight {
  const things: Sighting[] = [];
  const prose: string[] = [];
  const visit = (element: Element, place: string): void => {
    const style = styleOf(element);
    if (isPutAway(element, style)) return;
    const shows = style.visibility === 'visible';
    const gap = style.display === 'inline' && element.localName !== 'br' ? '' : ' ';
    const sort = `${place.replace(/\d+/g, '')}.${element.classList[0]}`;
    const frame = element.matches(`:focus-within, ${FIELD}`) ? null : style.borderColor + style.boxShadow;
    const thing = { element, place, sort, text: '', looks: looksOf(element, style), frame };
    if (shows) things.push(thing);
    const read = (text: string): void => {
      thing.text += text;
      if (shows) prose.push(text);
    };
    prose.push(gap);
    if (element.matches(FIELD)) read(shownValue(element as HTMLInputElement));
    else if (!typedInto.has(element)) {
      let index = 0;
      for (const child of partsOf(element)) {
        // A chart library also reorders its layers, and a shape is known by its looks.
        if (isElement(child) && child.matches('svg :not(text, tspan, foreignObject *)'))
          visit(child, `${place}/${child.localName}`);
        else if (isElement(child)) visit(child, `${place}/${child.localName}${index++}`);
        else if (child.nodeType === Node.TEXT_NODE) read(child.textContent ?? '');
      }
    }
    prose.push(gap);
    thing.text = tidy(thing.text);
  };
  visit(document.documentElement, '');
  return { things, prose: tidy(prose.join('')), time: new Date(EPOCH + clock()).toISOString().slice(11, 16) };
}

/** What is in `one`, and not in `other` as often. */
function surplus(one: Sighting[], other: Sighting[], key: (thing: Sighting) => string): Sighting[] {
  const spare = Map.groupBy(other, key);
  return one.filter((thing) => spare.get(key(thing))?.pop() === undefined);
}

/** Tells the page's answers from what it does by itself, as a clock or an animation does. */
export class Watcher {
  readonly #restlessText = new Set<string>();
  readonly #restlessLooks = new Set<string>();

  /** `sights` are of the page while it was left alone. */
  constructor([first, ...later]: [Sight, ...Sight[]]) {
    for (const sight of later) {
      const differing = (key: (thing: Sighting) => string): Sighting[] => [
        ...surplus(sight.things, first.things, key),
        ...surplus(first.things, sight.things, key),
      ];
      for (const { place } of differing((each) => each.place + each.text)) this.#restlessText.add(place);
      for (const { sort, element } of differing((each) => each.place + each.looks + each.frame)) {
        this.#restlessLooks.add(sort);
        animated.add(element);
      }
    }
  }

  /** Everything that has come, gone or changed. */
  changes(before: Sight, after: Sight): Sighting[] {
    const [then, now] = [this.#steady(before), this.#steady(after)];
    const focused = new Set(
      [...then, ...now].filter(({ frame }) => frame === null).map(({ place }) => place),
    );
    const whole = ({ place, text, looks, frame }: Sighting): string =>
      [place, text, looks, looks && !focused.has(place) && frame].join('\n');
    return [...surplus(now, then, whole), ...surplus(then, now, whole)];
  }

  /** Words that `after` has more of than any of the earlier sights. */
  newText(earlier: Sight[], after: Sight): Sighting[] {
    return earlier.reduce(
      (fresh, sight) => surplus(fresh, this.#steady(sight), ({ text }) => text),
      this.#steady(after).filter(({ text }) => text),
    );
  }

  #steady({ things, time }: Sight): Sighting[] {
    return things
      .map((thing) => ({
        ...thing,
        // A clock that shows only minutes may not have moved while it was watched.
        text: this.#restlessText.has(thing.place) ? '' : thing.text.replaceAll(time, 'now'),
        looks: this.#restlessLooks.has(thing.sort) ? '' : thing.looks,
      }))
      .filter(({ text, looks }) => text || looks);
  }
}
