import { Gamepad2, Play, Sparkles, Sprout, Square } from 'lucide-react';
import type { ReactElement } from 'react';
import { type ArenaView, PLAY_SCHEME, type PoolView, poolLabel } from '../../contract/arena.ts';
import { act } from '../data/act.ts';
import { call } from '../data/api.ts';
import { useCommands } from '../data/commands.ts';
import { navigate } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { Button, CommandButton } from '../ui/Button.tsx';
import { Empty, Pending, Spinner } from '../ui/Empty.tsx';
import { openModal } from '../ui/Modal.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Select } from '../ui/Select.tsx';
import { Attempts } from './Attempts.tsx';
import { playBuild, type Section, servePair, useChoice } from './choice.ts';
import { EvolveDialog } from './EvolveDialog.tsx';
import { MOVES_ARENA } from './events.ts';
import { Inbox } from './Inbox.tsx';
import { Leaderboard } from './Leaderboard.tsx';
import type { Venue } from './match/Match.tsx';
import { Matches } from './match/Matches.tsx';
import { PLANTINGS, PlantMenu } from './planting.tsx';
import { ShareSwitch } from './Share.tsx';
import './arena.css';

const STUDIO: Venue = {
  urlOf: (side) => `${PLAY_SCHEME}://${side}/`,
  // Each side has a host of its own, so its origin is nobody else's.
  sandbox: 'allow-scripts allow-same-origin allow-pointer-lock',
  vote: (ballot) => call('arena.vote', ballot),
  onPlaying: (isPlaying) => void call('arena.playing', { isPlaying }),
};

/** From Annotate: makes the page a root, and shows its pool. */
export async function plantPage(pageId: number): Promise<void> {
  if (!(await act('arena.plantPage', { pageId }))) return;
  useChoice.setState({ section: 'play', pool: `page-${pageId}` });
  navigate({ screen: 'arena' });
}

export function Arena(): ReactElement {
  const { data: view, error } = useQuery('arena.view', undefined, { on: MOVES_ARENA });
  const chosen = useChoice((choice) => choice.pool);
  useCommands([...PLANTINGS]);
  if (!view) return <Pending error={error} />;
  // A run's pages are there to be chosen, but the arena is for what it can evolve.
  const grown = view.pools.filter(({ id }) => id !== 'genomes');
  const pool =
    [chosen, 'games'].flatMap((wanted) => view.pools.filter(({ id }) => id === wanted))[0] ?? grown[0];
  if (pool) return <Stocked view={view} pool={pool} />;
  return (
    <Empty
      icon={Gamepad2}
      title="Arena: improve a small game by playing and voting"
      actions={
        <>
          <Button look="primary" icon={Sprout} keys={PLANTINGS[0].keys} onClick={PLANTINGS[0].run}>
            Add three sample games
          </Button>
          <PlantMenu label="Add your own game" removed={view.removed} />
          {view.pools.length > 0 && (
            <Button onClick={() => useChoice.setState({ pool: 'genomes' })}>Rank your pages by voting</Button>
          )}
        </>
      }
    >
      {view.problem ??
        'This is a separate tool, which you do not need for your prompt. You play two games, pick the better, and Cultivar makes new versions of your favourites.'}
    </Empty>
  );
}

function Stocked({ view, pool }: { view: ArenaView; pool: PoolView }): ReactElement {
  const { section, deals } = useChoice();
  const { growth, waiting, problem } = view;
  const sections: Record<Section, string> = {
    play: 'Play',
    leaderboard: 'Leaderboard',
    attempts: 'Attempts',
    inbox: waiting > 0 ? `Inbox · ${waiting}` : 'Inbox',
  };
  const show = (next: Section): void => useChoice.setState({ section: next });
  const root = pool.id === 'games' || pool.id === 'genomes' ? null : pool.name;
  const evolve = (): void => openModal(<EvolveDialog root={root} />);
  const child = growth?.child;
  useCommands(
    (Object.keys(sections) as Section[]).map((id, index) => ({
      label: `Show ${sections[id]}`,
      keys: `Alt+${index + 1}`,
      run: () => show(id),
    })),
  );

  const lone = (
    <Empty
      icon={Sprout}
      title="Nothing to compare yet"
      actions={pool.id !== 'genomes' && <Button onClick={evolve}>Give it two children…</Button>}
    >
      {pool.id === 'genomes'
        ? 'Two prompts need a page for the same brief from the same generator. Press Run to make more.'
        : 'A match takes two versions. Press Evolve to make them.'}
    </Empty>
  );
  return (
    <div className="screen">
      <div className="screen-main">
        <div className="toolbar">
          <Segmented label="Section" options={sections} value={section} onChange={show} />
          {view.pools.length > 1 && (
            <Select
              aria-label="What is compared"
              options={view.pools.map((each) => [each.id, poolLabel(each)] as const)}
              value={pool.id}
              onChange={(id) => useChoice.setState({ pool: id })}
            />
          )}
          <span className="grow" />
          <ShareSwitch sharing={view.sharing} />
          <PlantMenu label="Add games" removed={view.removed} />
          {growth?.isActive ? (
            <CommandButton icon={Square} label="Stop evolving" keys="Shift+E" run={() => act('arena.stop')}>
              Stop evolving
            </CommandButton>
          ) : view.repository === null ? (
            <Button icon={Sprout} keys={PLANTINGS[0].keys} onClick={PLANTINGS[0].run}>
              Add three sample games
            </Button>
          ) : (
            <CommandButton icon={Sparkles} label="Evolve…" keys="E" run={evolve}>
              Evolve…
            </CommandButton>
          )}
        </div>
        {(problem || growth) && (
          <div className="row arena-progress" role="status">
            {growth?.isActive && <Spinner />}
            <p className={problem ? 'grow bad' : 'grow'}>{problem ?? growth?.message}</p>
            {child && !problem && (
              <Button look="primary" icon={Play} onClick={() => playBuild(child)}>
                Play it
              </Button>
            )}
          </div>
        )}
        {section === 'play' && (
          <Matches
            key={`${view.repository} ${pool.id} ${pool.size > 1} ${deals}`}
            venue={STUDIO}
            pool={pool.id}
            serve={(again) => servePair(pool.id, again)}
            empty={lone}
          />
        )}
        {section === 'leaderboard' && <Leaderboard key={pool.id} pool={pool.id} />}
        {section === 'attempts' && <Attempts />}
        {section === 'inbox' && <Inbox />}
      </div>
    </div>
  );
}
