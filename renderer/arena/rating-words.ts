import type { Rating } from '../../contract/arena.ts';
import { counted } from '../../contract/words.ts';

export function ratingWords({ elo, high, matches }: Rating): string {
  return matches === 0 ? 'Unrated' : `${elo} ± ${high - elo} · ${counted(matches, 'match', 'matches')}`;
}
