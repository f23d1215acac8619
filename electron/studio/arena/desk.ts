import { encode } from 'uqr';
import type { ArenaView } from '../../../contract/arena.ts';
import type { Overrides } from '../../../contract/config.ts';
import { describeError, InputError } from '../../../contract/errors.ts';
import type { GrowthRequest } from '../../../contract/ipc/arena.ts';
import { Arena } from '../../arena/arena.ts';
import type { Grown } from '../../arena/grow/grow.ts';
import { listPools } from '../../arena/pools.ts';
import type { ServeOptions, Server } from '../../arena/serve/server.ts';
import type { Workspace } from './agents.ts';

/** Screens ask often, and a branch that was made outside may take this long to show. */
const RESCAN_AFTER_MS = 2000;

/** A studio's arena, with whatever this process is growing or sharing in it. */
export class ArenaDesk {
  readonly arena: Arena;
  /** Hears of progress that is in no event, since it may name a path or a link. */
  readonly #onChange: () => void;
  readonly #studio: Workspace;
  readonly #closing = new AbortController();
  #growth: { stop: AbortController; ended: Promise<void> } | null = null;
  #message: string | null = null;
  #server: Promise<Server | null> = Promise.resolve(null);
  #scan: { at: number; problem: Promise<string | null> } | null = null;

  constructor(studio: Workspace, onChange: () => void) {
    this.#onChange = onChange;
    this.#studio = studio;
    this.arena = new Arena(studio.ledger, studio.files, () => studio.host.browser());
  }

  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  /** The view shows the latest such message. */
  readonly tell = (message: string): void => {
    this.#message = message;
    this.#onChange();
  };

  /** Rereads the branches unless it just has. Gives what kept it from that. */
  catchUp(): Promise<string | null> {
    if (!this.#scan || Date.now() - this.#scan.at > RESCAN_AFTER_MS) {
      this.#scan = { at: Date.now(), problem: this.arena.refresh().then(() => null, describeError) };
    }
    return this.#scan.problem;
  }

  async view(): Promise<ArenaView> {
    const [problem, server] = await Promise.all([this.catchUp(), this.#server]);
    return {
      repository: this.arena.repositoryPath,
      problem,
      pools: listPools(this.arena),
      waiting: this.arena.ledger.votes.countWaiting(),
      growth: this.#message === null ? null : { isActive: this.#growth !== null, message: this.#message },
      sharing: server && {
        link: server.link,
        port: server.port,
        reach: server.reach,
        ownerToken: server.ownerToken,
        qr: encode(server.link, { border: 3 }).data,
      },
    };
  }

  /** For whatever plants in the arena or moves it to another repository. */
  async replant<T>(change: (arena: Arena) => Promise<T>): Promise<T> {
    if (this.#growth) throw new InputError('Stop evolving first.');
    const result = await change(this.arena);
    this.#scan = null;
    return result;
  }

  async *grow(
    request: GrowthRequest,
    overrides: Overrides,
    tell: (message: string) => void,
    signal: AbortSignal,
  ): AsyncGenerator<Grown> {
    const [{ Growth }, { hireAgent }] = await Promise.all([
      import('../../arena/grow/grow.ts'),
      import('./agents.ts'),
    ]);
    const hired = await hireAgent(this.#studio, request.agent, overrides, tell);
    yield* new Growth(this.arena, request, { ...hired, env: process.env, tell, signal }).run();
  }

  /** Grows in the background; the view says how it goes. */
  startGrowing(request: GrowthRequest): void {
    if (this.#growth) throw new InputError('The arena is already evolving.');
    const stop = new AbortController();
    const { tell } = this;
    const work = async (): Promise<void> => {
      for await (const grown of this.grow(request, {}, tell, stop.signal)) tell(describeGrown(grown));
    };
    const ended = work()
      .catch((error) => tell(stop.signal.aborted ? 'Evolving was stopped.' : describeError(error)))
      .finally(() => {
        this.#growth = null;
        this.#onChange();
      });
    this.#growth = { stop, ended };
    tell('Choosing a parent.');
  }

  async stopGrowing(): Promise<void> {
    this.#growth?.stop.abort();
    await this.#growth?.ended;
  }

  /** Null stops sharing. Each new share has new tokens. */
  share(options: ServeOptions | null): Promise<Server | null> {
    const next = this.#server.then(async (server) => {
      await server?.close();
      return options && (await import('../../arena/serve/server.ts')).serve(this.arena, options);
    });
    this.#server = next.catch(() => null);
    return next;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all([this.stopGrowing(), this.share(null)]);
    await this.arena.settle();
  }
}

export function describeGrown({ branch, parent, reasons, pullRequest, pullRequestSkipped }: Grown): string {
  if (!branch) return `A child of ${parent} failed, and left no branch. ${reasons.join(' ')}`;
  const request = pullRequest
    ? ` Pull request: ${pullRequest}`
    : pullRequestSkipped
      ? ` No pull request: ${pullRequestSkipped}.`
      : '';
  return `${branch} grew from ${parent} and passed its review.${request}`;
}
