import { Route } from 'lucide-react';
import { type ReactElement, useDeferredValue, useMemo, useRef, useState } from 'react';
import type { EventType } from '../../contract/events.ts';
import type { MutationStatus } from '../../contract/records.ts';
import type { JourneyEntry } from '../../contract/views.ts';
import { changeWords, counted, STATUS_NAMES } from '../../contract/words.ts';
import { useCommands } from '../data/commands.ts';
import { navigate, useNavigation } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { LeadingBar } from '../leading/LeadingBar.tsx';
import { SOURCE_WORDS, StatusBadge } from '../ui/Badge.tsx';
import { Empty, Pending } from '../ui/Empty.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { VirtualList } from '../ui/VirtualList.tsx';
import { Caveats } from './Caveats.tsx';
import { EntryDetail, openEvidence } from './EntryDetail.tsx';
import { outcomeWords } from './outcome-words.ts';
import { ScoreChart } from './ScoreChart.tsx';
import './journey.css';

const FILTERS = {
  all: 'All',
  promoted: STATUS_NAMES.promoted,
  declined: STATUS_NAMES.rejected,
  open: 'Undecided',
  human: 'Proposed by you',
};
type Filter = keyof typeof FILTERS;
const DECLINED: MutationStatus[] = ['dropped', 'rejected', 'void'];

const MATCHES: Record<Filter, (entry: JourneyEntry) => boolean> = {
  all: () => true,
  promoted: ({ status }) => status === 'promoted',
  declined: ({ status }) => DECLINED.includes(status),
  open: ({ status }) => status !== 'promoted' && !DECLINED.includes(status),
  human: ({ source }) => source === 'human',
};
export const MOVES_JOURNEY: EventType[] = [
  'mutation-proposed',
  'mutation-entered',
  'mutation-screened',
  'mutation-survived',
  'verdict',
  'trial-opened',
  'trial-moved',
  'trial-ended',
];

export function Journey(): ReactElement {
  const { data: entries, error } = useQuery('journey.entries', undefined, { on: MOVES_JOURNEY });
  const [filter, setFilter] = useState<Filter>('all');
  const [search, setSearch] = useState('');
  const sought = useDeferredValue(search).trim().toLowerCase();
  const shown = useMemo(
    () => (entries ?? []).filter((entry) => MATCHES[filter](entry) && mentions(entry, sought)).reverse(),
    [entries, filter, sought],
  );
  const chosenId = useNavigation((navigation) => navigation.mutationId);
  const listed = entries?.find((entry) => entry.id === chosenId);
  // A link may lead to a mutation of another line.
  const isElsewhere = entries && chosenId !== null && !listed;
  const linked = useQuery('journey.entry', isElsewhere ? { mutationId: chosenId } : null, {
    on: MOVES_JOURNEY,
  }).data;
  const selected = chosenId === null ? shown[0] : (listed ?? linked ?? undefined);
  const { lines = [], activeLineId } = useQuery('overview').data ?? {};
  const otherLine = (entry: JourneyEntry): string | undefined =>
    lines.find(({ id }) => id === entry.lineId && id !== activeLineId)?.name;
  const narrowing =
    <Value,>(set: (value: Value) => void) =>
    (value: Value): void => {
      set(value);
      navigate({ mutationId: null });
    };
  const select = (entry: JourneyEntry | undefined): void => entry && navigate({ mutationId: entry.id });
  const searchField = useRef<HTMLInputElement>(null);
  useCommands([
    { label: 'Search the changes', keys: '/', run: () => searchField.current?.focus() },
    { label: 'Next change', keys: 'J', run: () => select(selected && shown[shown.indexOf(selected) + 1]) },
    {
      label: 'Previous change',
      keys: 'K',
      run: () => select(selected && shown[shown.indexOf(selected) - 1]),
    },
  ]);

  if (!entries) return <Pending error={error} />;
  const filters = Object.fromEntries(
    Object.entries(FILTERS).filter(([name]) => name === filter || entries.some(MATCHES[name as Filter])),
  ) as typeof FILTERS;
  if (entries.length === 0 && chosenId === null) {
    return (
      <Empty icon={Route} title="No change has been tried yet">
        Press Run. Every change that it tries is listed here, with whether it was kept and why.
      </Empty>
    );
  }
  return (
    <div className="screen">
      <div className="screen-main">
        <ScoreChart iterations={entries.reduce((last, { iteration }) => Math.max(last, iteration ?? 0), 0)} />
        <LeadingBar />
        <Caveats />
        <div className="toolbar">
          <Segmented label="Show" options={filters} value={filter} onChange={narrowing(setFilter)} />
          <span className="grow muted truncate">{counted(shown.length, 'change')}</span>
          <input
            ref={searchField}
            className="field"
            type="search"
            aria-label="Search the changes"
            placeholder="Search"
            value={search}
            onChange={(event) => narrowing(setSearch)(event.target.value)}
          />
        </div>
        {shown.length === 0 ? (
          <p className="panel-section muted">No change matches. Clear the search, or show all.</p>
        ) : (
          <VirtualList
            label="Changes"
            items={shown}
            rowHeight={52}
            selectedId={selected?.id ?? null}
            onSelect={select}
            onOpen={openEvidence}
          >
            {(entry) => <EntryRow entry={entry} otherLine={otherLine(entry)} />}
          </VirtualList>
        )}
      </div>
      <aside className="side-panel" aria-label="Change">
        {selected && otherLine(selected) && (
          <p className="panel-section muted">Tested on the line “{otherLine(selected)}”.</p>
        )}
        {selected && <EntryDetail entry={selected} />}
      </aside>
    </div>
  );
}

function EntryRow({
  entry,
  otherLine,
}: {
  entry: JourneyEntry;
  otherLine: string | undefined;
}): ReactElement {
  const { id, source, status } = entry;
  return (
    <>
      <span className="entry-number muted">#{id}</span>
      <div className="grow entry-words">
        <p>{changeWords(entry)}</p>
        <p className="muted small">
          {[
            otherLine && `Inherited from ${otherLine}`,
            source === 'human' && SOURCE_WORDS.human,
            outcomeWords(entry),
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>

      <span className="entry-status">
        <StatusBadge status={status} />
      </span>
    </>
  );
}

function mentions({ id, before, after, rationale, reason }: JourneyEntry, sought: string): boolean {
  return (
    sought === '' || `#${id} ${[before, after, rationale, reason].join(' ')}`.toLowerCase().includes(sought)
  );
}
