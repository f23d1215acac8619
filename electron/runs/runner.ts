import { describeError, diskTrouble, Fault, InputError } from '../../contract/errors.ts';
import type { Run, RunStatus } from '../../contract/records.ts';
import { tryLock } from '../ledger/run-lock.ts';
import { Forecast } from '../providers/forecast.ts';
import type { Beginning, BegunRun, RunOptions } from './begin-run.ts';
import type { Workspace } from './carry-on.ts';
import { AwaitingPerson } from './context.ts';
import type { JobKind, JobRequest } from './job.ts';
import type { Growing } from './jobs/grow.ts';
import { currentRun } from './open-run.ts';
import type { RoleSubstitutes, RunTools } from './run-tools.ts';
import { type Work, WorkSlot, whatEnded } from './work-slot.ts';

/** A run that has begun. `ended` gives its row once it finishes, pauses, waits or stops; it never rejects. */
export interface Started {
  runId: number;
  ended: Promise<Run>;
}

type Ending = [status: RunStatus, message: string | null];

/** The user's wish to pause or stop, carried as its abort reason. */
class Interruption extends Error {
  readonly status: RunStatus;

  constructor(status: RunStatus, message: string) {
    super(message);
    this.status = status;
  }
}

/** Long enough to outlast another process that is only checking the lock. */
const LOCK_WAIT_MS = 300;

/**
 * Starts, pauses, resumes and stops all of a workspace's background work. Runs go one at a time across all
 * processes. The arena evolves beside them, since it may wait days for votes.
 */
export class Runner {
  /** Roles to use in place of the configured ones, for tests and benchmarks. */
  substitutes: RoleSubstitutes = {};
  /** How the last run ended, while the ledger could not be written to say so. */
  unrecorded: Run | null = null;
  readonly #workspace: Workspace;
  readonly #runs = new WorkSlot('A run is already under way.');
  readonly #growth = new WorkSlot('The arena is already evolving.');
  #tools: RunTools | null = null;
  /** A person answered while the run was working, so a wait may already be over. */
  #isNudged = false;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  get isWorking(): boolean {
    return this.#runs.isTaken;
  }

  get isEnding(): boolean {
    return this.#runs.isEnding;
  }

  get isGrowing(): boolean {
    return this.#growth.isTaken;
  }

  start<Kind extends JobKind>(
    kind: Kind,
    request: JobRequest<Kind>,
    options: RunOptions = {},
  ): Promise<Started> {
    return this.#launch(async (beginning) =>
      (await import('./begin-run.ts')).startRun(beginning, kind, request, options),
    );
  }

  resume(runId: number): Promise<Started> {
    return this.#launch(async (beginning) => (await import('./begin-run.ts')).resumeRun(beginning, runId));
  }

  /** Evolves the arena. Throws at once if it already is, and later rejects with whatever ended it short. */
  grow(growing: Growing): Promise<void> {
    return this.#growth.run(async (work) => {
      const { grow } = await import('./jobs/grow.ts');
      await grow(this.#workspace.host, growing, work.stop).catch((error) => {
        throw whatEnded(work, error);
      });
    });
  }

  stopGrowing(): Promise<void> {
    return this.#growth.stop(new Interruption('stopped', 'Evolving was stopped.'));
  }

  /** For the run that this process is working on, from its calls up to now. */
  forecast(): Forecast | null {
    const tools = this.#tools;
    return tools ? new Forecast(tools.config, tools.roleFactory.models, this.#workspace.ledger) : null;
  }

  /** Call when a person has answered: the run that waits for them goes on. */
  async nudge(runId: number): Promise<void> {
    if (this.isWorking) this.#isNudged = true;
    else if (this.#workspace.ledger.runs.get(runId).status === 'waiting') await this.resume(runId);
  }

  /** Lets work under way finish, and starts no more. */
  pause(): void {
    this.#runs.pause(new Interruption('paused', 'Paused. Nothing is lost.'));
  }

  /** Cuts work short. Trials keep their evidence for the next run. */
  async stop(): Promise<void> {
    const message = 'Stopped. The next run carries on from here.';
    if (this.isWorking) return this.#runs.stop(new Interruption('stopped', message));
    const { ledger } = this.#workspace;
    const run = currentRun(ledger);
    if (run?.status === 'paused' || run?.status === 'waiting')
      ledger.runs.setStatus(run.id, 'stopped', message);
  }

  /** For quitting: like stop, but the run can be resumed. */
  async suspend(): Promise<void> {
    const closed = new Interruption('paused', 'Cultivar was closed during this run. Nothing is lost.');
    await Promise.all([this.#runs.stop(closed), this.stopGrowing()]);
  }

  /** A run marked as running while nobody holds the lock died with its process. */
  noticeInterruption(): void {
    if (this.isWorking || !this.#workspace.ledger.runs.unfinished().some((run) => run.status === 'running'))
      return;
    const release = this.#tryLock(0);
    if (!release) return;
    try {
      this.#markInterrupted();
    } finally {
      release();
    }
  }

  #markInterrupted(): void {
    const { runs, journal } = this.#workspace.ledger;
    const lastSeen = journal.after(journal.latestId() - 1)[0]?.at;
    for (const run of runs.unfinished().filter(({ status }) => status === 'running')) {
      runs.setStatus(
        run.id,
        'paused',
        this.unrecorded?.message ?? 'This run was interrupted. Nothing is lost.',
        lastSeen,
      );
    }
    this.unrecorded = null;
  }

  #tryLock(waitMs: number): (() => void) | null {
    return tryLock(this.#workspace.files.path('runs', 'run.lock'), waitMs);
  }

  async #launch(begin: (beginning: Beginning) => Promise<BegunRun>): Promise<Started> {
    const opened = Promise.withResolvers<number>();
    const ended = this.#runs.run(async (work) => {
      const release = this.#tryLock(LOCK_WAIT_MS);
      if (!release) throw new InputError('Another Cultivar process is running this workspace.');
      try {
        this.#markInterrupted();
        const begun = await begin({
          workspace: this.#workspace,
          substitutes: this.substitutes,
          signal: work.stop,
        });
        this.#tools = begun.tools;
        opened.resolve(begun.run.id);
        return this.#record(begun.run, await this.#drive(work, begun));
      } finally {
        this.#tools = null;
        release();
      }
    });
    ended.catch(opened.reject);
    return { runId: await opened.promise, ended };
  }

  #record(run: Run, [status, message]: Ending): Run {
    try {
      return this.#workspace.ledger.runs.setStatus(run.id, status, message);
    } catch (error) {
      // The ledger itself cannot be written; the next start finds the run interrupted.
      this.unrecorded = { ...run, status: 'paused', message: explain(error) };
      return this.unrecorded;
    }
  }

  async #drive(work: Work, { job, run, tools }: BegunRun): Promise<Ending> {
    for (;;) {
      this.#isNudged = false;
      try {
        tools.browser.warmUp();
        const { drive } = await import('./drive.ts');
        await drive(this.#workspace.ledger, job, run, tools, work);
        return ['finished', null];
      } catch (error) {
        const cause = whatEnded(work, error);
        if (cause instanceof Interruption) return [cause.status, cause.message];
        if (!(cause instanceof AwaitingPerson)) return ['paused', explain(cause)];
        if (!this.#isNudged) return ['waiting', cause.message];
      }
    }
  }
}

function explain(error: unknown): string {
  if (error instanceof Fault || error instanceof InputError) return describeError(error);
  const trouble = diskTrouble(error);
  return trouble
    ? `${trouble}, then resume.`
    : `Something unexpected went wrong, and finished work is kept: ${describeError(error)}`;
}
