import { Download, ExternalLink, ImageOff, MapPin, Sprout } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import type { PageShelf } from '../../contract/feedback.ts';
import type { PageView } from '../../contract/views.ts';
import { plantPage } from '../arena/Arena.tsx';
import { createCamera } from '../canvas/camera.ts';
import { PageCanvas } from '../canvas/PageCanvas.tsx';
import { ViewSwitch } from '../canvas/ViewSwitch.tsx';
import { useShots, useView } from '../canvas/view.ts';
import { act } from '../data/act.ts';
import { runCommand, useCommands } from '../data/commands.ts';
import { useNavigation } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { PinLayer } from '../pins/PinLayer.tsx';
import { PinTray } from '../pins/PinTray.tsx';
import { Badge } from '../ui/Badge.tsx';
import { Button } from '../ui/Button.tsx';
import { Empty, Pending } from '../ui/Empty.tsx';
import { FeedbackPanel, type Section } from './FeedbackPanel.tsx';
import { Shelf, useShelf } from './Shelf.tsx';
import './annotate.css';

export function Annotate(): ReactElement {
  const [shelf, setShelf] = useState<PageShelf>('tracked');
  const { data: pages, error } = useShelf(shelf);
  const chosen = useNavigation((navigation) => navigation.pageId);
  // Held once known, so that pages arriving during a run do not change the one being annotated.
  const [firstSeen, setFirstSeen] = useState<number | null>(null);
  if (firstSeen === null && pages?.[0]) setFirstSeen(pages[0].id);
  const pageId = chosen ?? firstSeen;
  const page = useQuery('page.view', pageId === null ? null : { pageId }, { keep: true });

  if (!pages) return <Pending error={error} />;
  return (
    <div className="screen">
      <Shelf shelf={shelf} onShelf={setShelf} pages={pages} pageId={pageId} />
      {page.data && <OpenPage page={page.data} />}
      {!page.data && pageId !== null && <Pending error={page.error} />}
      {pageId === null && (
        <Empty
          icon={MapPin}
          title="No pages to annotate yet"
          actions={<Button onClick={() => runCommand('page.add')}>Check an HTML file…</Button>}
        >
          Press Run to make some, or drop an HTML file of your own on this window. Your pins and scores then
          steer what the next run tries.
        </Empty>
      )}
    </div>
  );
}

function OpenPage({ page }: { page: PageView }): ReactElement {
  const { view } = useView();
  const [section, setSection] = useState<Section>('pins');
  // biome-ignore lint/correctness/useExhaustiveDependencies: each page and view starts fitted
  const camera = useMemo(() => createCamera(), [page.id, view]);
  const [shot] = useShots([page]);
  const live = { label: 'Open live', keys: 'O' };
  const openLive = (): void => void act('page.openLive', { pageId: page.id });
  const saving = { label: 'Save the page…', keys: 'Mod+S' };
  const save = (): void => void act('page.save', { pageId: page.id });
  const planting = { label: 'Add to the arena, to refine it from its pins', keys: 'G' };
  const plant = (): void => void plantPage(page.id);
  useCommands([
    { ...planting, run: plant },
    { ...live, run: openLive },
    { ...saving, run: save },
  ]);
  return (
    <>
      <div className="screen-main">
        <div className="toolbar">
          <PinTray armed="dislike" />
          <h2 className="truncate" title={page.briefText}>
            {page.briefId}
          </h2>
          {page.split === 'holdout' && (
            <Badge title="This page is held out to double-check results, so nothing about it steers a run.">
              Held out
            </Badge>
          )}
          <span className="grow" />
          <ViewSwitch />
          <span className="button-group">
            <Button look="quiet" icon={Sprout} {...planting} onClick={plant} />
            <Button look="quiet" icon={Download} {...saving} onClick={save} />
            <Button look="quiet" icon={ExternalLink} {...live} onClick={openLive} />
          </span>
        </div>
        {shot ? (
          <PageCanvas
            label={`The page for ${page.briefId}`}
            shot={shot}
            camera={camera}
            layer={(surface) => (
              <PinLayer
                page={page}
                surface={surface}
                drop={{ label: 'Drop a pin', keys: 'N' }}
                showFindings={section === 'checks'}
              />
            )}
          />
        ) : (
          <Empty icon={ImageOff} title="This page did not render">
            {page.failures[0]?.detail} Choose another from the list.
          </Empty>
        )}
      </div>
      <FeedbackPanel page={page} section={section} onSection={setSection} />
    </>
  );
}
