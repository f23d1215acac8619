import type { ReactElement } from 'react';
import type { PairView, TrialView } from '../../contract/views.ts';
import { counted, oneIn, tallyWords } from '../../contract/words.ts';
import { navigate } from '../data/navigation.ts';
import { Badge, StatusBadge } from '../ui/Badge.tsx';
import { Diff } from '../ui/Diff.tsx';
import { Figures, Meter, Trace } from '../ui/Evidence.tsx';
import { PROOF_WORDS, sideNames } from './trial-words.ts';

/** What the trial asks, how it stands, and the mutations in it. */
export function TrialEvidence({ view, pair }: { view: TrialView; pair: PairView | undefined }): ReactElement {
  const { trial, mutations, trace } = view;
  const isConfirm = trial.kind === 'confirm';
  const isPooled = sideNames(trial)[0] === 'Page A';
  return (
    <>
      <section className="panel-section">
        <div className="row">
          <h3 className="grow">
            {PROOF_WORDS[trial.kind]?.question ??
              (isPooled ? 'Which changes help?' : 'Is the candidate better?')}
          </h3>
          {trial.status === 'passed' && <Badge tone="good">{isConfirm ? 'Promoted' : 'Passed'}</Badge>}
          {trial.status === 'ended' && isConfirm && <Badge tone="bad">Not promoted</Badge>}
          {trial.status === 'void' && <Badge>Void</Badge>}
        </div>
        <p className="muted">{explanation(view, isPooled)}</p>
        {!isPooled && <p>{tallyWords(tally(view))}</p>}
        <Trace trace={trace} ends={['promote', 'reject']} />
        {trial.standing && <Figures standing={trial.standing} />}
      </section>
      {mutations.length > 0 && (
        <section className="panel-section">
          <h3>{counted(mutations.length, 'mutation')}</h3>
          <ul className="trial-mutations" data-many={mutations.length > 2 || undefined}>
            {mutations.map((mutation) => {
              const standing = mutation.trace.at(-1);
              const side = pair?.carriedA.includes(mutation.id)
                ? 'A'
                : pair?.carriedB.includes(mutation.id) && 'B';
              return (
                <li key={mutation.id} className="stack">
                  <div className="row small">
                    <button
                      type="button"
                      className="link"
                      onClick={() => navigate({ screen: 'journey', mutationId: mutation.id })}
                    >
                      #{mutation.id}
                    </button>
                    {isPooled && side && <Badge>on {side}</Badge>}
                    {standing ? <Meter standing={standing} /> : <span className="grow" />}
                    <StatusBadge status={mutation.status} />
                  </div>
                  <Diff change={mutation} />
                </li>
              );
            })}
          </ul>
        </section>
      )}
    </>
  );
}

function explanation({ trial }: TrialView, isPooled: boolean): string {
  const proof = PROOF_WORDS[trial.kind];
  if (proof) return `${proof.method} ${trial.reason ?? ''}`;
  if (trial.status === 'void' || (trial.reason && !isPooled)) return trial.reason ?? '';
  if (isPooled) {
    return 'Each page carries a few of the changes. A change’s bar grows when its pages score well. Those that fill it face the incumbent together.';
  }
  const luck = trial.alpha === null ? '' : ` Luck alone gets there at most ${oneIn(trial.alpha)}.`;
  return trial.kind === 'screen'
    ? 'A first look, before fresh pages confirm it.'
    : `Both make fresh pages until the evidence reaches the bar or runs out.${luck}`;
}

/** From the pairs themselves, so that it moves as each one arrives. */
function tally({ pairs }: TrialView): { wins: number; losses: number; pairs: number } {
  const leads = pairs.flatMap((pair) => pair.comparisons[0]?.outcome.lead ?? []);
  return {
    wins: leads.filter((lead) => lead > 0).length,
    losses: leads.filter((lead) => lead < 0).length,
    pairs: leads.length,
  };
}
