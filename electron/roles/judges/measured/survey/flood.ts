import type { Box } from '../../../../../contract/capture.ts';

/** Places that hang together, each as its index row by row, and the box around them in columns and rows. */
export interface Region {
  box: Box;
  cells: Int32Array;
}

type Step = readonly [across: number, down: number];

export const SIDE_BY_SIDE: Step[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** The steps to every place in the square that reaches this far. */
export function within(reach: number): Step[] {
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return offsets.flatMap((down) => offsets.map((across): Step => [across, down]));
}

/** Groups the places that are marked with 1, from the top. `joins` can forbid a step. */
export function* regions(
  marked: Uint8Array,
  width: number,
  steps: Step[],
  joins: (from: number, to: number) => boolean = () => true,
): Generator<Region> {
  const open = marked.slice();
  const queue = new Int32Array(open.length);
  const [acrosses, jumps] = [steps.map(([across]) => across), steps.map(([x, y]) => y * width + x)];
  let end = 0;
  for (let start = open.indexOf(1); start >= 0; start = open.indexOf(1, start)) {
    const first = end;
    let [left, right, last] = [width, 0, start];
    open[start] = 0;
    queue[end++] = start;
    for (let next = first; next < end; next++) {
      const from = queue[next] as number;
      const column = from % width;
      left = Math.min(left, column);
      right = Math.max(right, column);
      last = Math.max(last, from);
      for (let step = 0; step < jumps.length; step++) {
        const to = from + (jumps[step] as number);
        const x = column + (acrosses[step] as number);
        if (x < 0 || x >= width || open[to] !== 1 || !joins(from, to)) continue;
        open[to] = 0;
        queue[end++] = to;
      }
    }
    const y = Math.floor(start / width);
    yield {
      box: { x: left, y, width: right - left + 1, height: Math.floor(last / width) - y + 1 },
      cells: queue.subarray(first, end),
    };
  }
}
