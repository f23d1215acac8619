import type { CaptureResult, Device, PageError } from '../../../contract/capture.ts';
import { RenderFailure } from '../limits.ts';
import { type PageSource, unrendered } from '../messages.ts';
import { Player } from './player.ts';
import type { TabPool } from './tab-pool.ts';

const LOADS_PER_TAB = 40;

/** A tab that has had a game in it has had input, so it is kept for games and never goes back to pages. */
const idle: Record<Device, Player[]> = { desktop: [], mobile: [] };

/** Plays a game on both devices at once. Throws when the browser may be at fault. */
export async function playtest(
  pool: TabPool,
  source: PageSource,
  signal: AbortSignal,
): Promise<CaptureResult> {
  const hire = async (device: Device): Promise<Player> =>
    idle[device].pop() ?? Player.take(await pool.take(device));
  const players = await Promise.all([hire('desktop'), hire('mobile')]);
  const closeAll = (): void => {
    for (const { tab } of players) tab.close();
  };
  signal.addEventListener('abort', closeAll);
  try {
    signal.throwIfAborted();
    const [desktop, mobile] = await Promise.all([players[0].test(source), players[1].test(source)]);
    const errors = [...desktop.errors.union(mobile.errors)].map(
      (message): PageError => ({
        message,
        device: desktop.errors.has(message) ? 'desktop' : 'mobile',
        during: 'timer',
      }),
    );
    const blocked = [
      ...new Map([...desktop.blocked, ...mobile.blocked].map((each) => [each.url, each])).values(),
    ];
    return {
      capture: { views: null, errors, blocked, overflows: [], deadControls: [], fitsViewport: true },
      shots: { desktop: desktop.cover, mobile: mobile.cover, full: desktop.cover },
      play: { draws: desktop.draws, responds: { desktop: desktop.responds, mobile: mobile.responds } },
    };
  } catch (error) {
    closeAll();
    if (!(error instanceof RenderFailure)) throw error;
    return unrendered(error.message);
  } finally {
    signal.removeEventListener('abort', closeAll);
    for (const player of players) {
      const { tab } = player;
      if (tab.uses >= LOADS_PER_TAB) tab.close();
      if (tab.closed) pool.giveBack(tab);
      else idle[tab.device].push(player);
    }
  }
}
