import { InputError } from '../../contract/errors.ts';
import type { ScoreSheet } from '../../contract/feedback.ts';
import type { Page } from '../../contract/records.ts';
import type { ItemResult } from '../../contract/rubric.ts';
import { enabledItems, rubricHash } from '../workspace/rubric.ts';
import type { Studio } from './studio.ts';

export function scoreSheet({ ledger, files }: Studio, pageId: number): ScoreSheet {
  const rubric = enabledItems(files.rubric());
  const record = ledger.scores.human(pageId, rubricHash(rubric));
  const isBlind = ledger.pairs.withPage(pageId).some((pair) => pair.waitsFor !== null);
  const capture = record?.complete && !isBlind ? ledger.pages.latestCapture(pageId) : undefined;
  return {
    rubric,
    answers: record?.items ?? [],
    complete: record?.complete ?? false,
    judged: (capture && ledger.scores.latest(capture.id)?.items) ?? null,
    effect: isBlind
      ? 'A complete record replaces the judge’s score in this comparison. A partial one does not.'
      : effectOn(ledger.pages.get(pageId)),
  };
}

/** Every answer makes a new record, so a comparison can always point at the one that it used. */
export function answerItem(
  { ledger, files }: Studio,
  pageId: number,
  itemId: string,
  result: ItemResult | null,
): void {
  const rubric = enabledItems(files.rubric());
  if (!rubric.some((item) => item.id === itemId)) throw new InputError(`The rubric has no item "${itemId}".`);
  const hash = rubricHash(rubric);
  ledger.commit(() => {
    const earlier = ledger.scores.human(ledger.pages.get(pageId).id, hash)?.items ?? [];
    const items = rubric.flatMap(({ id }) => {
      if (id !== itemId) return earlier.find((answer) => answer.id === id) ?? [];
      return result === null ? [] : { id, result, evidence: 'Your answer.' };
    });
    ledger.scores.saveHuman({ pageId, rubricHash: hash, items, complete: items.length === rubric.length });
  });
}

function effectOn({ split, sample }: Page): string {
  if (split === 'holdout') {
    return 'This is a holdout page. Your answers are kept and help to calibrate the judge, and never reach the proposer.';
  }
  const proposer = 'The items that you fail go to the proposer.';
  if (split === 'own') return `${proposer} This page is in no comparison or chart.`;
  const replaces = sample.startsWith('tracked-')
    ? 'in the charts and in comparisons not yet made'
    : 'only in a comparison not yet made';
  return `${proposer} A complete record replaces the judge’s score ${replaces}. Past comparisons never change.`;
}
