import type { Standing } from '../../../contract/gauntlet.ts';
import type { GauntletStep, Trial } from '../../../contract/records.ts';
import type { MutationEvidence, TitledEffect, TrialView } from '../../../contract/views.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import { pairShowing, titledEffects } from './effects.ts';
import { pairTallies, pairViews } from './pairs.ts';
import { proofView } from './proofs.ts';

export function trialList(ledger: Ledger, lineId: number): { ids: number[]; live: number | null } {
  const ids = ledger.trials.idsOfLine(lineId);
  return { ids, live: ledger.trials.liveId(lineId) ?? ids.at(-1) ?? null };
}

export function trialView(ledger: Ledger, trialId: number): TrialView {
  const trial = ledger.trials.get(trialId);
  const own = ledger.trials.stepsOfTrial(trialId);
  const lastStep = own.at(-1)?.id ?? Infinity;
  const steps = (
    trial.lineId === null ? [] : ledger.trials.stepsSinceEntry(trial.lineId, trial.mutations)
  ).filter((step) => step.id <= lastStep && (step.trialId ?? 0) <= trialId);
  const pairs = pairViews(ledger, trial, trial.mutations.length === 1 ? trial.mutations[0] : undefined);
  const holdout = trial.kind === 'holdout' ? proofView(ledger, 'holdout', trial.runId) : null;
  const { rubric, sameFamily } = ledger.lines.setup(trial.setupId);
  return {
    trial,
    mutations: trial.mutations.map((id) => {
      const trace = screenTrace(sinceEntry(steps, id), id);
      return {
        ...ledger.mutations.get(id),
        trace,
        effects: titledEffects(trace.at(-1)?.effects ?? [], rubric),
      };
    }),
    trace: own
      .flatMap((step) => step.decisions)
      .flatMap((decision) =>
        decision.kind === 'confirming' && decision.trial === trial.number ? [decision.standing] : [],
      ),
    pairs,
    tallies: pairTallies(
      ledger,
      holdout ? pairs.filter(({ pages }) => holdout.report && pages?.a.split === 'holdout') : pairs,
    ),
    holdout: holdout && { rival: holdout.rival, report: holdout.report },
    sameFamily,
  };
}

export function mutationEvidence(ledger: Ledger, mutationId: number): MutationEvidence {
  const mutation = ledger.mutations.get(mutationId);
  const steps = sinceEntry(ledger.trials.stepsSinceEntry(mutation.lineId, [mutationId]), mutationId);
  const reported = new Set(steps.map(({ trialId }) => trialId));
  const { screen = [], confirm = [] } = Object.groupBy(
    ledger.trials.withMutation(mutationId).filter(({ id, status }) => status === 'open' || reported.has(id)),
    ({ kind }) => kind,
  );
  const stage = (trials: Trial[]): Omit<MutationEvidence['stages'][number], 'confirm'> => {
    const pairs = trials
      .flatMap((trial) => pairViews(ledger, trial, mutationId))
      .filter(({ carriedA }) => carriedA.includes(mutationId));
    return { pairs, tally: pairTallies(ledger, pairs)[0] ?? null };
  };
  const stages = [
    { confirm: null, ...stage(screen) },
    ...confirm.map((trial) => ({ confirm: trial, ...stage([trial]) })),
  ];
  const pairs = stages.flatMap((each) => each.pairs);
  return {
    mutation,
    trace: screenTrace(steps, mutationId),
    effects: ruleEffects(ledger, mutationId).map((effect) => ({
      ...effect,
      example: pairShowing(effect, pairs),
    })),
    stages,
  };
}

/** What a mutation does to each item. It reads no pair, so it suits a long list of rules. */
export function ruleEffects(ledger: Ledger, mutationId: number): TitledEffect[] {
  const screen = ledger.trials.withMutation(mutationId).findLast(({ kind }) => kind === 'screen');
  const rubric = screen ? ledger.lines.setup(screen.setupId).rubric : [];
  return titledEffects(ledger.mutations.get(mutationId).standing?.effects ?? [], rubric);
}

/** A mutation that went back to the queue starts again with no evidence. */
function sinceEntry(steps: GauntletStep[], mutationId: number): GauntletStep[] {
  const entry = steps.findLastIndex(({ input }) => input.kind === 'mutation' && input.id === mutationId);
  return steps.slice(Math.max(0, entry));
}

function screenTrace(steps: GauntletStep[], mutationId: number): Standing[] {
  return steps
    .flatMap((step) => step.decisions)
    .flatMap((decision) =>
      decision.kind === 'screened' && decision.mutation === mutationId ? [decision.standing] : [],
    );
}
