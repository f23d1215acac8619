import type { ReactElement } from 'react';
import { PERSON } from '../../contract/config.ts';
import { HOLDOUT_WORDS } from '../../contract/proof-words.ts';
import type { Trial } from '../../contract/records.ts';
import type { PairTally, PairView, TrialView } from '../../contract/views.ts';
import { riskPercent, roleLabel, STATUS_NAMES, tallyWords } from '../../contract/words.ts';
import { showProof } from '../data/navigation.ts';
import { Badge, SameFamilyBadge } from '../ui/Badge.tsx';
import { Button } from '../ui/Button.tsx';
import { Figures, Trace } from '../ui/Evidence.tsx';
import { More } from '../ui/More.tsx';
import { TrialMutations } from './TrialMutations.tsx';
import { gainWords, isHeadToHead, PROOF_WORDS } from './trial-words.ts';

/** What the trial asks, how it stands, and the mutations in it. */
export function TrialEvidence({ view, pair }: { view: TrialView; pair: PairView | undefined }): ReactElement {
  const { trial, mutations, trace, tallies, holdout } = view;
  const verdict = holdout?.report && HOLDOUT_WORDS[holdout.report.verdict];
  const isConfirm = trial.kind === 'confirm';
  const isPooled = !isHeadToHead(trial);
  const shownTallies = isPooled ? [] : tallies;
  return (
    <>
      <section className="panel-section">
        <div className="row">
          <h3 className="grow">
            {PROOF_WORDS[trial.kind]?.question ??
              (isPooled ? 'Which changes help?' : 'Is the changed prompt better?')}
          </h3>
          {trial.status === 'passed' && (
            <Badge tone="good">{isConfirm ? STATUS_NAMES.promoted : 'Passed'}</Badge>
          )}
          {trial.status === 'ended' && isConfirm && <Badge>{STATUS_NAMES.rejected}</Badge>}
          {verdict && <Badge tone={verdict[1]}>{verdict[0]}</Badge>}
          {trial.status === 'void' && <Badge>Called off</Badge>}
        </div>
        <p className="muted">{explanation(view, isPooled)}</p>
        {view.sameFamily && <SameFamilyBadge />}
        {shownTallies.map((tally) => (
          <p key={tally.judge}>
            {tallyLabel(view, tally)} {tallyWords(tally)}.
          </p>
        ))}
        {(trial.standing || shownTallies.length > 0) && (
          <More summary="The numbers">
            {trial.alpha !== null && (
              <p>Luck alone passes this test at most {riskPercent(trial.alpha)} of the time.</p>
            )}
            {shownTallies.map(
              (tally) =>
                tally.judge !== PERSON && <p key={tally.judge}>{gainWords(tally, trial.number !== null)}</p>,
            )}
            <Trace trace={trace} ends={['passes', 'fails']} />
            {trial.standing && <Figures standing={trial.standing} />}
          </More>
        )}
        {trial.number === null && trial.status !== 'open' && trial.status !== 'void' && (
          <div className="row">
            <ProofLink trial={trial}>See the report</ProofLink>
          </div>
        )}
      </section>
      <TrialMutations mutations={mutations} sharedBy={isPooled ? pair : undefined} />
    </>
  );
}

function explanation({ trial, holdout, mutations }: TrialView, isPooled: boolean): string {
  const proof = PROOF_WORDS[trial.kind];
  if (proof) return holdout?.report?.summary ?? `${proof.method} ${trial.reason ?? ''}`;

  if (trial.kind === 'confirm' && trial.status === 'passed')
    return 'Yes. It beat the unchanged prompt on fresh pages, so its changes were kept.';
  // A round of the pooled screen ends without a verdict.
  const hasVerdict = trial.kind === 'confirm' || mutations[0]?.trace.at(-1)?.scale === 'wins';
  if (trial.status === 'void' || (trial.reason && hasVerdict)) return trial.reason ?? '';
  if (isPooled) {
    return 'Each page is made with a different mix of changes, and scored. The best changes go on to a final test against the current prompt. There is nothing to vote on here.';
  }
  return trial.kind === 'screen'
    ? 'A first look. It is kept only if it then passes a final test on fresh pages.'
    : 'Both prompts make fresh pages until it is clear whether the changed one is better.';
}

/** Says what each tally is over: a screen's is one round's, and a holdout has two judges. */
function tallyLabel({ trial }: TrialView, { judge }: PairTally): string {
  if (trial.kind === 'holdout')
    return judge === PERSON ? 'By your votes:' : `By the ${roleLabel(judge)} judge:`;
  return trial.kind === 'screen' ? 'This round:' : 'Its pairs:';
}

export function ProofLink({ trial, children }: { trial: Trial; children: string }): ReactElement | null {
  const proofSection = PROOF_WORDS[trial.kind]?.section;
  if (!proofSection) return null;
  return <Button onClick={() => showProof(proofSection)}>{children}</Button>;
}
