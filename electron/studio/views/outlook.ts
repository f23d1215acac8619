import type { RunOutlook } from '../../../contract/proof.ts';
import type { GauntletStep, Run } from '../../../contract/records.ts';
import { counted, riskPercent } from '../../../contract/words.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import { CONFIRM } from '../../stats/confirm.ts';
import { chanceOfLuck } from '../../stats/power.ts';

export function latestOutlook(ledger: Ledger): RunOutlook | null {
  const lineId = ledger.activeLine().id;
  const run = ledger.runs.ofKind('evolve').findLast((run) => run.lineId === lineId);
  return run ? runOutlook(ledger, run) : null;
}

function runOutlook(ledger: Ledger, run: Run): RunOutlook {
  const steps = ledger.trials.stepsOfRun(run.id);
  const alphas = confirmAlphas(steps);
  const strict = steps.some(({ input }) => input.kind === 'begin' && input.strict);
  const chance = chanceOfLuck(alphas);
  return {
    runId: run.id,
    promoted: ledger.mutations.promotedIn(run.id),
    confirms: alphas.length,
    chanceOfLuck: chance,
    risk: riskWords(alphas.length, chance, strict),
    offerStrict: !strict && chance > CONFIRM.strictAlpha,
  };
}

function confirmAlphas(steps: GauntletStep[]): number[] {
  const levels = steps.flatMap(({ trialId, decisions }) =>
    decisions.flatMap((decision) =>
      decision.kind === 'confirming' ? [[trialId, decision.alpha] as const] : [],
    ),
  );
  return [...new Map(levels).values()];
}

function riskWords(confirms: number, chance: number, strict: boolean): string {
  if (confirms === 0) return 'No change of the latest run reached a final test, so none was kept by luck.';
  const ever = strict
    ? ` Over all of this workspace's strict tests together, that stays under ${riskPercent(CONFIRM.strictAlpha)}.`
    : '';
  return `The latest run had ${counted(confirms, 'final test')}. Changes that do nothing on those briefs would get through by luck at most ${riskPercent(chance)} of the time.${ever}`;
}
