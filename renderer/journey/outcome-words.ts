import type { JourneyEntry } from '../../contract/views.ts';
import { capitalised, counted, stageWords } from '../../contract/words.ts';

/** Why a change has its outcome, or how it stands while it has none. The badge beside it names the outcome. */
export function outcomeWords({ status, reason, standing, confirm }: JourneyEntry): string {
  if (status === 'promoted' && confirm?.standing) {
    const others = confirm.mutations.length - 1;
    const who = others > 0 ? `Together with ${counted(others, 'other change')}, it` : 'It';
    return `${who} won ${confirm.standing.wins} of ${counted(confirm.standing.pairs, 'comparison')} with the old prompt`;
  }
  if (!reason || ['screening', 'survived', 'confirming'].includes(status))
    return stageWords(standing, confirm?.standing).join(' · ');
  return gistOf(reason);
}

/** Its first sentence, without the outcome. The rest is figures. */
export function gistOf(reason: string): string {
  return capitalised(reason.replace(/^[\w ]+: /, '').replace(/\.( .*)?$/s, ''));
}
