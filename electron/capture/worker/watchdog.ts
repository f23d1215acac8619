import { app } from 'electron';
import { count, LIMITS, RenderFailure } from '../limits.ts';

const POLL_MS = 200;
/** Counted in polls, so that time spent asleep or starved of the processor does not count. */
const STALLED_POLLS = 30_000 / POLL_MS;

export function usageOf(pid: number): { seconds: number; megabytes: number } {
  const metrics = app.getAppMetrics().find((each) => each.pid === pid);
  return {
    seconds: metrics?.cpu.cumulativeCPUUsage ?? 0,
    megabytes: (metrics?.memory.workingSetSize ?? 0) / 1024,
  };
}

/**
 * Watches one step of a page's process, and calls `stop` when it uses more than `seconds` of
 * processor time or too much memory, or waits for ever. Returns the way to stand it down.
 */
export function watchProcess(pid: () => number, seconds: number, stop: (reason: Error) => void): () => void {
  let start: { pid: number; seconds: number } | undefined;
  let idle = { since: 0, polls: 0 };
  const timer = setInterval(() => {
    const usage = usageOf(pid());
    if (start?.pid !== pid()) start = { pid: pid(), seconds: usage.seconds };
    idle =
      usage.seconds - idle.since > 1
        ? { since: usage.seconds, polls: 0 }
        : { ...idle, polls: idle.polls + 1 };
    if (usage.megabytes > LIMITS.memoryMegabytes) {
      stop(new RenderFailure(`The page takes more than ${count(LIMITS.memoryMegabytes)} MB of memory.`));
    } else if (usage.seconds - start.seconds > seconds) {
      stop(new RenderFailure(`The page hangs: it kept the processor busy for more than ${seconds} seconds.`));
    } else if (idle.polls > STALLED_POLLS) {
      stop(new Error('stopped answering'));
    }
  }, POLL_MS);
  return () => clearInterval(timer);
}
