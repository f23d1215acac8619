import { type ReactElement, useState } from 'react';
import type { ChartPoint, ChartSeries } from '../../contract/views.ts';
import {
  capitalised,
  counted,
  generatorLabel,
  roleLabel,
  signed,
  versionName,
} from '../../contract/words.ts';
import { useQuery } from '../data/query.ts';
import { Select } from '../ui/Select.tsx';
import { useSize } from '../ui/useSize.ts';

const INSET = { left: 28, right: 40, top: 14, bottom: 22 };
/** With more points than this, their labels would hide the line. */
const DETAILED_POINTS = 24;

export function ScoreChart({ iterations }: { iterations: number }): ReactElement {
  const all =
    useQuery('journey.chart', undefined, {
      on: ['page-scored', 'human-scored', 'run-changed', 'setup-adopted'],
    }).data ?? [];
  const [category, setCategory] = useState<string | null>(null);
  const [setupId, setSetupId] = useState<string | null>(null);
  const series = all.find((each) => each.setupId === setupId) ?? all.at(-1);
  const [first, last] = [series?.points[0], series?.points.at(-1)];
  if (!series || !first || !last)
    return <p className="score-chart muted">The chart appears once the first pages are scored.</p>;

  const measures = [null, ...last.byCategory.flatMap((each) => (each.assessed > 0 ? each.category : []))].map(
    (name) =>
      [
        name,
        `${capitalised(name ?? 'all checks')}: ${signed(passesOf(last, name) - passesOf(first, name))}`,
      ] as const,
  );
  return (
    <section className="score-chart stack" aria-label="Score over time">
      <div className="row">
        <h2 className="grow truncate">
          Design checks that an average page passes{' '}
          <span className="muted">· out of {outOf(last, category)}</span>
        </h2>
        <Select aria-label="Category" options={measures} value={category} onChange={setCategory} />
        {all.length > 1 && (
          <Select
            aria-label="Set-up"
            options={all.map(setupOption)}
            value={series.setupId}
            onChange={setSetupId}
          />
        )}
      </div>
      <Plot series={series} category={category} end={series === all.at(-1) ? iterations : last.iteration} />
    </section>
  );
}

function setupOption({ setupId, generator, judge }: ChartSeries, index: number): [string, string] {
  return [setupId, `Set-up ${index + 1}: ${generatorLabel(generator)}, judged by ${roleLabel(judge)}`];
}

function Plot({
  series: { points },
  category,
  end,
}: {
  series: ChartSeries;
  category: string | null;
  end: number;
}): ReactElement {
  const [ref, { width, height }] = useSize();
  const top =
    points[0]?.byCategory.find((each) => each.category === category)?.assessed ??
    Math.max(1, ...points.map(({ assessed }) => Math.round(assessed)));
  const last = Math.max(1, end, ...points.map((point) => point.iteration));
  const x = (iteration: number): number =>
    INSET.left + 8 + ((width - INSET.left - 8 - INSET.right) * iteration) / last;
  const y = (value: number): number => INSET.top + (height - INSET.top - INSET.bottom) * (1 - value / top);
  const steps = points.map(
    (point, index) =>
      (index ? `H${x(point.iteration)}V` : `M${x(point.iteration)} `) + y(passesOf(point, category)),
  );
  const isLate = ({ iteration }: ChartPoint): boolean => iteration > 0.8 * last;
  const isDetailed = points.length <= DETAILED_POINTS;
  const summary = points
    .map((point) => `${versionName(point.depth)}: ${passesOf(point, category).toFixed(1)}`)
    .slice(-DETAILED_POINTS);
  return (
    <div className="plot" ref={ref}>
      <svg role="img" aria-label={`${category ?? 'Overall'} score: ${summary.join(', ')}`}>
        {[0, Math.round(top)].map((value) => (
          <g key={value}>
            <line x1={INSET.left} x2={width} y1={y(value)} y2={y(value)} />
            <text x={INSET.left - 8} y={y(value) + 4} textAnchor="end">
              {value}
            </text>
          </g>
        ))}
        {[0, last].map((iteration) => (
          <text
            key={iteration}
            x={x(iteration)}
            y={height - 4}
            textAnchor={iteration ? 'end' : 'start'}
            dx={iteration ? 0 : -4}
          >
            {iteration ? `After trying ${counted(iteration, 'change')}` : 'At the start'}
          </text>
        ))}
        <path d={`${steps.join('')}H${x(last)}`} />
        {isDetailed &&
          points.map((point) => (
            <g key={point.variantId} transform={`translate(${x(point.iteration)})`}>
              <title>{`${versionName(point.depth)}: ${passesOf(point, category).toFixed(1)}. Pages: ${point.perPage.join(', ')}${point.humanScored ? `, ${point.humanScored} scored by you` : ''}`}</title>

              <circle cy={y(passesOf(point, category))} r={4} />
              <text
                className="point-name"
                x={isLate(point) ? 0 : 7}
                textAnchor={isLate(point) ? 'end' : 'start'}
                y={y(passesOf(point, category)) - 7}
              >
                {point.depth === 0 || point === points.at(-1)
                  ? `${versionName(point.depth)}: ${passesOf(point, category).toFixed(1)}`
                  : `v${point.depth}`}
              </text>
            </g>
          ))}
      </svg>
    </div>
  );
}

function passesOf({ passes, byCategory }: ChartPoint, category: string | null): number {
  return byCategory.find((each) => each.category === category)?.passes ?? passes;
}

function outOf({ assessed, byCategory }: ChartPoint, category: string | null): number {
  return Math.round(byCategory.find((each) => each.category === category)?.assessed ?? assessed);
}
