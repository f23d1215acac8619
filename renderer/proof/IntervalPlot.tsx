import type { ReactElement } from 'react';
import { intervalWords, type Tone } from '../../contract/proof-words.ts';
import type { Interval } from '../../contract/reports.ts';
import { signed } from '../../contract/words.ts';

/** One axis for a column of plots, with a line where "no difference" lies. */
export interface AxisRange {
  low: number;
  high: number;
  mark: number;
  format(value: number): string;
}

/** Rubric points, as far either side of zero as these intervals reach. */
export function pointsRange(intervals: Interval[]): AxisRange {
  const reach = Math.ceil(Math.max(1, ...intervals.flatMap(({ low, high }) => [-low, high])));
  return { low: -reach, high: reach, mark: 0, format: signed };
}

interface Props {
  interval: Interval;
  range: AxisRange;
  tone: Tone;
}

/** A dot for the estimate, on a bar for the range that the truth very likely lies in. */
export function IntervalPlot({ interval, range, tone }: Props): ReactElement {
  const at = (value: number): string => `${(100 * (value - range.low)) / (range.high - range.low)}%`;
  const words = intervalWords(interval, range.format);
  return (
    <svg className="interval-plot" data-tone={tone} role="img" aria-label={words}>
      <title>{words}</title>

      <line className="interval-mark" x1={at(range.mark)} x2={at(range.mark)} y1="0" y2="100%" />
      <line className="interval-range" x1={at(interval.low)} x2={at(interval.high)} y1="50%" y2="50%" />
      <circle cx={at(interval.estimate)} cy="50%" r="3.5" />
    </svg>
  );
}

export function Axis({ range: { low, mark, high, format } }: { range: AxisRange }): ReactElement {
  return (
    <span className="interval-ends">
      {[low, mark, high].map((value) => (
        <span key={value}>{format(value).replace(/\.0$/, '')}</span>
      ))}
    </span>
  );
}
