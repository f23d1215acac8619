import { Columns2, RotateCw, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Standing } from '../../contract/gauntlet.ts';
import type { JourneyEntry } from '../../contract/views.ts';
import {
  chanceItHelps,
  isByItem,
  riskPercent,
  roleLabel,
  STAGE_NAMES,
  tallyWords,
} from '../../contract/words.ts';
import { MutationEffects } from '../compare/MutationEffects.tsx';
import { act } from '../data/act.ts';
import { showEvidence, showPage } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { SameFamilyBadge, StatusBadge } from '../ui/Badge.tsx';
import { CommandButton, Link } from '../ui/Button.tsx';
import { Diff } from '../ui/Diff.tsx';
import { Figures, Trace } from '../ui/Evidence.tsx';
import { More } from '../ui/More.tsx';
import { toast } from '../ui/Toasts.tsx';
import { outcomeWords } from './outcome-words.ts';

export function openEvidence({ id, screenTrialId }: JourneyEntry): void {
  if (screenTrialId !== null) showEvidence(id);
}

export function EntryDetail({ entry }: { entry: JourneyEntry }): ReactElement {
  const { id, status, source, proposer, servedBy, rationale, reason, confirm, screenTrialId } = entry;
  const evidence = useQuery(
    'mutation.evidence',
    { mutationId: id },
    { on: ['mutation-screened', 'trial-moved'] },
  ).data;
  const outcome = outcomeWords(entry);
  const tries = evidence?.stages.filter((stage) => stage.confirm).length ?? 0;
  const confirmed = useQuery('trial.view', confirm && { trialId: confirm.id }, { on: ['trial-moved'] });
  const retest = async (): Promise<void> => {
    if (await act('mutation.retest', { mutationId: id })) toast('Queued for the next run.');
  };
  const actions = [
    screenTrialId !== null && {
      label: 'See its pages',
      keys: 'O',
      icon: Columns2,
      run: () => showEvidence(id),
    },
    (status === 'dropped' || status === 'rejected' || entry.isLapsed) && {
      label: 'Test again',
      keys: 'T',
      icon: RotateCw,
      run: retest,
    },
    status === 'queued' && {
      label: 'Withdraw',
      keys: 'W',
      icon: Undo2,
      run: () => act('mutation.withdraw', { mutationId: id }),
    },
  ].filter((action) => action !== false);
  const by =
    source === 'model' && proposer
      ? (servedBy ?? roleLabel(proposer))
      : { model: 'a model', 'built-in': 'the demo', human: 'you' }[source];

  return (
    <>
      <section className="panel-section">
        <div className="row">
          <h2 className="grow">Change #{id}</h2>
          <StatusBadge status={status} />
        </div>
        <Diff change={entry} />
        {outcome && <p>{outcome}.</p>}
        {entry.isLapsed && (
          <p>
            The set-up or the prompt has changed since, so that evidence no longer counts. Test it again to
            find out.
          </p>
        )}
        {entry.sameFamily && <SameFamilyBadge />}
        <div className="row">
          {actions.map((action) => (
            <CommandButton key={action.label} {...action}>
              {action.label}
            </CommandButton>
          ))}
        </div>
      </section>
      {evidence && <MutationEffects evidence={evidence} />}
      <section className="panel-section">
        <h3>Why {by} proposed it</h3>
        <p className="muted">{rationale || 'No rationale was given.'}</p>
        {entry.citedPins.length > 0 && <CitedPins mutationId={id} />}
      </section>
      {(reason || screenTrialId !== null) && (
        <section className="panel-section">
          <More summary="The numbers">
            {reason && <p>{reason.replace(/\.?$/, '.')}</p>}
            <Stage stage="screen" ends={['helps', 'does not']} trace={evidence?.trace} />
            {confirm && (
              <Stage
                stage="confirm"
                ends={['kept', 'not kept']}
                trace={confirmed.data?.trace}
                note={[
                  confirm.mutations.length > 1 && 'This vouches for its changes as a group.',
                  confirm.alpha !== null &&
                    `Luck alone passes it at most ${riskPercent(confirm.alpha)} of the time.`,
                  tries > 1 && `This is the last of its ${tries} tries, each with its own chance of luck.`,
                ]
                  .filter(Boolean)
                  .join(' ')}
              />
            )}
          </More>
        </section>
      )}
    </>
  );
}

interface StageProps {
  stage: keyof typeof STAGE_NAMES;
  ends: [string, string];
  trace: Standing[] | undefined;
  note?: string;
}

function Stage({ stage, ends, trace = [], note }: StageProps): ReactElement | null {
  const standing = trace.at(-1);
  if (!standing) return null;
  return (
    <div className="stack">
      <h3>{STAGE_NAMES[stage]}</h3>
      <p>{isByItem(standing) ? `${chanceItHelps(standing)} likely to help` : tallyWords(standing)}</p>
      <Trace trace={trace} ends={ends} />
      {note && <p className="muted">{note}</p>}
      <Figures standing={standing} isScreen={stage === 'screen'} />
    </div>
  );
}

function CitedPins({ mutationId }: { mutationId: number }): ReactElement {
  const pins = useQuery('journey.citedPins', { mutationId }, { on: ['pin-saved'] }).data ?? [];
  return (
    <ul className="stack" aria-label="Pins that it cited">
      {pins.map(({ id, pageId, comment, where, deleted }) => (
        <li key={id}>
          <Link onClick={() => showPage(pageId)}>
            {deleted ? 'A deleted pin' : 'Your pin'} on {where.replace(/^(in|at|further down) /, '')}
          </Link>
          {comment && `: “${comment}”`}
        </li>
      ))}
    </ul>
  );
}
