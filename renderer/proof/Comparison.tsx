import { Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ContestReport } from '../../contract/comparison.ts';
import {
  comparisonNotes,
  contestHeadline,
  DEMO_CAVEAT,
  type FinishedComparison,
  leadSentences,
  movedItems,
  sideLetter,
  sideTable,
  tallySentences,
  VERDICT_WORDS,
} from '../../contract/comparison-words.ts';
import { movedWords, shareWords } from '../../contract/effect-words.ts';
import { MAX_PROOF_PAIRS } from '../../contract/proof.ts';
import { act } from '../data/act.ts';
import { call } from '../data/api.ts';
import { useQuery } from '../data/query.ts';
import { Badge } from '../ui/Badge.tsx';
import { Button } from '../ui/Button.tsx';
import { Empty, Pending } from '../ui/Empty.tsx';
import { openModal } from '../ui/Modal.tsx';
import { More } from '../ui/More.tsx';
import { toast } from '../ui/Toasts.tsx';
import { DemoNote } from './DemoNote.tsx';
import { Gallery } from './Gallery.tsx';
import { Heading } from './Heading.tsx';
import { History } from './History.tsx';
import { IntervalTable } from './IntervalTable.tsx';
import { NewComparison } from './NewComparison.tsx';
import { StartDialog } from './StartDialog.tsx';
import { Table } from './Table.tsx';
import { useIsRunning } from './use-proofs.ts';

const CHANGED_BY = ['run-started', 'run-changed', 'run-reported'] as const;
const CHANGES = { low: -1, high: 1, mark: 0, format: shareWords };

export function Comparison(): ReactElement {
  const { data: views, error } = useQuery('comparison.list', undefined, { on: CHANGED_BY });
  const isRunning = useIsRunning();
  if (!views) return <Pending error={error} />;
  const begin = (): void => openModal(<NewComparison />);
  const empty = (
    <Empty
      icon={Scale}
      title="No comparison yet"
      actions={
        <Button look="primary" disabled={isRunning} onClick={begin}>
          Choose two prompts…
        </Button>
      }
    >
      Each can be a file, a skill’s folder, or no prompt at all. Both make pages for the same briefs, until
      one is shown to be better or the two are shown to be the same.
    </Empty>
  );
  return (
    <>
      <Heading title="Which of two prompts wins?" action={{ label: 'New comparison…', run: begin }}>
        Two prompts, A and B, make pages for the same briefs. Your own prompt stays as it is.
      </Heading>
      <History views={views} empty={empty}>
        {(view, report) => <Findings view={{ ...view, report }} />}
      </History>
    </>
  );
}

function Findings({ view }: { view: FinishedComparison }): ReactElement {
  const { runId, report } = view;
  const save = async (as: 'html' | 'md'): Promise<void> => {
    const path = (await act('comparison.save', { runId, as }))?.value;
    if (path) toast(`Saved ${path}`);
  };
  return (
    <>
      <DemoNote of={view.sides} />
      {report.contests.length > 1 && <Table rows={sideTable(view)} />}
      {report.contests.map((contest) => (
        <Contest key={contest.b} view={view} contest={contest} />
      ))}
      <More summary="The numbers">
        {[...report.contests.flatMap((contest) => leadSentences(contest, report)), ...comparisonNotes(view)]
          .filter((note) => note !== DEMO_CAVEAT)
          .join(' ')}
      </More>
      <div className="row comparison-actions">
        <GoOn view={view} />
        <Button onClick={() => save('html')}>Save the report…</Button>
        <Button onClick={() => save('md')}>Save as Markdown…</Button>
      </div>
      <Gallery runId={runId} />
    </>
  );
}

function Contest({ view, contest }: { view: FinishedComparison; contest: ContestReport }): ReactElement {
  const { report, titles } = view;
  const [name, tone] = VERDICT_WORDS[contest.verdict];
  const isAlone = report.contests.length === 1;
  const moved = movedItems(contest);
  const rows = moved.map(({ id, change, low, high }) => ({
    name: `${titles[id] ?? id} ${shareWords(change)}`,
    words: null,
    interval: { estimate: change, low, high },
    tone: change > 0 ? ('good' as const) : ('bad' as const),
  }));
  return (
    <>
      <div className="proof-card stack">
        <div className="row">
          <Badge tone={tone}>{name}</Badge>
          <h3>{contestHeadline(contest, report)}</h3>
        </div>
        <p>{tallySentences(contest).join(' ')}</p>
        {isAlone && <Table rows={sideTable(view)} />}
      </div>
      {rows.length > 0 && (
        <More summary={`${sideLetter(contest.b)} is ${movedWords(moved).toLowerCase()}`}>
          <IntervalTable
            title="Design check"
            unit="Change in the pages that pass"
            range={CHANGES}
            rows={rows}
          />
        </More>
      )}
    </>
  );
}

function GoOn({ view: { runId, report } }: { view: FinishedComparison }): ReactElement | null {
  const isRunning = useIsRunning();
  const open = report.contests.flatMap(({ toSettle }) => toSettle ?? []);
  if (open.length === 0) return null;
  const pairs = Math.min(MAX_PROOF_PAIRS, 2 * Math.max(...open.map(({ pairsInAll }) => pairsInAll)));
  const dialog = (
    <StartDialog
      title="Settle the comparison"
      description={`It keeps the pages that it has, and stops at a verdict or at ${pairs} pairs in all.`}
      pages={open.reduce((sum, { morePages }) => sum + morePages, 0)}
      start={() => call('comparison.extend', { runId, pairs })}
    />
  );
  return (
    <Button look="primary" disabled={isRunning} onClick={() => openModal(dialog)}>
      Make more pages…
    </Button>
  );
}
