import { trackedBriefs } from '../../contract/brief.ts';
import type { Setup, Variant } from '../../contract/records.ts';
import type { ItemVerdict } from '../../contract/rubric.ts';
import type { TrackedScore } from '../../contract/views.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { scoreInForce, storedEvidence, trackedIdentity } from './evidence.ts';

/** A genome's mean rubric passes on its tracked pages; null until all of them are scored. */
export function trackedScore(ledger: Ledger, setup: Setup, variant: Variant): TrackedScore | null {
  const cards: ItemVerdict[][] = [];
  let humanScored = 0;
  let failedGates = 0;
  for (const brief of trackedBriefs(setup.briefs)) {
    const page = ledger.pages.find(trackedIdentity(setup, variant, brief));
    const evidence = page && storedEvidence(ledger, setup, page);
    if (!evidence) return null;
    const score = scoreInForce(ledger, setup, evidence);
    if (!score && evidence.capture.shots) return null;
    // A page that did not render passes nothing. Leaving it out would flatter the genome.
    cards.push(onJudgesScale(score?.items ?? [], evidence.score?.items));
    humanScored += Number(score?.ref.by === 'human');
    failedGates += Number(evidence.failures.length > 0);
  }
  if (cards.length === 0) return null;

  const mean = (counts: (item: ItemVerdict) => boolean): number =>
    cards.flat().filter(counts).length / cards.length;
  const byCategory = [...Map.groupBy(setup.rubric, (item) => item.category)].map(([category, items]) => ({
    category,
    items: items.length,
    passes: mean((verdict) => verdict.result === 'pass' && items.some((item) => item.id === verdict.id)),
  }));
  return {
    passes: mean((item) => item.result === 'pass'),
    assessed: mean(isAssessed),
    perPage: cards.map((items) => items.filter((item) => item.result === 'pass').length),
    byCategory,
    humanScored,
    failedGates,
  };
}

/** Pages on one line must count the same items: a person's answer replaces the judge's only where both gave one. */
function onJudgesScale(answers: ItemVerdict[], judged: ItemVerdict[] = answers): ItemVerdict[] {
  const given = new Map(answers.filter(isAssessed).map((answer) => [answer.id, answer]));
  return judged.map((verdict) => (isAssessed(verdict) && given.get(verdict.id)) || verdict);
}

function isAssessed({ result }: ItemVerdict): boolean {
  return result !== 'not-assessed';
}
