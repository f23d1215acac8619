export const DESKTOP = { width: 1440, height: 900 } as const;
export const PHONE = { width: 390, height: 844 } as const;

export type Device = 'desktop' | 'mobile';

/** CSS pixels from the top left of the whole page. One is one pixel of a shot. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Rgb = [red: number, green: number, blue: number];

/** One heading, paragraph, label or control that a visitor can read, in its dominant style. */
export interface PaintedText {
  text: string;
  /** What a visitor takes it for. A field's text is its placeholder or value, and may be empty. */
  kind: 'text' | 'link' | 'button' | 'field';
  /** Tight around the glyphs' line boxes. */
  box: Box;
  /** One box for each rendered line. */
  lines: Box[];
  /** The clickable area of a link, button or field. */
  target?: Box;
  /** The one family of its CSS stack that is really drawn, such as `Fraunces` or `sans-serif`. */
  fontFamily: string;
  fontSize: number;
  fontWeight: number;
  italic: boolean;
  lineHeight: number;
  letterSpacing: number;
  color: Rgb;
  background: Rgb;
  /** WCAG ratio against what is really painted behind it. */
  contrast: number;
  /** Reached only by scrolling a box inside the page, so the shots do not show it. */
  scrolledOut?: boolean;
  /** Hidden from screen readers, or part of a ticker: there to be looked at more than read. */
  ornament?: boolean;
}

/** The settled page on one device. */
export interface View {
  width: number;
  height: number;
  /** In reading order. */
  text: PaintedText[];
}

/** Where to draw a marker. A fault of the page as a whole has none. */
export interface Place {
  device: Device;
  box: Box;
}

export interface PageError {
  message: string;
  during: 'load' | 'timer' | 'scroll';
  device: Device;
  /** In the page's HTML, when the error names one. */
  line?: number;
}

/** A request for something that is neither in the page nor an asset. */
export interface BlockedRequest {
  /** A relative address is given as the page wrote it. */
  url: string;
  type: 'script' | 'stylesheet' | 'image' | 'font' | 'media' | 'frame' | 'data';
  place?: Place;
}

/** Something that reaches past the side of the phone. */
export interface Overflow {
  /** Whether it makes the page scroll sideways, or is cut off and cannot be reached. */
  effect: 'scrolls' | 'cut-off';
  what: string;
  pixels: number;
  box: Box;
}

/** A button or link, by the name that a person would give it. */
export interface Control {
  label: string;
  box: Box;
}

export interface DeadControl {
  label: string;
  reason: 'does-nothing' | 'leads-nowhere' | 'throws' | 'freezes';
  place: Place;
}

/** What the browser saw, as JSON. A page that could not be rendered has no views. */
export interface Capture {
  views: Record<Device, View> | null;
  /** Why there are no views, as a sentence. */
  renderFailure?: string;
  errors: PageError[];
  blocked: BlockedRequest[];
  overflows: Overflow[];
  deadControls: DeadControl[];
  /** The phone's controls that have no words, and so are not in its text. */
  icons?: Control[];
  /** False when the phone has to lay the page out as a desktop and shrink it. */
  fitsViewport: boolean;
}

/**
 * JPEG images. `desktop` and `mobile` are first screens and `full` is the whole desktop page.
 * `mobileFull` is taken only when a failure lies below the phone's first screen.
 */
export type Shots<Image = Uint8Array> = {
  desktop: Image;
  mobile: Image;
  full: Image;
  mobileFull?: Image;
};
export type ShotName = keyof Shots;

export interface CaptureResult {
  capture: Capture;
  shots: Shots | null;
  /** Only for a game that rendered, whose capture has no views. */
  play?: { draws: boolean; responds: Record<Device, boolean> };
}

/** A file of the workspace that pages may load. */
export interface Asset {
  /** Served at `assets/NAME`, relative to the page. */
  name: string;
  /** Absolute path on disk. */
  path: string;
  hash: string;
  /** Outside addresses that are answered with this file. */
  standsInFor: string[];
}
