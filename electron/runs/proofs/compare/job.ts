import { isDeepStrictEqual } from 'node:util';
import { inSplit } from '../../../../contract/brief.ts';
import {
  type ComparisonParams,
  type ComparisonRequest,
  type ComparisonView,
  DEFAULT_COMPARISON_PAIRS,
  type Matchup,
} from '../../../../contract/comparison.ts';
import { comparisonHeadline } from '../../../../contract/comparison-words.ts';
import { PERSON } from '../../../../contract/config.ts';
import { InputError } from '../../../../contract/errors.ts';
import { MAX_PROOF_PAIRS } from '../../../../contract/proof.ts';
import type { Page, Run, Setup, Trial } from '../../../../contract/records.ts';
import type { Range } from '../../../../contract/spending.ts';
import type { Ledger } from '../../../ledger/ledger.ts';
import { scaleFor } from '../../../stats/scale.ts';
import { blindStep, loopMethod, type Method } from '../../compare.ts';
import type { RunContext } from '../../context.ts';
import { canCarryOn } from '../../open-run.ts';
import { planPairs, type SidePlan } from '../../pages.ts';
import { goesOnUnder } from '../../upgrade.ts';
import { compareAll, conclude, fresh, openTrial, type Proof, pairsOf, trialOf } from '../proof.ts';
import { defaultMargin } from '../prune/statistics.ts';
import { courseOf, type Fixture } from './course.ts';
import { details, drafts, report } from './report.ts';
import { contestsOf, sidesOf } from './sides.ts';
import { comparisonTerms, NO_EVIDENCE, pairsToSettle, type Rules, voteTerms } from './statistics.ts';

/** Sets prompts and generators against each other until each contest is settled. No line changes. */
export const compareProof: Proof<ComparisonRequest, ComparisonParams, ComparisonView> = {
  drafts,
  report,
  details,
  needsNoLine: true,
  endsEarly: true,
  ownBriefs: ({ briefs }) => briefs,
  isByPerson: ({ byPerson }) => byPerson,

  async complete(request, { makeRole }) {
    const generators = await Promise.all(
      (request.generators ?? []).map((each) => makeRole('generator', each)),
    );
    return { ...request, versions: generators.map(({ identity }) => identity.version) };
  },

  plan(request, ledger, { setup }) {
    const matchup: Matchup = {
      prompts: request.prompts.map(({ name, genome }) => ({ name, genomeHash: genome.hash })),
      generators: request.generators ?? [],
      versions: request.versions ?? [],
      briefs: request.briefs ?? null,
      byPerson: request.byPerson ?? false,
    };
    if (inSplit(setup.briefs, 'train').length === 0)
      throw new InputError('A comparison needs at least one train brief.');
    const earlier = earlierRun(ledger, setup, matchup, request.extend ?? false);
    const pairs = request.pairs ?? earlier?.params.pairs ?? DEFAULT_COMPARISON_PAIRS;
    const margin = request.margin ?? earlier?.params.margin ?? defaultMargin(scaleFor(setup.rubric.length));
    const { high: mostPages } = comparisonSize({ ...matchup, pairs, margin }, setup.rubric.length);
    for (const { genome } of request.prompts) ledger.variants.saveGenome(genome);

    const sized = { ...matchup, pairs, margin };
    // The runner carries on an unfinished run that has the same params.
    const isResumed =
      earlier &&
      canCarryOn(ledger, earlier) &&
      isDeepStrictEqual(earlier.params, { ...sized, continues: earlier.params.continues });
    const hasPairs = earlier && !isResumed && trialOf(ledger, earlier);
    const continues = hasPairs ? earlier.id : (earlier?.params.continues ?? null);
    const inherited = hasPairs ? ledger.pages.madeIn(earlier.id) : 0;
    return { params: { ...sized, continues }, expectedPages: Math.max(0, mostPages - inherited) };
  },

  async drive(context) {
    const { ledger, run, setup, roles } = context;
    const method: Method = run.params.byPerson
      ? { judging: PERSON, judge: roles.judge }
      : loopMethod(context);
    const sides = await Promise.all(sidesOf(run.params).map((side) => planOf(context, side)));
    const trial = trialOf(ledger, run) ?? openTrial(context, rulesOf(run.params, setup.rubric.length));
    for (let course = courseOf(context); !course.isOver; course = courseOf(context)) {
      planFixtures(context, trial, course.fixtures.slice(pairsOf(context).length), sides);
      await compareAll(context, pairsOf(context), method);
    }
    const found = report(context);
    conclude(context, found, comparisonHeadline(found));
  },
};

