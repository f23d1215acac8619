import type { ProofKind, ProofViews } from '../../../contract/proof.ts';
import { versionName } from '../../../contract/words.ts';
import type { Markup } from '../../base/markup.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import { PROOFS, proofOf } from '../../runs/proofs/list.ts';
import type { Finished } from '../../runs/proofs/proof.ts';
import { proofView } from '../views/proofs.ts';
import type { Scope } from '../views/scope.ts';

export function proofSections(ledger: Ledger, scope: Scope): Markup[] {
  return (Object.keys(PROOFS) as ProofKind[]).flatMap(
    (kind) => proofOf(kind).section?.(finishedProofs(ledger, scope, kind), ledger) ?? [],
  );
}

/** Oldest first. */
export function finishedProofs<Kind extends ProofKind>(
  ledger: Ledger,
  { lineId, steps }: Scope,
  kind: Kind,
): Finished<ProofViews[Kind]>[] {
  return ledger.runs
    .ofKind<{ variantId: number }, unknown>(kind)
    .filter((run) => run.lineId === lineId && run.result !== null)
    .map(({ id, params: { variantId } }) => ({
      view: proofView(ledger, kind, id),
      name: versionName(ledger.variants.get(variantId).depth),
      isFinal: variantId === steps.at(-1)?.variant.id,
    }));
}
