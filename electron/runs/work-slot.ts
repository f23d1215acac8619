import { InputError } from '../../contract/errors.ts';

/** Work that is under way. */
export interface Work {
  /** Once it aborts, nothing new may start. What has begun may finish. */
  hold: AbortController;
  /** Once it aborts, what has begun is cut short. */
  stop: AbortSignal;
}

/** Work that was paused or stopped fails in whichever way that made it, so the reason for that comes first. */
export function whatEnded({ hold, stop }: Work, error: unknown): unknown {
  return stop.reason ?? hold.signal.reason ?? error;
}

/** Holds one piece of background work at a time, and ends it on request. */
export class WorkSlot {
  readonly #refusal: string;
  #current: { hold: AbortController; stop: AbortController; ended: Promise<void> } | null = null;

  /** `refusal` is said to whoever asks for the slot while it is taken. */
  constructor(refusal: string) {
    this.#refusal = refusal;
  }

  get isTaken(): boolean {
    return this.#current !== null;
  }

  get isEnding(): boolean {
    return this.#current?.hold.signal.aborted ?? false;
  }

  /** Throws at once if the slot is taken. It is free again however the task ends. */
  run<T>(task: (work: Work) => Promise<T>): Promise<T> {
    if (this.#current) throw new InputError(this.#refusal);
    const [hold, stop] = [new AbortController(), new AbortController()];
    const { promise: ended, resolve } = Promise.withResolvers<void>();
    this.#current = { hold, stop, ended };
    return task({ hold, stop: stop.signal }).finally(() => {
      this.#current = null;
      resolve();
    });
  }

  pause(reason: Error): void {
    this.#current?.hold.abort(reason);
  }

  /** Resolves once the work has ended. */
  async stop(reason: Error): Promise<void> {
    const current = this.#current;
    current?.stop.abort(reason);
    current?.hold.abort(reason);
    await current?.ended;
  }
}
