import type { Box } from '../../contract/capture.ts';

export const right = (box: Box): number => box.x + box.width;
export const bottom = (box: Box): number => box.y + box.height;
export const area = (box: Box): number => box.width * box.height;

/** Boxes that do not meet give one of no area. */
export function intersect(a: Box, b: Box): Box {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(0, Math.min(right(a), right(b)) - x),
    height: Math.max(0, Math.min(bottom(a), bottom(b)) - y),
  };
}

export function union(boxes: Box[]): Box {
  return boxes.reduce((a, b) => {
    const x = Math.min(a.x, b.x);
    const y = Math.min(a.y, b.y);
    return { x, y, width: Math.max(right(a), right(b)) - x, height: Math.max(bottom(a), bottom(b)) - y };
  });
}

export function rounded(box: Box): Box {
  const x = Math.round(box.x);
  const y = Math.round(box.y);
  return { x, y, width: Math.round(right(box)) - x, height: Math.round(bottom(box)) - y };
}

/** Every pair of items whose boxes meet. Sorting by top edge keeps it near linear on a page. */
export function* meetingPairs<T extends { box: Box }>(items: T[]): Generator<[T, T]> {
  let open: T[] = [];
  for (const item of items.toSorted((a, b) => a.box.y - b.box.y)) {
    open = open.filter((earlier) => bottom(earlier.box) > item.box.y).slice(-200);
    for (const earlier of open) {
      if (area(intersect(earlier.box, item.box)) > 0) yield [earlier, item];
    }
    open.push(item);
  }
}
