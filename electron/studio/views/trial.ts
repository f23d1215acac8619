import type { Standing } from '../../../contract/gauntlet.ts';
import type { Basis, Pair, Setup, Trial } from '../../../contract/records.ts';
import type { ItemDifference, PairView, TrialView } from '../../../contract/views.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import { pageView } from './page.ts';

export function trialList(ledger: Ledger, lineId: number): { ids: number[]; live: number | null } {
  const ids = ledger.trials.gauntletIds(lineId);
  const hasBegun = (id: number): boolean =>
    ledger.pairs
      .ofTrial(id)
      .some((pair) => pair.waitsFor !== null || ledger.pairs.comparisons(pair.id).length > 0);
  return { ids, live: ids.findLast(hasBegun) ?? ids.at(-1) ?? null };
}

export function trialView(ledger: Ledger, trialId: number): TrialView {
  const trial = ledger.trials.get(trialId);
  const setup = ledger.lines.setup(trial.setupId);
  return {
    trial,
    mutations: trial.mutations.map((id) => ({
      ...ledger.mutations.get(id),
      trace: screenTrace(ledger, id, trial),
    })),
    trace: ledger.trials
      .stepsOfTrial(trialId)
      .flatMap((step) => step.decisions)
      .flatMap((decision) =>
        decision.kind === 'confirming' && decision.trial === trial.number ? [decision.standing] : [],
      ),
    pairs: ledger.pairs.ofTrial(trialId).map((pair) => pairView(ledger, pair, setup)),
    sameFamily: setup.sameFamily,
  };
}

function screenTrace(ledger: Ledger, mutationId: number, upTo: Trial): Standing[] {
  return ledger.trials
    .withMutation(mutationId)
    .filter((trial) => trial.id <= upTo.id && trial.setupId === upTo.setupId)
    .flatMap((trial) => ledger.trials.stepsOfTrial(trial.id))
    .flatMap((step) => step.decisions)
    .flatMap((decision) =>
      decision.kind === 'screened' && decision.mutation === mutationId ? [decision.standing] : [],
    );
}

function pairView(ledger: Ledger, pair: Pair, setup: Setup): PairView {
  const { id, position, carriedA, carriedB } = pair;
  const shown = { id, position, briefId: ledger.pages.get(pair.pageA).briefId };
  if (pair.waitsFor !== null) {
    return { ...shown, carriedA: [], carriedB: [], pages: null, comparisons: [], differences: [] };
  }
  const comparisons = ledger.pairs.comparisons(id);
  return {
    ...shown,
    carriedA,
    carriedB,
    pages: { a: pageView(ledger, pair.pageA, setup), b: pageView(ledger, pair.pageB, setup) },
    comparisons: comparisons.map(({ judge, outcome, basis }) => ({ judge, outcome, basis })),
    differences: differences(ledger, comparisons[0]?.basis, setup),
  };
}

function differences(ledger: Ledger, basis: Basis | undefined, setup: Setup): ItemDifference[] {
  if (basis?.kind !== 'rubric') return [];
  const [itemsA, itemsB] = [ledger.scores.itemsOf(basis.a), ledger.scores.itemsOf(basis.b)];
  return setup.rubric.flatMap(({ id, title }) => {
    const [a, b] = [itemsA, itemsB].map((items) =>
      items.find((item) => item.id === id && item.result !== 'not-assessed'),
    );
    return a && b && a.result !== b.result ? [{ id, title, a, b }] : [];
  });
}
