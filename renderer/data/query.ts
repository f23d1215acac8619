import { useCallback, useRef, useSyncExternalStore } from 'react';
import { describeError } from '../../contract/errors.ts';
import type { EventType } from '../../contract/events.ts';
import type { ChannelName, Input, Output } from '../../contract/ipc/map.ts';
import { bridge } from './api.ts';

export interface Result<Data> {
  data: Data | undefined;
  error: string | undefined;
}

interface Options {
  /** The events that can change the answer. By default, any. */
  on?: readonly EventType[];
  /** While a new input loads, goes on showing the previous answer. */
  keep?: boolean;
}

const PENDING: Result<never> = { data: undefined, error: undefined };
const UNWATCHED_KEPT = 60;

/** One request's latest answer. It is asked again when the ledger changes, never twice at once. */
class Query {
  result: Result<unknown> = PENDING;
  readonly watchers = new Set<() => void>();
  readonly on: Options['on'];
  readonly #ask: () => ReturnType<typeof bridge.invoke>;
  #isStale = true;
  #loading: Promise<void> | null = null;

  constructor(name: ChannelName, input: unknown, on: Options['on']) {
    this.#ask = () => bridge.invoke(name, input);
    this.on = on;
  }

  invalidate(): Promise<void> {
    this.#isStale = true;
    return this.load();
  }

  async load(): Promise<void> {
    if (this.#isStale && this.watchers.size > 0) this.#loading ??= this.#loadWhileStale();
    await this.#loading;
  }

  async #loadWhileStale(): Promise<void> {
    while (this.#isStale && this.watchers.size > 0) {
      this.#isStale = false;
      const reply = await this.#ask().catch((error) => ({
        ok: false as const,
        message: describeError(error),
      }));
      this.result = reply.ok
        ? { data: reply.value, error: undefined }
        : { data: undefined, error: reply.message };
      for (const notify of this.watchers) notify();
    }
    this.#loading = null;
  }
}

const queries = new Map<string, Query>();

bridge.listen((push) => {
  if (push.kind === 'changed') void refresh(push.events);
  if (push.kind === 'workspace-switched') {
    for (const [key, query] of queries) if (query.watchers.size === 0) queries.delete(key);
    void refresh();
  }
});

/** Settles once the screens have the new answers. */
export async function refresh(events?: readonly EventType[]): Promise<void> {
  const isAffected = ({ on }: Query): boolean =>
    !events || !on || events.some((type) => type === 'line-activated' || on.includes(type));
  await Promise.all([...queries.values()].filter(isAffected).map((query) => query.invalidate()));
}

/** A live view of the ledger. With `null` for its input it asks nothing. */
export function useQuery<Name extends ChannelName>(
  name: Name,
  input?: Input<Name> | null,
  { on, keep = false }: Options = {},
): Result<Output<Name>> {
  const query = input === null ? null : queryFor(name, input, on);
  const subscribe = useCallback(
    (notify: () => void) => {
      query?.watchers.add(notify);
      void query?.load();
      return () => void query?.watchers.delete(notify);
    },
    [query],
  );
  const result = useSyncExternalStore(subscribe, () => query?.result ?? PENDING);
  const previous = useRef(result);
  if (result !== PENDING || !query) previous.current = result;
  return (keep ? previous.current : result) as Result<Output<Name>>;
}

function queryFor(name: ChannelName, input: unknown, on: Options['on']): Query {
  const key = JSON.stringify([name, input, on]);
  let query = queries.get(key);
  if (!query) {
    const unwatched = [...queries].filter(([, { watchers }]) => watchers.size === 0);
    for (const [oldest] of unwatched.slice(0, -UNWATCHED_KEPT)) queries.delete(oldest);
    query = new Query(name, input, on);
    queries.set(key, query);
  }
  return query;
}
