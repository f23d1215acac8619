import type { ReactElement } from 'react';
import type { Standing } from '../../contract/gauntlet.ts';
import { chanceItHelps, counted, isByItem, signed, tallyWords } from '../../contract/words.ts';
import './evidence.css';

/** Where a value lies between the floor (0) and the bar (1). */
function height({ scale, floor, bar }: Standing, value: number): number {
  const share = scale === 'wins' ? value / bar : Math.log(value / floor) / Math.log(bar / floor);
  return Math.max(0, Math.min(1, share));
}

function start({ scale }: Standing): number {
  return scale === 'wins' ? 0 : 1;
}

export function Meter({ standing }: { standing: Standing }): ReactElement {
  const percent = Math.round(100 * height(standing, standing.value));
  const label = isByItem(standing)
    ? `Chance that it helps: ${chanceItHelps(standing)}`
    : `Evidence is ${percent}% of the way to passing`;
  return (
    <span
      className="meter"
      role="img"
      aria-label={label}
      title={label}
      data-rising={standing.value > start(standing) || undefined}
    >
      <i style={{ width: `${percent}%` }} />
    </span>
  );
}

interface TraceProps {
  trace: Standing[];
  /** What reaching the top and the bottom mean. */
  ends: [bar: string, floor: string];
}

/** Evidence rising or falling, between its floor and its bar. */
export function Trace({ trace, ends }: TraceProps): ReactElement | null {
  const last = trace.at(-1);
  if (!last) return null;
  const points = [{ ...last, pairs: 0, value: start(last) }, ...trace].map((standing) => ({
    x: `${(72 * standing.pairs) / Math.max(last.pairs, 5)}%`,
    y: 50 - 44 * height(standing, standing.value),
  }));
  return (
    <svg
      className="trace"
      role="img"
      aria-label={`After ${counted(last.pairs, 'pair')}: ${isByItem(last) ? `${chanceItHelps(last)} likely to help` : tallyWords(last)}`}
    >
      <line className="trace-bar" x1="0" x2="75%" y1="6" y2="6" />
      <line x1="0" x2="75%" y1="50" y2="50" />
      <text x="78%" y="10">
        {ends[0]}
      </text>
      <text x="78%" y="54">
        {ends[1]}
      </text>
      {points.slice(1).map(({ x, y }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a trace only ever grows at its end
        <line key={index} className="trace-path" x1={points[index]?.x} y1={points[index]?.y} x2={x} y2={y} />
      ))}
      <circle cx={points.at(-1)?.x} cy={points.at(-1)?.y} r="3" />
    </svg>
  );
}

/** The numbers behind the plain words. */
export function Figures({
  standing,
  isScreen = false,
}: {
  standing: Standing;
  isScreen?: boolean;
}): ReactElement {
  const { scale, value, bar, floor, pairs, meanLead } = standing;
  const rows =
    scale === 'wins'
      ? { Wins: value, 'Wins needed': bar }
      : isByItem(standing)
        ? { 'Chance that it helps': chanceItHelps(standing) }
        : { Evidence: value.toFixed(2), 'Passes at': bar.toFixed(1), 'Ends below': floor.toFixed(2) };
  const lead =
    isScreen && scale === 'odds' ? 'Estimated effect, in points' : 'Average gain as counted, in points';
  return (
    <dl className="figures small">
      {Object.entries({ Pairs: pairs, [lead]: signed(meanLead), ...rows }).map(([name, figure]) => (
        <div key={name} style={{ display: 'contents' }}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
