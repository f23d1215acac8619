import type {
  ComparisonParams,
  ComparisonReport,
  ComparisonRequest,
  ContestReport,
} from '../../../contract/comparison.ts';
import { BUILTIN } from '../../../contract/config.ts';
import { InputError } from '../../../contract/errors.ts';
import type { Genome, Run } from '../../../contract/records.ts';
import { mergeFlags, type RunFlags } from '../../../contract/run-flags.ts';
import type { BlindCheck } from '../../../contract/steering.ts';
import { counted } from '../../../contract/words.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import { requireCarriable } from '../../runs/carry-on.ts';
import { leadingCandidate, leadingGenome } from '../../runs/leading.ts';
import { canCarryOn } from '../../runs/open-run.ts';
import { VOTES_AIMED_AT } from '../../stats/betting.ts';
import type { Studio } from '../studio.ts';

// The end of a run towards a taste: a comparison that the person judges. No vote in it reaches taste.json.

const CLEAR_VOTES = { least: 10, most: 20 };
const CLEAR_WORDS = `A clear preference takes ${CLEAR_VOTES.least} to ${CLEAR_VOTES.most} votes`;

interface Ends {
  run: Run;
  before: Genome;
  after: Genome;
}

/** The latest run that tested anything. Its end is its best prompt, whether or not a judge has confirmed that. */
function endsOf(ledger: Ledger): Ends | string {
  const line = ledger.activeLine();
  const [first, ...later] = ledger.trials
    .ofGauntlet(line.id)
    .filter((trial, _, all) => trial.runId === all.at(-1)?.runId);
  if (!first) return 'Run first. Then you can vote blind on what the run made.';
  const run = ledger.runs.get(first.runId);
  if ([first, ...later].some(({ status }) => status === 'open') || run.status === 'running')
    return 'Let the run finish. Then you can vote blind on what it made.';
  const before = ledger.variants.genome(first.incumbentId);
  const after = leadingCandidate(ledger, line.id)
    ? leadingGenome(ledger)
    : ledger.variants.genome(line.incumbentId);
  return before.hash === after.hash
    ? 'The last run kept no change, so there is nothing to vote on. Run again.'
    : { run, before, after };
}

function latestCheck(
  ledger: Ledger,
  { before, after }: Ends,
): Run<ComparisonParams, ComparisonReport> | undefined {
  return ledger.runs
    .ofKind<ComparisonParams, ComparisonReport>('compare')
    .findLast(
      ({ params }) =>
        params.byPerson &&
        params.prompts.map(({ genomeHash }) => genomeHash).join() === `${before.hash},${after.hash}`,
    );
}

export function blindCheck({ ledger }: Studio): BlindCheck {
  const ends = endsOf(ledger);
  if (typeof ends === 'string') return { state: 'unavailable', runId: null, words: ends };
  const check = latestCheck(ledger, ends);
  const contest = check?.result?.contests[0];
  if (check && contest) return { state: 'done', runId: check.id, words: verdictWords(contest) };
  if (check && check.status !== 'stopped' && (check.status === 'running' || canCarryOn(ledger, check))) {
    const votes = ledger.votes
      .inTrials()
      .filter(({ pairId }) => ledger.trials.get(ledger.pairs.get(pairId).trialId).runId === check.id);
    const outlook =
      votes.length < CLEAR_VOTES.most ? CLEAR_WORDS : `It is close, so it may take up to ${VOTES_AIMED_AT}`;
    const words = `${counted(votes.length, 'vote')} so far. ${outlook}.`;
    return { state: 'voting', runId: check.id, words };
  }
  const words = `Vote on old and new pages without knowing which is which. ${CLEAR_WORDS}, and a close call up to ${VOTES_AIMED_AT}.`;
  return { state: 'ready', runId: null, words };
}

function verdictWords({ verdict, tally: { pairs, wins, losses } }: ContestReport): string {
  const votes = `The new pages won ${wins} of ${counted(pairs, 'pair')}, and the old ones ${losses}.`;
  return `${votes} ${
    {
      better: 'You prefer the new prompt, and that is very unlikely to be luck.',
      worse:
        'You prefer the old prompt. Correct what Cultivar says of your taste, and run again from the old one.',
      same: 'You like them about equally. Teach Cultivar more of your taste, and run again.',
      unclear: 'That could be luck. Teach Cultivar more of your taste, and run again.',
    }[verdict]
  }`;
}

/** What to ask the runner for: the run's own generator and caps, under any flags that are given now. */
export async function blindCheckRequest(
  studio: Studio,
  given: RunFlags = {},
): Promise<{ request: ComparisonRequest; overrides: RunFlags }> {
  const ends = endsOf(studio.ledger);
  if (typeof ends === 'string') throw new InputError(ends);
  const { run, before, after } = ends;
  // Voting afresh until the verdict pleases would defeat its guarantee.
  if (latestCheck(studio.ledger, ends)?.result)
    throw new InputError(`You have voted on this run. ${blindCheck(studio).words}`);
  const merged = mergeFlags(run.overrides, given);
  // Nothing is scored, and a taste that learns meanwhile must not change the set-up under the votes.
  const overrides = { ...merged, roles: { ...merged.roles, judge: BUILTIN } };
  await requireCarriable(studio, run, overrides, given);
  const prompts = [
    { name: 'Before the run', genome: before },
    { name: 'After the run', genome: after },
  ];
  return { request: { prompts, byPerson: true, pairs: VOTES_AIMED_AT }, overrides };
}

export async function startBlindCheck(studio: Studio): Promise<BlindCheck> {
  const { request, overrides } = await blindCheckRequest(studio);
  await studio.runner.start('compare', request, { overrides });
  return blindCheck(studio);
}
