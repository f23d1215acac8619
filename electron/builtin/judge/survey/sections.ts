import { type Box, DESKTOP } from '../../../../contract/capture.ts';
import { area, bottom, centre, overlapX, sharedArea, withNeighbours } from './geometry.ts';
import { most, share, sum } from './tally.ts';
import { reach, type Text, type Typesetting } from './text.ts';

export type Layout = 'picture and text' | 'gallery' | 'side heading' | 'grid' | 'statement' | 'single column';

export interface Section {
  /** Empty height before the section's first content, and between the heading and what follows it. */
  spaceBefore: number;
  spaceAfter: number;
  layout: Layout;
}

interface Gap {
  top: number;
  end: number;
}

/** How far above its heading a section may start, for a label or a taller picture beside it. */
const LONGEST_LEAD_IN = 360;

const heightOf = (gap: Gap): number => gap.end - gap.top;

/** Stretches of the page that are empty across its whole width. */
function emptyStretches(content: Box[]): Gap[] {
  const gaps: Gap[] = [];
  let filledTo = 0;
  for (const box of content.toSorted((a, b) => a.y - b.y)) {
    if (box.y > filledTo) gaps.push({ top: filledTo, end: box.y });
    filledTo = Math.max(filledTo, bottom(box));
  }
  return gaps;
}

function layoutOf(heading: Text, frame: Box, texts: Text[], pictures: Box[]): Layout {
  const shown = pictures.filter((picture) => sharedArea(picture, frame) > area(picture) / 2);
  if (sum(shown, area) > area(frame) * 0.1) {
    return shown.length > 2 || shown.some(({ width }) => width > frame.width * 0.6)
      ? 'gallery'
      : 'picture and text';
  }
  const content = texts.filter((text) => text !== heading);
  const isBeside = (text: Text): boolean => overlapX(text.box, heading.box) < 0;
  const offCentre = Math.abs(centre(heading.box) - frame.width / 2) > frame.width * 0.1;
  const startsLevel = content.some((text) => isBeside(text) && text.box.y < bottom(heading.box));
  const under = content.filter((text) => !isBeside(text));
  // Under a heading that is merely short, the first column of a grid has twins in the others.
  const hasTwin = ([text, others]: [Text, Text[]]): boolean =>
    others.some((other) => other.fontSize === text.fontSize && Math.abs(other.box.y - text.box.y) < 4);
  if (offCentre && startsLevel && under.length <= 5 && content.filter(isBeside).length >= 3) {
    const twinned = withNeighbours(content, 0)
      .filter(([text]) => !isBeside(text))
      .filter(hasTwin);
    if (twinned.length <= 1) return 'side heading';
  }

  if (share(withNeighbours(content, 0), hasTwin, ([text]) => text.length) > 0.4) return 'grid';
  return content.length <= 3 ? 'statement' : 'single column';
}

/** On a page without headings, the text that follows each of its largest gaps, about one a screen. */
function textAfterLargestGaps({ all, headline, height }: Typesetting, gaps: Gap[]): Text[] {
  return gaps
    .filter((gap) => gap.top >= (headline ? bottom(headline.box) : 0))
    .sort((a, b) => heightOf(b) - heightOf(a))
    .slice(0, Math.max(2, Math.round(height / DESKTOP.height)))
    .flatMap(
      (gap) =>
        most(
          all.filter(({ box }) => box.y >= gap.end),
          ({ box }) => -box.y,
        ) ?? [],
    )
    .sort((a, b) => a.box.y - b.box.y);
}

export function findSections(type: Typesetting, pictures: Box[]): Section[] {
  const { all, headline, width, height } = type;
  // Artwork that lies behind a heading is backdrop, not content.
  const solid = pictures.filter((picture) =>
    type.headings.every(({ box }) => sharedArea(picture, box) === 0),
  );
  const gaps = emptyStretches([
    ...all.map((text) => (text.kind === 'link' ? text.box : reach(text))),
    ...solid,
  ]);
  const headings = type.headings.length > 0 ? type.headings : textAfterLargestGaps(type, gaps);
  const openings = headings.map(({ box }, index) => {
    const previous = (headings[index - 1] ?? headline)?.box;
    const earliest = Math.max(previous ? bottom(previous) : 0, box.y - LONGEST_LEAD_IN);
    const before = gaps.filter((gap) => gap.end >= earliest && gap.end <= box.y);
    return most(before, heightOf) ?? { top: box.y, end: box.y };
  });

  return headings.map((heading, index) => {
    const opening = openings[index] as Gap;
    // The last section runs into the footer, so it ends at the next gap of about its own opening's size.
    const closing =
      openings[index + 1] ??
      gaps.find((gap) => gap.top > heading.box.y && heightOf(gap) > Math.max(80, heightOf(opening) * 0.7));
    const frame = { x: 0, y: opening.end, width, height: (closing?.top ?? height) - opening.end };
    const texts = all.filter(({ box }) => box.y >= frame.y && box.y < bottom(frame));
    const after = gaps.find((gap) => Math.abs(gap.top - bottom(heading.box)) < 2 && gap.top < bottom(frame));
    return {
      spaceBefore: heightOf(opening),
      spaceAfter: after ? heightOf(after) : 0,
      layout: layoutOf(heading, frame, texts, pictures),
    };
  });
}
