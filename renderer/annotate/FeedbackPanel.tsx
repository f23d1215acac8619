import type { ReactElement } from 'react';
import type { PageView } from '../../contract/views.ts';
import { useCommands } from '../data/commands.ts';
import { PinList } from '../pins/PinList.tsx';
import { showPin, usePinState, usePins } from '../pins/pin-store.ts';
import { Keys } from '../ui/Keys.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Checks } from './Checks.tsx';
import { DigestPanel } from './DigestPanel.tsx';
import { ScorePanel } from './ScorePanel.tsx';

const SECTIONS = { pins: 'Pins', score: 'My score', checks: 'Faults', digest: 'All notes' };
export type Section = keyof typeof SECTIONS;

const SECTION_KEYS: Record<Section, string> = {
  pins: 'Shift+P',
  score: 'Shift+S',
  checks: 'Shift+C',
  digest: 'Shift+D',
};

interface Props {
  page: PageView;
  section: Section;
  onSection(section: Section): void;
}

export function FeedbackPanel({ page, section, onSection }: Props): ReactElement {
  useCommands(
    (Object.keys(SECTIONS) as Section[]).map((id) => ({
      label: `Show ${SECTIONS[id].toLowerCase()}`,
      keys: SECTION_KEYS[id],
      run: () => onSection(id),
    })),
  );
  return (
    <aside className="side-panel feedback-panel" aria-label="Feedback">
      <div className="toolbar">
        <Segmented label="Feedback" options={SECTIONS} value={section} onChange={onSection} />
      </div>
      {section === 'pins' && <Pins pageId={page.id} />}
      {section === 'score' && <ScorePanel key={page.id} pageId={page.id} />}
      {section === 'checks' && (
        <>
          <section className="panel-section">
            <h3>Faults that Cultivar found</h3>
            <Checks page={page} />
          </section>
          <section className="panel-section">
            <h3>Brief</h3>
            <p className="muted">{page.briefText || 'None was given, so the content was not checked.'}</p>
          </section>
        </>
      )}
      {section === 'digest' && <DigestPanel />}
    </aside>
  );
}

function Pins({ pageId }: { pageId: number }): ReactElement {
  const pins = usePins(pageId);
  const step = (by: number) => (): void => {
    const index = pins.findIndex((pin) => pin.id === usePinState.getState().selected);
    const next = pins.at((index + by) % pins.length);
    if (next) showPin(next, false);
  };
  useCommands([
    { label: 'Next pin', keys: 'J', run: step(1) },
    { label: 'Previous pin', keys: 'K', run: step(-1) },
  ]);
  return (
    <section className="panel-section">
      {pins.length > 0 ? (
        <PinList label="Pins on this page" pins={pins} />
      ) : (
        <p className="muted">
          Click a spot on the page, or drag over an area, and say what you think. Above the page, choose
          whether it is a like or a dislike. <Keys keys="N" /> adds a pin by keyboard.
        </p>
      )}
    </section>
  );
}
