import { inSplit } from '../../contract/brief.ts';
import { BUILTIN } from '../../contract/config.ts';
import { GATES } from '../../contract/gauntlet.ts';
import type { Change, Edit } from '../../contract/genome.ts';
import type { Genome, Mutation } from '../../contract/records.ts';
import type { Proposal, Proposer, ProposerRequest } from '../../contract/roles.ts';
import { deriveSeed } from '../base/random.ts';
import { roleKey } from '../evaluate/setup.ts';
import { additionAt, echoOf, objectionTo, reversalOf, toChange } from '../genome/vet.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { lineOf, type RunContext } from './context.ts';
import { mutationsOnTrial } from './leading.ts';
import { proposerRequest } from './proposer-request.ts';

/** Answers in a row of which no edit may be tested, before a run gives up. */
const ATTEMPTS = 4;
/** A longer answer repeats itself, and more is lost if it breaks off. */
const EDITS_PER_CALL = 10;

type Next = Mutation | 'deferred' | 'exhausted';

/**
 * The next mutation for the gauntlet: the queue's first, else the proposer's, else why there is none.
 * The proposer writes for all the `count` that the gauntlet will take, and the rest wait in the queue.
 */
export async function nextMutation(context: RunContext, count: number): Promise<Next> {
  const { ledger, run } = context;
  const genome = ledger.variants.genome(ledger.lines.get(lineOf(run)).incumbentId);
  const evenShare = Math.ceil(count / Math.ceil(count / EDITS_PER_CALL));
  return fromQueue(context, genome) ?? (await fromProposer(context, genome, evenShare));
}

/** A queued mutation waits while its rule is being tested, and is void if the rule has changed since. */
function fromQueue({ ledger, run }: RunContext, genome: Genome): Mutation | undefined {
  const busy = rulesOnTrial(ledger, lineOf(run));
  const locked = ledger.variants.lockedRules();
  const peopleFirst = ledger.mutations
    .queued(lineOf(run))
    .toSorted((a, b) => Number(b.source === 'human') - Number(a.source === 'human'));
  for (const mutation of peopleFirst) {
    if (busy.has(mutation.ruleId)) continue;
    const objection = objectionTo(mutation, { genome, locked, earlier: [], briefs: [] });
    if (objection === null) return mutation;
    ledger.mutations.decide(mutation.id, 'void', objection, run.id);
  }
  return undefined;
}

async function fromProposer(context: RunContext, genome: Genome, count: number): Promise<Next> {
  const { ledger, run, evaluator, proposer } = context;
  if (!proposer) {
    if (ledger.mutations.inFlight(lineOf(run)).length > 0) return 'deferred';
    const message = 'No queued change is left to test, and no proposer is chosen, so this run takes no more.';
    ledger.journal.append({ type: 'notice', runId: run.id, message });
    return 'exhausted';
  }
  const request = { ...(await proposerRequest(context, genome)), count };
  const turn = ledger.mutations.nextId();
  const refused: ProposerRequest['refused'] = [];

  let attempt = 0;
  for (; attempt < ATTEMPTS; attempt++) {
    const call = evaluator.call('propose', run.id, turn, attempt, roleKey(proposer));
    const seed = deriveSeed(run.seed, 'propose', turn, attempt);
    const proposals = await proposer.propose({ ...request, refused: [...refused], seed }, call);
    if (proposals.length === 0 && ledger.mutations.inFlight(lineOf(run)).length > 0) return 'deferred';
    if (proposals.length === 0) break;

    // One commit: were only some queued, a resumed run would ask under a new turn and pay again for the rest.
    const [first] = ledger.commit(() => {
      const queued: Mutation[] = [];
      for (const proposal of proposals) {
        if (queued.length === count) break;
        const change = toChange(asAddition(proposal.edit, request), genome, ledger.mutations.nextId());
        const reason =
          echoOf(change, remarksIn(request, refused)) ?? objectionToProposal(context, change, genome);
        if (reason === null) queued.push(enqueue(context, proposer, change, proposal, request));
        else {
          refused.push({ edit: proposal.edit, reason });
          const text = change.after ?? `Remove ${change.ruleId}`;
          ledger.journal.append({ type: 'proposal-refused', runId: run.id, text, reason });
        }
      }
      return queued;
    });
    if (first) return first;
  }
  const message =
    attempt < ATTEMPTS
      ? 'The proposer has nothing more to try, so this run takes no more changes.'
      : `${refused.length} proposals in a row were refused, so this run takes no more changes.`;
  ledger.journal.append({ type: 'notice', runId: run.id, message });
  return 'exhausted';
}

/** What the request says is wrong. A critique is left out, since its advice may make a good rule. */
function remarksIn(
  { failing, defects }: Pick<ProposerRequest, 'failing' | 'defects'>,
  refused: ProposerRequest['refused'],
): string[] {
  return [
    ...failing.flatMap(({ evidence }) => evidence),
    ...defects.map(({ example }) => example),
    ...refused.map(({ reason }) => reason),
  ];
}

/** A proposer mends an added rule that was not kept by replacing it. The genome lacks it, so that is an addition. */
function asAddition(edit: Edit, { history }: Pick<ProposerRequest, 'history'>): Edit {
  if (edit.op !== 'replace') return edit;
  const added = history.find(({ change }) => change.ruleId === edit.ruleId && change.before === null);
  const wasNotKept = added?.verdict === 'dropped' || added?.verdict === 'rejected';
  return wasNotKept ? additionAt(added.change, edit.text) : edit;
}

function enqueue(
  { ledger, run }: RunContext,
  proposer: Proposer,
  change: Change,
  { rationale, aims, citedPins, servedBy }: Proposal,
  { digest, rubric }: Pick<ProposerRequest, 'digest' | 'rubric'>,
): Mutation {
  return ledger.mutations.enqueue({
    ...change,
    lineId: lineOf(run),
    source: proposer.identity.name === BUILTIN ? 'built-in' : 'model',
    rationale,
    aims: [...new Set(aims)].filter((aim) => aim === GATES || rubric.some(({ id }) => id === aim)),
    citedPins: [...new Set(citedPins)].filter((id) => digest.notes.some(({ pinId }) => pinId === id)),
    proposer: roleKey(proposer),
    servedBy,
  });
}

function objectionToProposal(
  { ledger, run, setup }: RunContext,
  change: Change,
  genome: Genome,
): string | null {
  const isQueued = ledger.mutations.queued(lineOf(run)).some(({ ruleId }) => ruleId === change.ruleId);
  if (isQueued || rulesOnTrial(ledger, lineOf(run)).has(change.ruleId)) {
    return `Another change to rule ${change.ruleId} is still being tested.`;
  }
  return (
    reversalOf(change, genome) ??
    objectionTo(change, {
      genome,
      locked: ledger.variants.lockedRules(),
      earlier: ledger.mutations.ofLine(lineOf(run)).filter((mutation) => mutation.status !== 'void'),
      // A refusal goes back to the proposer, so even this check must not depend on a holdout brief.
      briefs: inSplit(setup.briefs, 'train').map((brief) => brief.prompt),
    })
  );
}

function rulesOnTrial(ledger: Ledger, lineId: number): Set<string> {
  return new Set(mutationsOnTrial(ledger, lineId).map((id) => ledger.mutations.get(id).ruleId));
}
