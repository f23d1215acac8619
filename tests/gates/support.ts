import type { Capture, PaintedText } from '../../contract/capture.ts';

export function painted(text: string, y: number, style: Partial<PaintedText> = {}): PaintedText {
  const box = { x: 20, y, width: 300, height: (style.fontSize ?? 16) * 1.2 };
  return {
    text,
    kind: 'text',
    box,
    lines: [box],
    fontFamily: 'serif',
    fontSize: 16,
    fontWeight: 400,
    italic: false,
    lineHeight: 20,
    letterSpacing: 0,
    color: [0, 0, 0],
    background: [255, 255, 255],
    contrast: 21,
    ...style,
  };
}

export function captureOf(text: PaintedText[], rest: Partial<Capture> = {}): Capture {
  return {
    views: { desktop: { width: 1440, height: 900, text }, mobile: { width: 390, height: 844, text } },
    errors: [],
    blocked: [],
    overflows: [],
    deadControls: [],
    fitsViewport: true,
    ...rest,
  };
}
