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
}

/** The settled page on one device. */
export interface View {
  width: number;
  height: number;
  /** In reading order. */
  text: PaintedText[];
}

/** What the browser saw, as JSON. A page that could not be rendered has no views. */
export interface Capture {
  views: Record<Device, View> | null;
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
