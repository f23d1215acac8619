import { randomInt } from 'node:crypto';
import { InputError } from '../../contract/errors.ts';
import { isProof } from '../../contract/proof.ts';
import { usesModels } from '../../contract/providers.ts';
import type { EvolveParams, Run } from '../../contract/records.ts';
import { overridesOf, type RunFlags } from '../../contract/run-flags.ts';
import { counted } from '../../contract/words.ts';
import type { Ledger } from '../ledger/ledger.ts';
import {
  carriedFlags,
  interruptedRun,
  judgingOfTrials,
  requireCarriable,
  type Workspace,
  withSizeOf,
} from './carry-on.ts';
import { type Job, type JobKind, loadJob } from './job.ts';
import { canCarryOn, goesOnItself, openRun } from './open-run.ts';
import { prepareTools, type RoleSubstitutes, type RunTools } from './run-tools.ts';
import { announceCost, inheritedAccount, openRunBudget } from './spending.ts';
import { upgradeRun } from './upgrade.ts';

export interface RunOptions {
  seed?: number;
  overrides?: RunFlags;
  /** Whether to keep the flags of an interrupted run that this one carries on. The gauntlet does unless told not to. */
  keepsFlags?: boolean;
}

/** What the runner lends to a run that is about to begin. */
export interface Beginning {
  workspace: Workspace;
  substitutes: RoleSubstitutes;
  signal: AbortSignal;
}

/** A run that the ledger shows as running, with its budget open. */
export interface BegunRun {
  job: Job;
  run: Run;
  tools: RunTools;
}

export async function startRun(
  beginning: Beginning,
  kind: JobKind,
  request: object | null,
  options: RunOptions,
): Promise<BegunRun> {
  const { ledger } = beginning.workspace;
  const { seed = randomInt(2 ** 31), overrides: given = {}, keepsFlags = kind === 'evolve' } = options;
  const job = await loadJob(kind);
  const earlier = interruptedRun(ledger, kind, request);
  const kept = keepsFlags ? (earlier ?? (kind === 'score' ? judgingOfTrials(ledger) : undefined)) : undefined;
  const hasNewWork = kind === 'score' || Boolean((request as Partial<EvolveParams>).iterations);
  const { tools, overrides, notice } = await toolsFor(beginning, job, request, {
    earlier: kept,
    given,
    hasNewWork,
  });
  const sized = kept && isProof(kind) ? withSizeOf(kept, request) : request;
  const asked = (await job.complete?.(sized as never, tools)) ?? sized;
  return ledger.commit(() => {
    const last = goesOnItself(kind) && ledger.runs.ofKind(kind).at(-1);
    if (last && canCarryOn(ledger, last)) upgradeRun(ledger, last, tools.setup);
    const lineId = job.needsNoLine ? null : ledger.activeLine().id;
    const plan = job.plan(asked as never, ledger, tools);
    ledger.lines.saveSetup(tools.setup);
    const fields = { kind, lineId, setupId: tools.setup.id, seed, overrides, ...plan };
    const run = openRun(ledger, fields, options.seed !== undefined);
    openRunBudget(ledger, tools.roleFactory, run, inheritedAccount(ledger, earlier));
    if (notice) ledger.journal.append({ type: 'notice', runId: run.id, message: notice });
    if (kind === 'evolve') announceCarried(ledger, run as Run<EvolveParams>);
    // These two have estimates of their own, since their size is not fixed.
    if (kind !== 'evolve' && kind !== 'compare' && run.expectedPages > 0 && usesModels(tools.config))
      announceCost(ledger, tools, run);
    return { job, run, tools };
  });
}

export async function resumeRun(beginning: Beginning, runId: number): Promise<BegunRun> {
  const { ledger } = beginning.workspace;
  const run = ledger.runs.get(runId);
  if (!canCarryOn(ledger, run)) throw new InputError(`Run ${runId} is ${run.status}.`);
  if (run.lineId !== null && run.lineId !== ledger.activeLine().id) {
    const { name } = ledger.lines.get(run.lineId);
    throw new InputError(`Run ${runId} belongs to the line "${name}". Switch to that line to carry it on.`);
  }
  const job = await loadJob(run.kind);
  const { tools, overrides } = await toolsFor(beginning, job, run.params, {
    earlier: run,
    given: {},
    hasNewWork: false,
  });
  if (upgradeRun(ledger, run, tools.setup).setupId === tools.setup.id) {
    openRunBudget(ledger, tools.roleFactory, ledger.runs.setFlags(runId, overrides));
    return { job, run: ledger.runs.setStatus(runId, 'running', null), tools };
  }
  const message =
    'The generator, judge, rubric or briefs have changed since this run began. Start a new one.';
  if (goesOnItself(run.kind)) ledger.trials.abandonProof(runId, message);
  ledger.runs.setStatus(runId, 'stopped', message);
  throw new InputError(message);
}

/** With the flags given, over those of the `earlier` run that is being carried on. */
async function toolsFor(
  { workspace, substitutes, signal }: Beginning,
  job: Job,
  asked: unknown,
  { earlier, given, hasNewWork }: { earlier: Run | undefined; given: RunFlags; hasNewWork: boolean },
): Promise<{ tools: RunTools; overrides: RunFlags; notice: string | null }> {
  const { flags, notice } = carriedFlags(workspace, earlier, given, hasNewWork);
  if (earlier) await requireCarriable(workspace, earlier, flags, given);
  const overrides = { ...flags, savedThen: workspace.files.config() };
  const tools = await prepareTools(workspace, overridesOf(flags), {
    uses: { ...job, scoresNoPages: job.isByPerson?.(asked) },
    substitutes,
    ownBriefs: job.ownBriefs?.(asked),
    signal,
    // Work that was begun goes on under the taste that it began with, whatever has been taught since.
    frozenTaste: earlier && !hasNewWork ? workspace.ledger.lines.setup(earlier.setupId).taste : undefined,
  });
  return { tools, overrides, notice };
}

function announceCarried(
  { journal }: Ledger,
  { id, params: { iterations, carried } }: Run<EvolveParams>,
): void {
  if (iterations === 0 || !carried) return;
  const message = `This run also finishes ${counted(carried, 'change')} left under test, which makes ${iterations + carried} in all.`;
  journal.append({ type: 'notice', runId: id, message });
}
