import type { ReactElement } from 'react';
import type { MutationEvidence } from '../../contract/views.ts';
import { isByItem } from '../../contract/words.ts';
import { showEvidence } from '../data/navigation.ts';
import { Effects } from '../ui/Effects.tsx';

/** Nothing for a mutation whose screen counted only totals, or saw no item move. */
export function MutationEffects({
  evidence: { mutation, effects },
}: {
  evidence: MutationEvidence;
}): ReactElement | null {
  const { id, standing } = mutation;
  if (!standing || !isByItem(standing) || effects.length === 0) return null;
  return (
    <section className="panel-section">
      <h3>What it does to the design checks</h3>
      <Effects key={id} effects={effects} onOpenPair={({ pairId }) => showEvidence(id, pairId)} />
    </section>
  );
}
