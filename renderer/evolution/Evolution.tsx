import { useVirtualizer } from '@tanstack/react-virtual';
import { LayoutGrid } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { coverOf } from '../../contract/capture.ts';
import type { EventType } from '../../contract/events.ts';
import type { EvolutionView, PageView } from '../../contract/views.ts';
import { counted, pagePasses, scoreWords, signed, versionName } from '../../contract/words.ts';
import { useCommands } from '../data/commands.ts';
import { showPage } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { LeadingBar } from '../leading/LeadingBar.tsx';
import { Badge } from '../ui/Badge.tsx';
import { Empty, Pending } from '../ui/Empty.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Thumbnail } from '../ui/Thumbnail.tsx';
import { GenomePanel } from './GenomePanel.tsx';
import { SamenessLine, SamenessWarning } from './Sameness.tsx';
import './evolution.css';

type Step = EvolutionView['steps'][number];

const MOVES_EVOLUTION: EventType[] = [
  'promoted',
  'pruned',
  'page-scored',
  'human-scored',
  'setup-adopted',
  'run-changed',
];

export function Evolution(): ReactElement {
  const { data: view, error } = useQuery('evolution.view', undefined, { on: MOVES_EVOLUTION });
  const [mode, setMode] = useState<'grid' | 'scrub'>('grid');
  // Null follows the incumbent.
  const [chosen, setChosen] = useState<number | null>(null);
  const newest = (view?.steps.length ?? 1) - 1;
  const index = Math.min(chosen ?? newest, newest);
  const choose = (next: number): void => setChosen(next >= newest ? null : Math.max(0, next));
  useCommands([
    { label: 'Later version', keys: 'J', run: () => choose(index + 1) },
    { label: 'Earlier version', keys: 'K', run: () => choose(index - 1) },
    {
      label: 'Switch between all versions and one',
      keys: 'G',
      run: () => setMode(mode === 'grid' ? 'scrub' : 'grid'),
    },
  ]);

  const step = view?.steps[index];
  if (!view || !step) return <Pending error={error} />;
  return (
    <div className="screen">
      {view.briefs.length === 0 ? (
        <Empty icon={LayoutGrid} title="There is only the original prompt so far">
          Press Run. The same five briefs are made again by each version of the prompt, so you can see what
          changed.
        </Empty>
      ) : (
        <div className="screen-main">
          <div className="toolbar">
            <Segmented
              label="Layout"
              options={{ grid: 'All versions', scrub: 'One at a time' }}
              value={mode}
              onChange={setMode}
            />
            {mode === 'scrub' && (
              <input
                className="scrubber"
                type="range"
                aria-label="Version"
                aria-valuetext={versionName(step.variant.depth)}
                max={newest}
                disabled={newest === 0}
                value={index}
                onChange={(event) => choose(event.target.valueAsNumber)}
              />
            )}
          </div>
          {mode === 'grid' ? (
            <Grid view={view} index={index} onChoose={choose} />
          ) : (
            <Spread view={view} step={step} />
          )}
          <LeadingBar />
        </div>
      )}
      <GenomePanel variantId={step.variant.id} isIncumbent={index === newest} />
    </div>
  );
}

function Grid({
  view,
  index,
  onChoose,
}: {
  view: EvolutionView;
  index: number;
  onChoose(index: number): void;
}): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: view.steps.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 190,
  });
  useEffect(() => rows.scrollToIndex(index), [rows, index]);
  return (
    <div className="evolution-scroller" ref={scroller}>
      <ol
        className="evolution-grid"
        style={{ height: rows.getTotalSize() }}
        aria-label="Versions of the prompt"
      >
        {rows.getVirtualItems().map((row) => {
          const step = view.steps[row.index] as Step;
          return (
            <li
              key={row.key}
              ref={rows.measureElement}
              data-index={row.index}
              style={{ translate: `0 ${row.start}px` }}
              aria-current={row.index === index}
            >
              <button type="button" className="row" onClick={() => onChoose(row.index)}>
                <StepHeading step={step} baseline={view.steps[0]} />
              </button>
              <Pages view={view} step={step} width={480} />
              <SamenessLine variantId={step.variant.id} isIncumbent={step === view.steps.at(-1)} />
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function Spread({ view, step }: { view: EvolutionView; step: Step }): ReactElement {
  return (
    <div className="evolution-scroller evolution-spread">
      <div className="row">
        <StepHeading step={step} baseline={view.steps[0]} />
      </div>
      <Pages view={view} step={step} />
      <SamenessLine variantId={step.variant.id} isIncumbent={step === view.steps.at(-1)} />
    </div>
  );
}

function StepHeading({
  step: { variant, score, changes },
  baseline,
}: {
  step: Step;
  baseline: Step | undefined;
}): ReactElement {
  const gain = score && baseline?.score && variant.depth > 0 ? score.passes - baseline.score.passes : null;
  const what =
    variant.pruned.length > 0
      ? `${counted(changes.length, 'rule')} removed`
      : changes.length > 0 && counted(changes.length, 'change');
  return (
    <>
      <strong>{versionName(variant.depth)}</strong>
      {score && <span>passes {scoreWords(score)} design checks on average</span>}
      {gain !== null && <span className={gain > 0 ? 'good' : 'muted'}>{signed(gain)} on the original</span>}
      <SamenessWarning variantId={variant.id} />
      {score && score.humanScored > 0 && <Badge>{score.humanScored} scored by you</Badge>}
      <span className="muted">{what}</span>
    </>
  );
}

function Pages({ view, step, width }: { view: EvolutionView; step: Step; width?: 480 }): ReactElement {
  return (
    <div className="evolution-pages">
      {view.briefs.map(({ id }, index) => (
        <Cell
          key={id}
          briefId={id}
          depth={step.variant.depth}
          page={step.pages[index] ?? null}
          width={width}
        />
      ))}
    </div>
  );
}

function Cell({
  briefId,
  depth,
  page,
  width,
}: {
  briefId: string;
  depth: number;
  page: PageView | null;
  width?: 480;
}): ReactElement {
  const isCaptured = page?.state === 'captured';
  return (
    <button
      type="button"
      className="stack small"
      title={`Comment on ${briefId} (${versionName(depth)})`}
      disabled={!isCaptured}
      onClick={() => page && showPage(page.id)}
    >
      <Thumbnail
        hash={coverOf(page?.shots)}
        alt=""
        width={width}
        missing={isCaptured ? 'Did not render' : 'Not made yet'}
      />
      <span className="row">
        <span className="truncate muted">{briefId}</span>
        {page && page.failures.length > 0 && (
          <Badge tone="bad" title={page.failures[0]?.detail}>
            Broken
          </Badge>
        )}
        {page?.score?.by === 'human' && <Badge title="Your score, in place of the judge’s">yours</Badge>}
        {page?.score ? `${page.score.passes} of ${page.score.assessed}` : page && pagePasses(page)}
      </span>
    </button>
  );
}
