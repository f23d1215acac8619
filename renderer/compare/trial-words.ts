import type { Trial } from '../../contract/records.ts';

export function trialName({ kind }: Trial): string {
  return kind.charAt(0).toUpperCase() + kind.slice(1);
}

interface ProofWords {
  sides: [a: string, b: string];
  question: string;
  method: string;
}

export const PROOF_WORDS: Partial<Record<Trial['kind'], ProofWords>> = {
  audit: {
    sides: ['Page A', 'Page B'],
    question: 'Which rules help?',
    method: 'Each rule of the prompt is on one of the two pages, by chance.',
  },
  prune: {
    sides: ['Shorter', 'Longer'],
    question: 'Is the shorter prompt as good?',
    method: 'The prompt meets a copy of itself with some rules taken out.',
  },
  holdout: {
    sides: ['Incumbent', 'Baseline'],
    question: 'Is the gain real?',
    method: 'Both make fresh pages for the holdout briefs, and then for a few train briefs.',
  },
  calibrate: {
    sides: ['Page A', 'Page B'],
    question: 'How much do pages vary?',
    method: 'Both pages come from one prompt, so any lead is luck.',
  },
};

/** In a pooled screen, neither side is the candidate. */
export function sideNames({ kind, candidateId, mutations }: Trial): [a: string, b: string] {
  const isHeadToHead = kind !== 'screen' || (candidateId !== null && mutations.length === 1);
  return PROOF_WORDS[kind]?.sides ?? (isHeadToHead ? ['Candidate', 'Incumbent'] : ['Page A', 'Page B']);
}
