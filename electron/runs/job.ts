import type { Brief } from '../../contract/brief.ts';
import { isProof } from '../../contract/proof.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { RunContext } from './context.ts';
import type { JOBS } from './jobs/list.ts';
import type { PROOFS } from './proofs/list.ts';
import type { RolesUsed, RunTools } from './run-tools.ts';

/** One kind of run. */
export interface Job<Request = never, Params = unknown> extends RolesUsed {
  /** It neither reads nor changes a line, so it is carried on whichever line is active. */
  needsNoLine?: true;
  /** The briefs that a request, or a run's params, bring in place of the workspace's. */
  ownBriefs?(asked: Request | Params): Brief[] | null | undefined;
  /** Whether a request, or a run's params, leave all the judging to a person. */
  isByPerson?(asked: Request | Params): boolean | undefined;
  /** Adds to a request what `plan` needs and cannot wait for. */
  complete?(request: Request, tools: RunTools): Promise<object>;
  /** Refuses, before anything is made or spent, what cannot work. */
  plan(request: Request, ledger: Ledger, tools: RunTools): { params: Params; expectedPages: number };
  /** Carries the run on from wherever the ledger says that it stands. */
  drive(context: RunContext<Params>, tools: RunTools): Promise<void>;
}

type Jobs = typeof PROOFS & typeof JOBS;
export type JobKind = keyof Jobs;
export type JobRequest<Kind extends JobKind> = Parameters<Jobs[Kind]['plan']>[0];

/** Loaded when needed, so that commands which only read start fast. */
export async function loadJob(kind: JobKind): Promise<Job> {
  return isProof(kind)
    ? (await import('./proofs/list.ts')).proofOf(kind)
    : (await import('./jobs/list.ts')).JOBS[kind];
}
