import { Check as CheckIcon, Download, FileDiff, Play, Sparkles, Trash2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  type Attempt,
  type Build,
  type BuildDetails,
  CHECKS,
  type Check,
  QUESTIONS,
} from '../../contract/arena.ts';
import { coverOf } from '../../contract/capture.ts';
import type { BuildSubject } from '../../contract/ipc/arena.ts';
import type { Remark } from '../../contract/votes.ts';
import { counted, roleLabel } from '../../contract/words.ts';
import { act } from '../data/act.ts';
import { useQuery } from '../data/query.ts';
import { NodeActions } from '../tree/NodeActions.tsx';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { Pending } from '../ui/Empty.tsx';
import { Tick } from '../ui/Field.tsx';
import { openModal } from '../ui/Modal.tsx';
import { Thumbnail } from '../ui/Thumbnail.tsx';
import { toast } from '../ui/Toasts.tsx';
import { BeforeAndAfter, ChangeDialog } from './ChangeDialog.tsx';
import { playBuild } from './choice.ts';
import { EvolveDialog } from './EvolveDialog.tsx';
import { MOVES_ARENA } from './events.ts';
import { ratingWords } from './rating-words.ts';
import { useLooks } from './useLooks.ts';
import './arena.css';

const ATTEMPT_WORDS: Record<Attempt['status'], [name: string, tone: Tone]> = {
  working: ['Agent at work', 'busy'],
  reviewing: ['In review', 'busy'],
  repairing: ['Repairing', 'busy'],
  passed: ['Passed review', 'good'],
  failed: ['Failed', 'bad'],
  interrupted: ['Interrupted', 'neutral'],
};

export function AttemptBadge({ status }: Pick<Attempt, 'status'>): ReactElement {
  const [name, tone] = ATTEMPT_WORDS[status];
  return <Badge tone={tone}>{name}</Badge>;
}

/** All that is known of a build, or of an attempt at one. */
export function BuildPanel({ subject }: { subject: BuildSubject }): ReactElement {
  const { data, error } = useQuery('arena.details', subject, { on: MOVES_ARENA, keep: true });
  return data ? <Details {...data} /> : <Pending error={error} />;
}

function Details(details: BuildDetails): ReactElement {
  const { build, attempt, parent, remarks, played } = details;
  const look = build?.look ?? attempt?.look;
  useLooks(build && !build.look ? [build.id] : []);
  const save = async (buildId: number): Promise<void> => {
    const path = (await act('arena.export', { buildId }))?.value;
    if (path) toast(`Saved ${path}, ready to publish.`);
  };
  const remove = async ({ id, name }: Build): Promise<void> => {
    if (await act('arena.remove', { buildId: id, isRemoved: true }))
      toast(`${name} is out of the arena. Its branch is kept, and the “Add games” menu puts it back.`);
  };
  const actions = [
    build?.state === 'branch' && { label: 'Play it', keys: 'P', icon: Play, run: () => playBuild(build) },
    attempt?.diff && {
      label: 'Show the diff and shots',
      keys: 'D',
      icon: FileDiff,
      run: () => openModal(<ChangeDialog attempt={attempt} parent={parent} />),
    },
    build && {
      label: 'Evolve from here…',
      keys: 'B',
      icon: Sparkles,
      run: () => openModal(<EvolveDialog parent={build.labels[0] ?? build.commit} />),
    },
    build && { label: 'Export as a zip…', keys: 'Z', icon: Download, run: () => void save(build.id) },
    build?.state === 'branch' && {
      label: 'Remove from the arena',
      keys: 'Shift+Delete',
      icon: Trash2,
      run: () => void remove(build),
    },
  ].flatMap((action) => action || []);
  return (
    <>
      <section className="panel-section">
        <div className="row">
          <h2 className="grow truncate">{build?.name ?? attempt?.name}</h2>
          {attempt && <AttemptBadge status={attempt.status} />}
        </div>
        {attempt?.look ? (
          <BeforeAndAfter attempt={attempt} parent={parent} />
        ) : (
          build && (
            <Thumbnail
              hash={coverOf(look?.shots)}
              alt={`A shot of ${build.name}`}
              width={480}
              missing={look ? 'It did not render' : 'Taking a shot…'}
            />
          )
        )}
        {!attempt?.look && attempt?.reasons.map((reason) => <p key={reason}>{reason}</p>)}
        <dl className="figures">
          {[
            build && ['Rating', ratingWords(build.rating)],
            played.plays > 0 && [
              'A usual play',
              `${played.seconds} s, ${counted(played.restarts, 'restart')}`,
            ],
            played.withErrors > 0 && ['Plays with errors', `${played.withErrors} of ${played.plays}`],
            parent && ['Parent', parent.name],
            attempt && ['Agent', roleLabel(attempt.agent)],
            build && ['Commit', build.commit.slice(0, 7)],
          ].map((figure) => figure && [<dt key="name">{figure[0]}</dt>, <dd key="value">{figure[1]}</dd>])}
        </dl>
        {attempt?.pullRequest && <p className="small">Pull request: {attempt.pullRequest}</p>}
      </section>
      <NodeActions actions={actions} />
      {attempt?.plan && (
        <section className="panel-section">
          <h3>Plan</h3>
          {attempt.goal && <p className="muted">Your direction: {attempt.goal}</p>}
          <p className="plan">{attempt.plan.replace(/^#+ /gm, '')}</p>
        </section>
      )}
      {look && <Checklist checks={look.checks} repaired={attempt?.repaired ?? []} />}
      {attempt?.status === 'passed' && <Questions attempt={attempt} />}
      {remarks.length > 0 && (
        <section className="panel-section">
          <h3>What players said</h3>
          {remarks.map((remark) => (
            <div key={remark.id}>
              <RemarkText remark={remark} />
            </div>
          ))}
        </section>
      )}
    </>
  );
}

function Checklist({ checks, repaired }: { checks: Check[]; repaired: string[] }): ReactElement {
  return (
    <section className="panel-section">
      <h3>Checked in the browser</h3>
      <ul className="checklist">
        {checks.map(({ id, problems }) => (
          <li key={id}>
            {problems.length === 0 ? (
              <CheckIcon className="good" aria-label="Passed" />
            ) : (
              <X className="bad" aria-label="Failed" />
            )}
            <div>
              {CHECKS[id]}
              {problems.map((problem) => (
                <p key={problem} className="bad small">
                  {problem}
                </p>
              ))}
            </div>
          </li>
        ))}
      </ul>
      {repaired.length > 0 && (
        <p className="muted small">The agent had one chance to repair this: {repaired.join(' ')}</p>
      )}
    </section>
  );
}

function Questions({ attempt }: { attempt: Attempt }): ReactElement {
  return (
    <section className="panel-section">
      <h3>For you to judge, in order of weight</h3>
      <ol className="checklist">
        {QUESTIONS.map((words, question) => (
          <li key={words}>
            <Tick
              checked={attempt.ticked.includes(question)}
              onChange={(yes) => act('arena.tick', { attemptId: attempt.id, question, yes })}
            >
              {words}
            </Tick>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function RemarkText({ remark, about }: { remark: Remark; about?: string }): ReactElement {
  const { comment, author, sentiment, where, status } = remark;
  const facts = [
    about && `on ${about}`,
    sentiment && `${sentiment}s the ${where}`,
    !about && status === 'waiting' && 'not yet approved',
  ];
  return (
    <>
      <p className="plan">{comment}</p>
      <p className="muted small">
        {[author === null ? 'You' : `Guest: ${author}`, ...facts.filter(Boolean)].join(' · ')}
      </p>
    </>
  );
}
