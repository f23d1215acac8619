import type { Handlers } from '../../../contract/ipc/channel.ts';
import type { experimentChannels } from '../../../contract/ipc/experiment.ts';
import { activateLine, branchLine } from '../lines.ts';
import { genomeEdits, propose, retest, settleEdits, withdraw } from '../mutations.ts';
import type { Studio } from '../studio.ts';
import { changesOf, evolutionView, genomeView } from '../views/evolution.ts';
import { chart, citedPins, journeyEntry, lineageEntries } from '../views/journey.ts';
import { leadingView } from '../views/leading.ts';
import { pageView, requireVisible } from '../views/page.ts';
import { latestResult } from '../views/result.ts';
import { lineSameness, samenessOfStep } from '../views/sameness.ts';
import { overview } from '../views/status.ts';
import { compareVariants, genomeNodes } from '../views/tree.ts';
import { mutationEvidence, trialList, trialView } from '../views/trial.ts';

export const handlers: Handlers<typeof experimentChannels, Studio> = {
  overview,

  'run.start': async ({ runner }, { iterations, keepsFlags }) =>
    void (await runner.start('evolve', { iterations }, { keepsFlags })),
  'run.prove': async ({ runner }, { keepsFlags }) =>
    void (await runner.start('evolve', { iterations: 0, proves: true }, { keepsFlags })),
  'run.pause': ({ runner }) => runner.pause(),
  'run.resume': async ({ runner }, { runId }) => void (await runner.resume(runId)),
  'run.stop': ({ runner }) => runner.stop(),
  'run.result': ({ ledger }) => latestResult(ledger),
  'run.backfill': async ({ runner }) => void (await runner.start('score', null)),

  'trial.list': ({ ledger }) => trialList(ledger, ledger.activeLine().id),
  'trial.view': ({ ledger }, { trialId }) => trialView(ledger, trialId),
  'mutation.evidence': ({ ledger }, { mutationId }) => mutationEvidence(ledger, mutationId),
  'page.view': ({ ledger }, { pageId }) => {
    requireVisible(ledger, pageId);
    return pageView(ledger, pageId, null);
  },

  'leading.view': ({ ledger }) => leadingView(ledger, ledger.activeLine().id),
  'journey.entries': ({ ledger }) => lineageEntries(ledger, ledger.activeLine().id),
  'journey.entry': ({ ledger }, { mutationId }) => journeyEntry(ledger, mutationId),
  'journey.chart': ({ ledger }) => chart(ledger, ledger.activeLine().id),
  'journey.citedPins': ({ ledger }, { mutationId }) => citedPins(ledger, mutationId),
  'sameness.line': ({ ledger }) => lineSameness(ledger),
  'sameness.step': ({ ledger }, { variantId }) => samenessOfStep(ledger, variantId),
  'evolution.view': ({ ledger }) => evolutionView(ledger, ledger.activeLine().id),
  'tree.nodes': ({ ledger }) => genomeNodes(ledger),
  'tree.changes': ({ ledger }, { variantId }) => changesOf(ledger, ledger.variants.get(variantId)),
  'tree.compare': ({ ledger }, { a, b }) => compareVariants(ledger, a, b),

  'line.branch': (studio, { variantId, name }) => branchLine(studio, variantId, name),
  'line.activate': (studio, { lineId }) => activateLine(studio, lineId),

  'genome.view': ({ ledger }, { variantId }) => genomeView(ledger, variantId),
  'genome.lock': ({ ledger }, { ruleIds, locked }) => ledger.variants.lockAll(ruleIds, locked),
  'genome.edits': genomeEdits,
  'genome.settleEdits': (studio, { queue }) => settleEdits(studio, queue),

  'mutation.propose': (studio, { edit, rationale }) => propose(studio, edit, rationale),
  'mutation.retest': (studio, { mutationId }) => retest(studio, mutationId),
  'mutation.withdraw': (studio, { mutationId }) => withdraw(studio, mutationId),
};
