import { type Brief, inSplit } from '../../contract/brief.ts';
import type { Digest } from '../../contract/digest.ts';
import type { Page } from '../../contract/records.ts';
import type { RubricItem } from '../../contract/rubric.ts';
import { compileDigest } from '../feedback/digest.ts';
import type { Ledger } from '../ledger/ledger.ts';

/** A page counts only if its brief was a train brief when it was made, and is not a holdout brief now. */
export function readDigest(ledger: Ledger, briefs: Brief[], rubric: RubricItem[]): Digest {
  const holdout = inSplit(
    briefs.map((brief) => ({ ...brief, disabled: false })),
    'holdout',
  );
  const isHeldOut = (page: Page): boolean =>
    page.split === 'holdout' ||
    holdout.some(({ id, prompt }) => id === page.briefId || prompt === page.briefText);
  const admits = (pageId: number): boolean => !isHeldOut(ledger.pages.get(pageId));

  return compileDigest({
    pins: ledger.pins.all().filter((pin) => admits(pin.pageId)),
    scores: ledger.scores.allHuman().filter((score) => admits(score.pageId)),
    matches: [
      ...ledger.pairs
        .matches()
        .filter((match) => match.comment && admits(ledger.pairs.get(match.pairId).pageA)),
      ...ledger.votes
        .approvedOnPages()
        .filter(({ text, pageId }) => text && pageId && admits(pageId))
        .map(({ text, createdAt }) => ({ comment: text, createdAt })),
    ],
    rubric,
  });
}
