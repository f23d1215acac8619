import type { Trial } from '../../contract/records.ts';
import type { PairTally, TrialView } from '../../contract/views.ts';
import { signed } from '../../contract/words.ts';

interface ProofWords {
  /** Its section of the Proof screen. */
  section: string;
  question: string;
  method: string;
}

export const PROOF_WORDS: Partial<Record<Trial['kind'], ProofWords>> = {
  audit: {
    section: 'Audit',
    question: 'Which rules help?',
    method: 'Each rule of the prompt is on one of the two pages, by chance.',
  },
  prune: {
    section: 'Audit',
    question: 'Is the shorter prompt as good?',
    method: 'The prompt meets a copy of itself with some rules taken out.',
  },
  holdout: {
    section: 'Holdout',
    question: 'Is the gain real?',
    method: 'Both make fresh pages for the holdout briefs, and then for a few train briefs.',
  },
  compare: {
    section: 'Comparison',
    question: 'Which side is better?',
    method: 'The challenger is B, or a later side. The baseline is the side that it meets.',
  },
  calibrate: {
    section: 'Calibration',
    question: 'How much do pages vary?',
    method: 'Both pages come from one prompt, so any difference is luck.',
  },
};

/** In a screen of several mutations, an audit or a calibration, neither side is the one on trial. */
export function isHeadToHead({ kind, mutations }: Trial): boolean {
  return kind === 'screen' ? mutations.length === 1 : kind !== 'audit' && kind !== 'calibrate';
}

export function sideNames({ trial, holdout }: TrialView): [a: string, b: string] {
  if (!isHeadToHead(trial)) return ['Right page', 'Left page'];
  if (holdout) return ['Current prompt', holdout.rival === 'v0' ? 'Original prompt' : 'Other prompt'];
  if (trial.kind === 'compare') return ['Challenger', 'Baseline'];
  return trial.kind === 'prune' ? ['Shorter', 'Longer'] : ['Changed prompt', 'Unchanged prompt'];
}

/** Without `isBrief`, it also says what clipping made of the mean. A screen is never clipped. */
export function gainWords(tally: PairTally, isBrief: boolean): string {
  const [inFull, clipped] = [signed(tally.fullLead), signed(tally.meanLead)];
  return `Average gain ${inFull} points${isBrief || clipped === inFull ? '' : `, which counts as ${clipped}`}.`;
}
