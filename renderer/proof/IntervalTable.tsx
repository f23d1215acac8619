import type { ReactElement, ReactNode } from 'react';
import type { Tone } from '../../contract/proof-words.ts';
import type { Interval } from '../../contract/reports.ts';
import { Axis, type AxisRange, IntervalPlot } from './IntervalPlot.tsx';

interface Props {
  title: string;
  /** What the axis measures. */
  unit: string;
  range: AxisRange;
  rows: { name: string; words: ReactNode; interval: Interval | null; tone: Tone }[];
}

/** Figures in words, each beside its interval on one shared axis. */
export function IntervalTable({ title, unit, range, rows }: Props): ReactElement {
  return (
    <table className="proof-table">
      <thead>
        <tr>
          <th>{title}</th>
          <th className="interval-cell">
            {unit}
            <Axis range={range} />
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, words, interval, tone }) => (
          <tr key={name}>
            <td className="wide">
              <strong>{name}</strong>
              <p className="muted">{words}</p>
            </td>
            <td className="interval-cell">
              {interval && <IntervalPlot interval={interval} range={range} tone={tone} />}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
