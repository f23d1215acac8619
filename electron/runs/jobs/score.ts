import type { Page, Setup } from '../../../contract/records.ts';
import { storedEvidence } from '../../evaluate/evidence.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import { forEach } from '../context.ts';
import { adoptSetup } from '../gauntlet-trials.ts';
import type { Job } from '../job.ts';

/** Holdout pages are scored by the holdout alone, which counts each time that it is consulted. */
export function unscoredPages(ledger: Ledger, setup: Setup): Page[] {
  return ledger.pages.made().filter((page) => {
    if (page.split === 'holdout') return false;
    const evidence = storedEvidence(ledger, setup, page);
    return !evidence || (evidence.capture.shots !== null && evidence.score === null);
  });
}

/** Scores stored pages that lack a score under today's judge and rubric. It makes no page. */
export const scoreJob: Job<null, object> = {
  makesNoPages: true,
  plan: () => ({ params: {}, expectedPages: 0 }),
  async drive(context) {
    const { ledger, run, setup, evaluator } = context;
    adoptSetup(context);
    const pages = unscoredPages(ledger, setup).map((page) => page.id);
    await forEach(context, pages, (id) => evaluator.evaluate(id, 'always'));
    ledger.runs.report(run.id, { pages });
  },
};
