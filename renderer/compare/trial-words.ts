import type { Trial } from '../../contract/records.ts';

export function trialName({ kind }: Trial): string {
  return kind.charAt(0).toUpperCase() + kind.slice(1);
}

/** In a pooled screen or an audit, neither side is the candidate. */
export function sideNames({ kind, candidateId, mutations }: Trial): [a: string, b: string] {
  const isHeadToHead = kind === 'screen' ? candidateId !== null && mutations.length === 1 : kind !== 'audit';
  return isHeadToHead ? ['Candidate', kind === 'holdout' ? 'Baseline' : 'Incumbent'] : ['Page A', 'Page B'];
}
