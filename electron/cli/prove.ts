import { Option } from 'commander';
import { BUILTIN } from '../../contract/config.ts';
import type { ProofKind, ProofViews } from '../../contract/proof.ts';
import type { RunOptions } from '../runs/begin-run.ts';
import type { JobRequest } from '../runs/job.ts';
import { proofView } from '../studio/views/proofs.ts';
import { follow } from './follow.ts';
import { type Session, wholeNumber } from './session.ts';

export function seedOption(): Option {
  return new Option('--seed <S>', 'makes the run repeatable on the demo').argParser(
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
  );
}

interface Asked<Kind extends ProofKind> extends RunOptions {
  request: JobRequest<Kind>;
  /** The result in words, or null while there is none. */
  describe(view: ProofViews[Kind]): string | null;
  /** More fields for `--json`. */
  fields?(view: ProofViews[Kind]): object;
}

/** Takes a proof to its end, or as far as it can go without a person, and prints it. */
export async function prove<Kind extends ProofKind>(
  session: Session,
  kind: Kind,
  { request, seed, overrides, describe, fields }: Asked<Kind>,
): Promise<void> {
  const { output } = session;
  const studio = await session.studio();
  const options = { seed, overrides: { ...session.overrides, ...overrides }, keepsFlags: true };
  const run = await follow(session, studio, () => studio.runner.start(kind, request, options));
  const view = proofView(studio.ledger, kind, run.id);
  if (view.generator.startsWith(`${BUILTIN}@`))
    output.progress('Note: the pages are the demo generator’s, and prove nothing about a model.');
  if (view.sameFamily)
    output.progress("Note: the judge is of the proposer's model family, and may favour its ideas.");

  // For scripts, the report's fields stand beside the run's. They are absent until it has finished.
  const { report, ...ofRun } = view;
  const json = { ...ofRun, ...report, status: view.status, ...fields?.(view) };
  output.result(json, () => describe(view) ?? view.message ?? '');
}
