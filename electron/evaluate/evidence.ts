import type { Brief } from '../../contract/brief.ts';
import type { Failure } from '../../contract/gates.ts';
import type { Page, Score, ScoreRef, Setup, StoredCapture } from '../../contract/records.ts';
import type { ItemVerdict } from '../../contract/rubric.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { PageIdentity } from '../ledger/pages.ts';
import { contentFailures } from './inspect.ts';

/** What the ledger holds about one page under one set-up. */
export interface Evidence {
  page: Page;
  capture: StoredCapture;
  /** Every gate's, the content check's included. */
  failures: Failure[];
  score: Score | null;
}

export interface ScoreInForce {
  ref: ScoreRef;
  items: ItemVerdict[];
}

/** Null until the page has been captured and its content checked. */
export function storedEvidence(ledger: Ledger, setup: Setup, page: Page): Evidence | null {
  const capture = ledger.pages.capture(page.id, setup.capture);
  const content = capture && ledger.pages.contentCheck(capture.id, setup.content);
  if (!capture || !content) return null;
  return {
    page,
    capture,
    failures: [...capture.failures, ...contentFailures(content.missing)],
    score: ledger.scores.find(capture.id, setup.judge, setup.rubricHash) ?? null,
  };
}

/** A person's complete record overrides the judge's; a partial one does not. */
export function scoreInForce(ledger: Ledger, setup: Setup, { page, score }: Evidence): ScoreInForce | null {
  const human = ledger.scores.human(page.id, setup.rubricHash);
  if (human?.complete) return { ref: { by: 'human', id: human.id }, items: human.items };
  return score && { ref: { by: 'judge', id: score.id }, items: score.items };
}

/** A tracked page is made after its genome's promotion, so it owes nothing to the luck that won it. */
export function trackedIdentity(
  setup: Setup,
  variant: { id: number; genomeHash: string },
  brief: Brief,
): PageIdentity {
  return {
    genomeHash: variant.genomeHash,
    briefText: brief.prompt,
    generator: setup.generator,
    sample: `tracked-${variant.id}`,
  };
}