export type Sized = Pick<ComparisonRequest, 'generators' | 'byPerson'> & {
  prompts: unknown[];
  pairs: number;
  margin: number;
};

/** The pages that it takes if one side wins every pair outright, and at most. It refuses a comparison that cannot be held. */
export function comparisonSize(sized: Sized, rubricItems: number): Range {
  if (!Number.isInteger(sized.pairs) || sized.pairs < 1 || sized.pairs > MAX_PROOF_PAIRS)
    throw new InputError(`A comparison takes from 1 to ${MAX_PROOF_PAIRS} pairs.`);
  const rules = rulesOf(sized, rubricItems);
  const perRound = sized.byPerson ? 2 * contestsOf(sized).length : sidesOf(sized).length;
  const fewest = pairsToSettle(NO_EVIDENCE, [rules.scale.maxLead], rules, sized.pairs) ?? sized.pairs;
  return { low: perRound * fewest, high: perRound * sized.pairs };
}

function rulesOf(sized: Sized, rubricItems: number): Rules {
  const scale = { ...scaleFor(rubricItems), scoresFailures: true as const };
  const terms = comparisonTerms(scale, contestsOf(sized).length, sized.pairs, sized.margin);
  return { scale, terms: sized.byPerson ? voteTerms(terms, scale) : terms };
}

/** The comparison whose pages this one keeps. A finished one must be asked for, as its generator may have changed unseen. */
function earlierRun(
  ledger: Ledger,
  setup: Setup,
  matchup: Matchup,
  extend: boolean,
): Run<ComparisonParams> | undefined {
  const essence = ({ prompts, generators, versions = [], briefs, byPerson }: Matchup): string =>
    JSON.stringify([prompts.map(({ genomeHash }) => genomeHash), generators, versions, briefs, byPerson]);
  const last = ledger.runs
    .ofKind<ComparisonParams, unknown>('compare')
    .findLast((run) => essence(run.params) === essence(matchup) && goesOnUnder(ledger, run.setupId, setup));
  if (extend && !last) {
    throw new InputError(
      'There is no comparison of these sides to continue. The prompts, generator, judge and briefs must be as they were.',
    );
  }
  return extend || last?.result === null ? last : undefined;
}

async function planOf(
  { ledger, evaluator, makeRole }: RunContext,
  { genomeHash, generator }: { genomeHash: string; generator: string | null },
): Promise<SidePlan> {
  const side = fresh(ledger.variants.genomeContent(genomeHash));
  if (generator === null) return side;
  return { ...side, generator: evaluator.generatorKey(await makeRole('generator', generator)) };
}

/** One page of side A serves all its contests of a round, unless a person would then know it again. */
function planFixtures(
  context: RunContext<ComparisonParams>,
  trial: Trial,
  fixtures: Fixture[],
  sides: SidePlan[],
): void {
  const { ledger, run, config } = context;
  const waitsFor = run.params.byPerson ? 'vote' : blindStep(config);
  const shared = new Map<string, Page>();
  ledger.commit(() => {
    for (const { a, b, round, brief } of fixtures) {
      const key = `${round}/${a}`;
      const stored = waitsFor === null && shared.get(key);
      const draft = { brief, a: sides[b] as SidePlan, b: stored ? { stored } : (sides[a] as SidePlan) };
      for (const { pageB } of planPairs(context, trial, [draft], waitsFor))
        shared.set(key, ledger.pages.get(pageB));
    }
  });
}
