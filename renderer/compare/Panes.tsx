import { ExternalLink, Maximize2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { FAULT_NAMES } from '../../contract/fault-words.ts';
import type { Render } from '../../contract/feedback.ts';
import type { PageView } from '../../contract/views.ts';
import { counted } from '../../contract/words.ts';
import { createCamera } from '../canvas/camera.ts';
import { PageCanvas, type Surface } from '../canvas/PageCanvas.tsx';
import { useShots, useView } from '../canvas/view.ts';
import { act } from '../data/act.ts';
import { showPage } from '../data/navigation.ts';
import { PinLayer } from '../pins/PinLayer.tsx';
import { Badge } from '../ui/Badge.tsx';
import { CommandButton } from '../ui/Button.tsx';
import type { PairProps } from './PairEvidence.tsx';

export interface Pane {
  title: string;
  /** Beside the title. */
  heading?: ReactNode;
  render: Render | null;
  /** What to say while there is no shot. */
  missing: string;
  layer?(surface: Surface): ReactNode;
}

/** Two pages under one camera. */
export function Panes({ panes }: { panes: [Pane, Pane] }): ReactElement {
  const { view } = useView();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each view starts fitted
  const camera = useMemo(() => createCamera(), [view]);
  const shots = useShots(panes.map(({ render }) => render));
  const hasHeadings = panes.some(({ heading }) => heading);
  const extent = Math.max(...shots.map((shot) => shot?.height ?? 0));
  return (
    <div className="panes">
      {panes.map(({ title, heading, missing, layer }, index) => {
        const shot = shots[index];
        return (
          <section key={index === 0 ? 'left' : 'right'} className="pane" aria-label={title}>
            {hasHeadings && (
              <div className="row pane-heading">
                <h3 className="truncate">{title}</h3>
                {heading}
              </div>
            )}
            {shot ? (
              <PageCanvas
                label={`${title}: the page`}
                {...{ shot, camera, extent, layer }}
                zoomControl={index === shots.findLastIndex(Boolean)}
              />
            ) : (
              <p className="canvas-frame pane-missing muted">{missing}</p>
            )}
          </section>
        );
      })}
    </div>
  );
}

type Side = 'left' | 'right';

/** A pane for a page that is not blind: with its score, its gates and its pins. */
export function pagePane(side: Side, title: string, page: PageView | null, extra?: ReactNode): Pane {
  if (!page) return { title, render: null, missing: 'This prompt has no page for this brief.' };
  const drop = { label: `Drop a pin on the ${side} page`, keys: side === 'left' ? 'N' : 'M' };
  return {
    title,
    heading: (
      <>
        {extra}
        <PageFacts side={side} page={page} />
      </>
    ),
    render: page,
    missing: {
      planned: 'Waiting to be made…',
      made: 'Rendering…',
      cleared: 'This page has been cleared out. Its scores are kept.',
      captured: page.failures[0]?.detail ?? '',
    }[page.state],
    layer: (surface) => <PinLayer page={page} surface={surface} drop={drop} />,
  };
}

function PageFacts({ side, page }: { side: Side; page: PageView }): ReactElement {
  const [gate] = page.failures;
  const shift = side === 'left' ? '' : 'Shift+';
  const button = { look: 'quiet', disabled: page.state !== 'captured' } as const;
  return (
    <>
      <span className="grow" />
      {gate && (
        <Badge tone="bad" title={gate.detail}>
          {FAULT_NAMES[gate.gate]}
        </Badge>
      )}
      {page.score?.by === 'human' && <Badge>yours</Badge>}
      {page.score && (
        <span
          className="pane-score"
          title={`Design checks passed, by ${page.score.by === 'human' ? 'you' : 'the judge'}`}
        >
          <strong>{page.score.passes}</strong>
          <span className="muted"> of {page.score.assessed} checks</span>
        </span>
      )}
      <span className="button-group">
        <CommandButton
          {...button}
          icon={Maximize2}
          label={`Annotate the ${side} page`}
          keys={`${shift}A`}
          run={() => showPage(page.id)}
        />
        <CommandButton
          {...button}
          icon={ExternalLink}
          label={`Open the ${side} page live`}
          keys={`${shift}O`}
          run={() => act('page.openLive', { pageId: page.id })}
        />
      </span>
    </>
  );
}

/** A pair that is not hidden, with the mutations on each page. Side a is the one on trial, so it goes second, as an "after". */
export function PairPanes({ pair, pages, names }: PairProps): ReactElement {
  return (
    <Panes
      panes={[
        pagePane('left', names[1], pages.b, <Carried ids={pair.carriedB} />),
        pagePane('right', names[0], pages.a, <Carried ids={pair.carriedA} />),
      ]}
    />
  );
}

function Carried({ ids }: { ids: number[] }): ReactElement | null {
  if (ids.length === 0) return null;
  const listed = ids.map((id) => `#${id}`).join(' ');
  return (
    <span className="muted truncate" title={listed}>
      with {ids.length > 1 ? counted(ids.length, 'change') : `change ${listed}`}
    </span>
  );
}
