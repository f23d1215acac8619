import { isDeepStrictEqual } from 'node:util';
import { inSplit } from '../../../../contract/brief.ts';
import { BUILTIN } from '../../../../contract/config.ts';
import { InputError } from '../../../../contract/errors.ts';
import type { PruneParams, PruneView } from '../../../../contract/proof.ts';
import type { Setup, Trial } from '../../../../contract/records.ts';
import { onCommandLine } from '../../../../contract/remedies.ts';
import type { PruningReport } from '../../../../contract/reports.ts';
import { generatorLabel } from '../../../../contract/words.ts';
import { applyChanges, rulesOf } from '../../../genome/genome.ts';
import type { Ledger } from '../../../ledger/ledger.ts';
import { scaleFor } from '../../../stats/scale.ts';
import { blindStep, loopMethod } from '../../compare.ts';
import { lineOf, type RunContext } from '../../context.ts';
import { adoptSetup, voidOpenTrials } from '../../gauntlet-trials.ts';
import { planPairs, updateTracked } from '../../pages.ts';
import { goesOnUnder } from '../../upgrade.ts';
import { removals } from '../audit/report.ts';
import { compareAll, conclude, openTrial, type Proof, pairsOf, type Recorded, trialOf } from '../proof.ts';
import { details, drafts, report, shorterGenome } from './report.ts';
import { pruningTerms, USUAL_PRUNING_PAIRS } from './statistics.ts';

const BATCH = 4;

/** Makes a shorter genome the incumbent if it is shown, head to head, to cost less than the margin. */
export const pruneProof: Proof<{ ruleIds: string[]; margin?: number }, PruneParams, PruneView> = {
  drafts,
  report,
  details,
  endsEarly: true,
  passes: ({ status }) => status === 'passed',

  plan({ ruleIds, margin }, ledger, { setup }) {
    const variantId = ledger.activeLine().incumbentId;
    const genome = ledger.variants.genome(variantId);
    const rules = rulesOf(genome, ledger.variants.lockedRules());
    for (const id of ruleIds) {
      const rule = rules.find((rule) => rule.id === id);
      if (!rule) throw new InputError(`The prompt has no rule "${id}".`);
      if (rule.locked) throw new InputError(`Rule ${id} is locked. Unlock it to prune it.`);
    }
    const changes = removals(genome, ruleIds);
    if (changes.length === 0) throw new InputError('Choose at least one rule to prune.');
    if (applyChanges(genome, changes).text.trim() === '')
      throw new InputError('That would leave an empty prompt.');
    if (inSplit(setup.briefs, 'train').length === 0)
      throw new InputError('Pruning needs at least one train brief.');
    requireNoLapseToDemo(ledger, setup);
    const asked = { variantId, ruleIds: changes.map(({ ruleId }) => ruleId) };
    const begun = marginUnderWay(ledger, setup.id, asked);
    // One that is carried on keeps its margin, even if it began on another scale than today's.
    const keepsMargin = begun !== undefined && (margin ?? begun) === begun;
    return {
      params: {
        ...asked,
        margin: keepsMargin ? begun : pruningTerms(scaleFor(setup.rubric.length), margin).margin,
      },
      expectedPages: 2 * USUAL_PRUNING_PAIRS,
    };
  },
  drive,
};

/** The demo ignores most rules, so a forgotten `--generator` would prune whatever it was asked to. */
function requireNoLapseToDemo(ledger: Ledger, setup: Setup): void {
  const isDemo = ({ generator }: Setup): boolean => generator.startsWith(`${BUILTIN}@`);
  const { id } = ledger.activeLine();
  const last = ledger.runs
    .all()
    .findLast(({ kind, lineId }) => lineId === id && (kind === 'audit' || kind === 'evolve'));
  const tested = last && ledger.lines.setup(last.setupId);
  if (!tested || isDemo(tested) || !isDemo(setup)) return;
  throw new InputError(
    `This prompt was last tested on ${generatorLabel(tested.generator)}, and the demo cannot show which of its rules can go. ` +
      `Choose that generator in Settings › Models.${onCommandLine('give --generator again')}`,
  );
}

/** The margin of an unfinished pruning of these same rules, if there is one. */
function marginUnderWay(
  ledger: Ledger,
  setupId: string,
  asked: Omit<PruneParams, 'margin'>,
): number | undefined {
  const last = ledger.runs.ofKind<PruneParams, unknown>('prune').at(-1);
  if (last?.setupId !== setupId || trialOf(ledger, last)?.status !== 'open') return undefined;
  const { margin, ...same } = last.params;
  return isDeepStrictEqual(same, asked) ? margin : undefined;
}

async function drive(context: RunContext<PruneParams>): Promise<void> {
  const { ledger, run, setup, config } = context;
  const opened = trialOf(ledger, run) ?? ledger.commit(() => open(context));
  const planned = drafts(context);
  while (ledger.trials.get(opened.id).status === 'open') {
    const objection = objectionTo(context);
    if (objection) return ledger.trials.abandonProof(run.id, objection);
    const pairs = pairsOf(context);
    await compareAll(context, pairs, loopMethod(context));
    const found = report(context);
    if (pairs.length > 0) ledger.trials.move(opened.id, found.standing, found.alpha);
    if (found.status === 'running') {
      planPairs(context, opened, planned.slice(pairs.length, pairs.length + BATCH), blindStep(config));
    } else if (!objectionTo(context)) settle(context, opened.candidateId as number, found);
  }
  const line = ledger.lines.get(lineOf(run));
  if (line.incumbentId === opened.candidateId && goesOnUnder(ledger, line.setupId, setup)) {
    adoptSetup(context);
    await updateTracked(context);
  }
}

function open(recorded: Recorded<PruneParams>): Trial {
  const { ledger, run, setup } = recorded;
  const { variantId, ruleIds, margin } = run.params;
  const pruned = removals(ledger.variants.genome(variantId), ruleIds);
  const parent = ledger.variants.get(variantId);
  return openTrial(recorded, {
    candidateId: ledger.variants.candidate(parent, lineOf(run), shorterGenome(recorded), { pruned }).id,
    terms: pruningTerms(scaleFor(setup.rubric.length), margin),
  });
}

function objectionTo({ ledger, run }: Recorded<PruneParams>): string | null {
  const { variantId, ruleIds } = run.params;
  if (ledger.lines.get(lineOf(run)).incumbentId !== variantId) return 'Called off: the prompt has changed.';
  const locked = ledger.variants.lockedRules();
  return ruleIds.some((id) => locked.has(id)) ? 'Called off: one of its rules has been locked.' : null;
}

function settle(recorded: Recorded<PruneParams>, candidateId: number, found: PruningReport): void {
  const { ledger, run } = recorded;
  const passed = found.status === 'passed';
  ledger.commit(() => {
    conclude(recorded, found, found.summary, passed ? 'passed' : 'ended');
    if (!passed) return ledger.variants.settle(candidateId, 'rejected');
    voidOpenTrials(ledger, lineOf(run), 'The prompt was pruned while it was open.');
    ledger.lines.crown(lineOf(run), ledger.variants.get(candidateId), 'pruned');
  });
}
