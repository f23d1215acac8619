import PQueue from 'p-queue';
import { encode } from 'uqr';
import {
  type ArenaView,
  type Build,
  describeGrown,
  type Grown,
  type Planted,
} from '../../../contract/arena.ts';
import { describeError, InputError } from '../../../contract/errors.ts';
import type { GrowthRequest } from '../../../contract/ipc/arena.ts';
import { Arena } from '../../arena/arena.ts';
import { fixedParent } from '../../arena/grow/parent.ts';
import { type LocalState, StateFolder } from '../../arena/grow/state-folder.ts';
import { type Planting, plant } from '../../arena/plant.ts';
import type { Hosting } from '../../arena/play/content.ts';
import { listPools, type Workspace } from '../../arena/pools.ts';
import type { ServeOptions, Server } from '../../arena/serve/server.ts';
import type { Host } from '../../runs/host.ts';
import type { Runner } from '../../runs/runner.ts';

/** Screens ask often, and a branch that was made outside may take this long to show. */
const RESCAN_AFTER_MS = 2000;

/** A studio's arena, with whatever this process is growing or sharing in it. */
export class ArenaSession {
  readonly arena: Arena;
  /** Hears of progress that is in no event, since it may name a path or a link. */
  readonly #onChange: () => void;
  readonly #runner: Runner;
  readonly #closing = new AbortController();
  readonly #plantings = new PQueue({ concurrency: 1 });
  /** With the commit of the child that it tells of. */
  #told: { message: string; commit: string | null } | null = null;
  #server: Promise<Server | null> = Promise.resolve(null);
  #scan: { at: number; problem: Promise<string | null> } | null = null;

  constructor(
    { host, runner, ledger, files }: Workspace & { host: Host; runner: Runner },
    onChange: () => void,
  ) {
    this.#onChange = onChange;
    this.#runner = runner;
    this.arena = new Arena(ledger, files, () => host.browser());
  }

  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  get server(): Promise<Server | null> {
    return this.#server;
  }

  /** The view shows the latest such message. */
  readonly tell = (message: string, commit: string | null = null): void => {
    this.#told = { message, commit };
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
    const child = this.arena.ledger.builds.atCommit(this.#told?.commit ?? '');
    return {
      repository: this.arena.repositoryPath,
      problem,
      pools: listPools(this.arena),
      waiting: this.arena.ledger.remarks.countWaiting(),
      removed: this.arena.removed().map(({ id, name }) => ({ id, name })),
      growth: this.#told && {
        isActive: this.#runner.isGrowing,
        message: this.#told.message,
        child: child?.state === 'branch' ? { id: child.id, pool: child.pool } : null,
      },
      sharing: server && {
        link: server.link,
        port: server.port,
        reach: server.reach,
        ownerToken: server.ownerToken,
        withPages: server.withPages,
        qr: encode(server.link, { border: 3 }).data,
      },
    };
  }

  /** One at a time, so that a second click finds the first one's work. */
  async plant(planting: Planting, signal = this.signal): Promise<Planted> {
    if (this.#runner.isGrowing) throw new InputError('Stop evolving first.');
    const planted = await this.#plantings.add(() => plant(this.arena, planting, signal));
    this.#scan = null;
    return planted;
  }

  /** `revision` is a branch or a commit. */
  async buildAt(revision: string): Promise<Build> {
    return (await fixedParent(this.arena, revision)).build;
  }

  /** What was chosen when this repository was last evolved. */
  async lastChoices(): Promise<LocalState | null> {
    return new StateFolder((await this.arena.repository()).folder).state();
  }

  /** One file of one side of a match, for a frame of the studio's own window. */
  async playContent(token: string, path: string, hosting: Hosting): Promise<Response> {
    return (await import('../../arena/play/content.ts')).playContent(this.arena, token, path, hosting);
  }

  /** Grows in the background; the view says how it goes. */
  startGrowing(request: GrowthRequest): void {
    const tell = (message: string): void => this.tell(message);
    const onGrown = (grown: Grown): void => this.tell(describeGrown(grown), grown.commit);
    void this.#runner
      .grow({ arena: this.arena, request, overrides: {}, tell, onGrown })
      .then(this.#onChange, (error) => tell(describeError(error)));
    tell('Choosing a parent.');
  }

  /** Null stops sharing. Each new share has new tokens. */
  share(options: ServeOptions): Promise<Server>;
  share(options: ServeOptions | null): Promise<Server | null>;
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
    await this.share(null);
    await this.arena.settle();
  }
}
