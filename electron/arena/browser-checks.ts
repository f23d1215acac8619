import type { Check } from '../../contract/arena.ts';
import type { Shots } from '../../contract/capture.ts';
import type { Files } from '../../contract/files.ts';
import type { Gate } from '../../contract/gates.ts';
import { publicFiles } from '../base/files.ts';
import type { Browser } from '../capture/browser.ts';
import { capturePage } from '../evaluate/inspect.ts';
import { ignores } from '../gates/game-gates.ts';
import { failuresOf } from '../gates/gates.ts';
import { readKind } from '../workspace/kind.ts';

export interface Tried {
  checks: Check[];
  shots: Shots | null;
  takesTouch: boolean;
}

export interface Demands {
  /** A page need not respond to anything. */
  isGame: boolean;
  needsTouch: boolean;
}

const LOST_TOUCH = 'Its parent responds to touch, and it does not.';

/** Plays a build, and puts it through the gates of the bundled game kind. */
export async function tryInBrowser(
  browser: Browser,
  all: Files<Buffer>,
  signal: AbortSignal,
  { isGame = true, needsTouch = false }: Partial<Demands> = {},
): Promise<Tried> {
  const kind = readKind(null, 'game');
  const { viewports, gates: usual } = kind;
  const { capture, shots } = await capturePage({ browser, kind }, { files: publicFiles(all) }, signal);

  const demanded: Gate[] = isGame
    ? [...usual, ...(needsTouch ? (['touch'] as const) : [])]
    : usual.filter((gate) => gate !== 'input');
  // The other gates would pass only because there was nothing to try.
  const gates: Gate[] = capture.play ? demanded : ['draws'];
  const checks = gates.map((gate) => ({
    id: gate as Check['id'],
    problems: failuresOf(capture, { gates: [gate], viewports }).map(({ detail }) =>
      gate === 'touch' ? LOST_TOUCH : detail,
    ),
  }));
  return { checks, shots, takesTouch: shots !== null && !ignores('touch', capture.play, viewports) };
}
