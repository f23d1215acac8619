import type { LeadingSummary, TitledEffect } from './views.ts';
import { counted, signed } from './words.ts';

// What a rule does to each item, and the leading candidate, as the window, the command line and the report say it.

export const LEADING_MEANING =
  'The leading candidate is the current prompt plus the changes that look best so far. It is a guess: ' +
  'no test on fresh pages has confirmed it, and it is not in use.';

export const EFFECTS_MEANING =
  'Each figure is the estimated change in the share of pages that pass the check.';

/** Such as "+35%", of all pages. */
export function shareWords(change: number): string {
  return `${signed(100 * change, 0)}%`;
}

/** A sentence for the items that are raised and one for those that are lowered, if there are any. */
export function effectSentences(effects: TitledEffect[], [raises, lowers] = ['Raises', 'Lowers']): string[] {
  const sentence = (verb: string, some: TitledEffect[]): string[] => {
    const items = some.map(({ title, change }) => `${title} ${shareWords(change)}`);
    return items.length > 0 ? [`${verb}, as a share of pages: ${items.join(', ')}.`] : [];
  };
  const raised = effects.filter(({ change }) => change > 0);
  const lowered = effects.filter(({ change }) => change < 0).reverse();
  return [...sentence(raises, raised), ...sentence(lowers, lowered)];
}

/** The captions of an effect's example. */
export function exampleCaptions({ change }: TitledEffect): [withRule: string, withoutRule: string] {
  return change > 0 ? ['With it: passes', 'Without it: fails'] : ['With it: fails', 'Without it: passes'];
}

export function gainWords({ gain: { mean, low, high }, outOf }: LeadingSummary): string {
  const unit = outOf === null ? 'points of preference' : `design checks a page, out of ${outOf}`;
  return `Expected gain: ${signed(mean)} ${unit} (likely between ${signed(low)} and ${signed(high)}).`;
}

export const TOO_SMALL_TO_PROVE =
  'The gain is too small to prove yet. Try more changes: the evidence is kept, and further changes add to it.';

export function proofWords({ pagesToProve }: LeadingSummary): string {
  return pagesToProve === null
    ? TOO_SMALL_TO_PROVE
    : `Proving it would take about ${counted(pagesToProve, 'fresh page')}.`;
}

/** Such as "Better on 3 design checks, worse on 1". */
export function movedWords(effects: { change: number }[]): string {
  const raised = effects.filter(({ change }) => change > 0).length;
  const lowered = effects.length - raised;
  if (raised === 0) return `Worse on ${counted(lowered, 'design check')}`;
  return `Better on ${counted(raised, 'design check')}${lowered > 0 ? `, worse on ${lowered}` : ''}`;
}
