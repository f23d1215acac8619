import { familyId, type LookAlike } from './face.ts';

/**
 * `size` scales the bundled family to the system face's average letter width. `line` is the system
 * face's ascent and descent in ems, which set the height of a line. docs/pages.md gives the sources.
 */
function fitted(family: string, size: number, line?: [ascent: number, descent: number]): LookAlike {
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const metrics = line && {
    ascentOverride: percent(line[0] / size),
    descentOverride: percent(line[1] / size),
    lineGapOverride: '0%',
  };
  return { family, fit: { sizeAdjust: percent(size), ...metrics } };
}

const NAMES: [LookAlike, string][] = [
  [{ family: 'arimo' }, 'sans-serif, Arial, Helvetica, Helvetica Neue, Liberation Sans, Nimbus Sans'],
  [{ family: 'tinos' }, 'serif, math, Times, Times New Roman, Liberation Serif, Baskerville'],
  [{ family: 'cousine' }, 'Courier, Courier New, Liberation Mono, Andale Mono, Lucida Console'],
  [fitted('cousine', 0.916), 'Consolas'],
  [
    { family: 'dejavu-mono' },
    'monospace, ui-monospace, Menlo, Monaco, SF Mono, SFMono-Regular, DejaVu Sans Mono',
  ],
  [
    fitted('inter', 0.94, [0.967, 0.211]),
    'system-ui, ui-sans-serif, -apple-system, BlinkMacSystemFont, SF Pro, SF Pro Text, SF Pro Display',
  ],
  [fitted('open-sans', 0.946, [1.079, 0.251]), 'Segoe UI'],
  [fitted('open-sans', 0.97, [1, 0.207]), 'Tahoma'],
  [fitted('open-sans', 1.05, [0.967, 0.211]), 'Lucida Grande, Lucida Sans, Lucida Sans Unicode'],
  [fitted('dejavu-sans', 1, [1.005, 0.21]), 'Verdana, Geneva'],
  [fitted('source-sans-3', 1.07, [0.939, 0.222]), 'Trebuchet MS'],
  [
    fitted('gelasio', 1, [0.917, 0.219]),
    'Georgia, ui-serif, Cambria, Charter, Iowan Old Style, Palatino, Palatino Linotype, Book Antiqua',
  ],
  [fitted('archivo-narrow', 1, [0.936, 0.212]), 'Arial Narrow, Liberation Sans Narrow'],
  // It is black already, so bold must not thicken it.
  [{ family: 'archivo-black', fit: { weight: '900' } }, 'Arial Black'],
  [fitted('anton', 1, [1.009, 0.211]), 'fantasy, Impact, Haettenschweiler'],
  [{ family: 'barlow-condensed' }, 'Avenir Next Condensed, DIN Condensed, Helvetica Neue Condensed'],
  [{ family: 'nunito-sans' }, 'Avenir, Avenir Next'],
  [{ family: 'nunito' }, 'ui-rounded, SF Pro Rounded, Arial Rounded MT Bold'],
  [{ family: 'jost' }, 'Futura, Century Gothic'],
  [fitted('lato', 0.94), 'Calibri, Candara, Gill Sans, Gill Sans MT, Optima'],
  [{ family: 'eb-garamond' }, 'Garamond, Hoefler Text, Big Caslon'],
  [{ family: 'bodoni-moda' }, 'Didot, Bodoni 72, Bodoni MT'],
  [{ family: 'roboto-slab' }, 'Rockwell, American Typewriter'],
  [{ family: 'comic-relief' }, 'cursive, Comic Sans MS, Chalkboard SE, Marker Felt'],
  [fitted('dancing-script', 0.92), 'Brush Script MT, Snell Roundhand, Apple Chancery, Segoe Script'],
  [{ family: 'caveat' }, 'Bradley Hand, Segoe Print'],
  [{ family: 'noto-sans-sc' }, 'PingFang SC, Microsoft YaHei, Hiragino Sans GB, Noto Sans CJK SC'],
  [{ family: 'noto-sans-tc' }, 'PingFang TC, PingFang HK, Microsoft JhengHei, Noto Sans CJK TC'],
  [
    { family: 'noto-sans-jp' },
    'Hiragino Sans, Hiragino Kaku Gothic ProN, Yu Gothic, Meiryo, Noto Sans CJK JP',
  ],
  [{ family: 'noto-sans-kr' }, 'Apple SD Gothic Neo, Malgun Gothic, Noto Sans CJK KR'],
];

/** The bundled family that answers to each system face and generic family, by id. */
export const LOOK_ALIKES: Record<string, LookAlike> = Object.fromEntries(
  NAMES.flatMap(([lookAlike, names]) => names.split(', ').map((name) => [familyId(name), lookAlike])),
);
