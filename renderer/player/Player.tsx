import { Gamepad2 } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { type Pool, type PoolView, poolLabel, type ServedPair, VOTE_LIMITS } from '../../contract/arena.ts';
import type { Venue } from '../arena/match/Match.tsx';
import { Matches } from '../arena/match/Matches.tsx';
import { Button } from '../ui/Button.tsx';
import { Select } from '../ui/Select.tsx';
import { Toasts } from '../ui/Toasts.tsx';
import { ask, nullIfSpent, playUrl } from './server.ts';

const NICKNAME = 'cultivar-nickname';

/** The arena in a guest's own browser. */
export function Player(): ReactElement {
  const [nickname, setNickname] = useState<string | null>(null);
  return (
    <main className="screen">
      {nickname === null ? <Welcome onJoin={setNickname} /> : <Playing nickname={nickname} />}
      <Toasts />
    </main>
  );
}

function Welcome({ onJoin }: { onJoin(nickname: string): void }): ReactElement {
  const [typed, setTyped] = useState(localStorage.getItem(NICKNAME) ?? '');
  const nickname = typed.trim();
  return (
    <form
      className="empty"
      onSubmit={(event) => {
        event.preventDefault();
        localStorage.setItem(NICKNAME, nickname);
        onJoin(nickname);
      }}
    >
      <Gamepad2 aria-hidden />
      <h1>Try two, pick one</h1>
      <p>
        Your votes decide what is made next. The arena’s owner sees your nickname, your comments, and how long
        you played.
      </p>
      <div className="row">
        <input
          className="field"
          aria-label="Nickname"
          placeholder="Nickname"
          maxLength={VOTE_LIMITS.nickname}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" look="primary" disabled={nickname === ''}>
          Join
        </Button>
      </div>
    </form>
  );
}

function Playing({ nickname }: { nickname: string }): ReactElement {
  const [pools, setPools] = useState<PoolView[]>([]);
  const [chosen, setChosen] = useState<Pool | null>(null);
  const [round, setRound] = useState(0);
  const among = (some: PoolView[]): Pool => (some.find(({ id }) => id === chosen) ?? some[0])?.id ?? 'games';
  /** The pools are asked for with each pair, so that one retry mends either request. */
  const serve = async (): Promise<ServedPair | null> => {
    const playable = (await ask<PoolView[]>('pools')).filter(({ size }) => size > 1);
    setPools(playable);
    return ask('pair', { pool: among(playable) });
  };
  const venue = useMemo<Venue>(
    () => ({
      urlOf: playUrl,
      sandbox: 'allow-scripts allow-pointer-lock',
      vote: (ballot) => ask<[string, string]>('vote', { ...ballot, nickname }).catch(nullIfSpent),
    }),
    [nickname],
  );
  const empty = (
    <div className="empty">
      <h2>Nothing to compare yet</h2>
      <p>Ask the arena’s owner to add or evolve some versions.</p>
      <Button onClick={() => setRound(round + 1)}>Look again</Button>
    </div>
  );
  return (
    <div className="screen-main">
      <div className="toolbar">
        <h1 className="grow">Cultivar Arena</h1>
        {pools.length > 1 && (
          <Select
            aria-label="What is compared"
            options={pools.map((each) => [each.id, poolLabel(each)] as const)}
            value={among(pools)}
            onChange={setChosen}
          />
        )}
        <span className="muted truncate">{nickname}</span>
      </div>
      <Matches key={`${chosen} ${round}`} pool={chosen} {...{ venue, serve, empty }} />
    </div>
  );
}
