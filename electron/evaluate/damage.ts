export const DAMAGES = [
  { id: 'washed-out-contrast', label: 'Washed-out contrast' },
  { id: 'cramped-spacing', label: 'Cramped spacing' },
  { id: 'mixed-fonts', label: 'Mixed fonts' },
  { id: 'broken-alignment', label: 'Broken alignment' },
  { id: 'flat-hierarchy', label: 'Flat hierarchy' },
  { id: 'tiny-text', label: 'Tiny text' },
  { id: 'clashing-colours', label: 'Clashing colours' },
] as const;
export type DamageId = (typeof DAMAGES)[number]['id'];

/** One element as the browser laid it out, so that a damage needs no knowledge of the page's markup. */
interface Element {
  /** A computed style. */
  css(property: string): string;
  /** Its place in the document. */
  index: number;
  /** Whether it holds words of its own. */
  hasText: boolean;
  /** Whether it is a band across the whole page. */
  isBand: boolean;
}

/** Runs inside the page, so it may use nothing outside itself. It returns the styles to force. */
type Spoiler = (element: Element) => Record<string, string | undefined>;

const SPOILERS: Record<DamageId, Spoiler> = {
  'washed-out-contrast': ({ css }) => {
    const faded = (colour: string): string => `color-mix(in srgb, ${colour} 33%, transparent)`;
    return {
      color: faded(css('color')),
      'background-color': css('cursor') === 'pointer' ? faded(css('background-color')) : '',
    };
  },

  'cramped-spacing': ({ css }) => {
    const styles: Record<string, string> = { 'line-height': '1', 'min-height': '0' };
    const spaces = ['margin-top', 'margin-bottom', 'padding-top', 'padding-bottom', 'row-gap'];
    for (const space of [...spaces, 'padding-left', 'padding-right', 'column-gap']) {
      const size = Number.parseFloat(css(space));
      if (size > 0) styles[space] = `${size * (spaces.includes(space) ? 0.12 : 0.3)}px`;
    }
    return styles;
  },

  'mixed-fonts': ({ index, hasText }) => {
    const fonts = [
      '"Times New Roman", serif',
      '"Comic Sans MS", "DejaVu Sans", cursive',
      '"Courier New", monospace',
      'Impact, "DejaVu Serif", fantasy',
      'Arial, sans-serif',
    ];
    // Scattered, so that the repeating parts of a page do not fall into step with the list.
    const choice = Math.floor(((index * 0.618) % 1) * fonts.length);
    return { 'font-family': hasText ? fonts[choice] : '' };
  },

  'broken-alignment': ({ css, index, hasText }) => {
    if (!hasText || css('display') === 'inline') return {};
    const scatter = (index * 0.618) % 1;
    return {
      'text-align': ['left', 'right', 'left', 'center'][Math.floor(((index * 0.414) % 1) * 4)],
      translate: `${Math.round((scatter - 0.4) * 60)}px ${Math.round((((index * 0.732) % 1) - 0.5) * 14)}px`,
    };
  },

  'flat-hierarchy': () => ({
    'font-size': '16px',
    'font-weight': '400',
    'line-height': '1.5',
    'letter-spacing': 'normal',
    'text-transform': 'none',
  }),

  'tiny-text': ({ css }) => ({ 'font-size': `${Number.parseFloat(css('font-size')) * 0.55}px` }),

  'clashing-colours': ({ css, index, hasText, isBand }) => {
    const fills = ['#ff2bd6', '#27e833', '#ff7a00', '#00d5ff', '#ffee00'];
    const inks = ['#e8001c', '#0a1cff', '#8a00e6', '#008a1e'];
    const scatter = (index * 0.618) % 1;
    const isFilled = isBand || css('background-color') !== 'rgba(0, 0, 0, 0)';
    return {
      color: hasText ? inks[Math.floor(((index * 0.414) % 1) * inks.length)] : '',
      background:
        isFilled && css('position') !== 'fixed' && css('position') !== 'absolute'
          ? fills[Math.floor(scatter * fills.length)]
          : '',
    };
  },
};

/**
 * Reads every element before it writes any, so that inherited damage does not compound, and starts again
 * from the page's own styles at each new width.
 */
const SPOIL_PAGE = `(spoiler) => {
  let undo = [];
  const spoil = () => {
    for (const [style, name, value, priority] of undo.reverse()) style.setProperty(name, value, priority);
    undo = [];
    const elements = [...document.querySelectorAll('body, body *:not(script, style, svg *)')];
    for (const element of elements) element.style?.setProperty('transition', 'none', 'important');
    const changes = elements.map((element, index) => {
      const computed = getComputedStyle(element);
      return spoiler({
        css: (property) => computed.getPropertyValue(property),
        index,
        hasText: [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()),
        isBand: element.offsetWidth >= document.documentElement.clientWidth * 0.95,
      });
    });
    elements.forEach(({ style }, index) => {
      for (const [name, value] of Object.entries(changes[index])) {
        if (!style || !value) continue;
        undo.push([style, name, style.getPropertyValue(name), style.getPropertyPriority(name)]);
        style.setProperty(name, value, 'important');
      }
    });
  };
  addEventListener('load', spoil);
  addEventListener('resize', spoil);
}`;

/** A copy of any page that is worse on purpose in one way, with its words unchanged. */
export function damage(html: string, id: DamageId): string {
  // Straight after the doctype, so the page keeps its rendering mode and its own policy cannot block this.
  const start = /^\s*(?:(?:<!--(?:(?!-->).)*-->|<\?[^>]*>)\s*)*<!doctype[^>]*>/is.exec(html)?.[0] ?? '';
  return `${start}<script>(${SPOIL_PAGE})(${SPOILERS[id]})</script>${html.slice(start.length)}`;
}
