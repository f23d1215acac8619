import { useEffect } from 'react';
import { call } from '../data/api.ts';

/** Each takes the browser a few seconds, so a long list has only its first ones photographed. */
const AT_ONCE = 6;

/** Has the browser look at builds that it has not seen, one after another, while the caller is on screen. */
export function useLooks(buildIds: number[]): void {
  const wanted = buildIds.slice(0, AT_ONCE).join();
  useEffect(() => {
    let isWanted = wanted !== '';
    void (async () => {
      // A build that cannot be read keeps its placeholder; playing or evolving it says why.
      for (const id of wanted.split(','))
        if (isWanted) await call('arena.look', { buildId: Number(id) }).catch(() => {});
    })();
    return () => {
      isWanted = false;
    };
  }, [wanted]);
}
