import { ShieldQuestion } from 'lucide-react';
import type { ReactElement } from 'react';
import { PERSON } from '../../contract/config.ts';
import type { HoldoutView, Proofs } from '../../contract/proof.ts';
import { HOLDOUT_WORDS, holdoutFigures, intervalWords } from '../../contract/proof-words.ts';
import type { HoldoutReport } from '../../contract/reports.ts';
import { counted, roleLabel, signed } from '../../contract/words.ts';
import { Badge } from '../ui/Badge.tsx';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { openModal } from '../ui/Modal.tsx';
import { More } from '../ui/More.tsx';
import { DemoNote } from './DemoNote.tsx';
import { Heading } from './Heading.tsx';
import { History } from './History.tsx';
import { pointsRange } from './IntervalPlot.tsx';
import { IntervalTable } from './IntervalTable.tsx';
import { NewHoldout } from './NewHoldout.tsx';
import { Table } from './Table.tsx';
import { useIsRunning } from './use-proofs.ts';

export function Holdout({ proofs }: { proofs: Proofs }): ReactElement {
  const isRunning = useIsRunning();
  const begin = (): void => openModal(<NewHoldout proofs={proofs} />);
  const empty = (
    <Empty
      icon={ShieldQuestion}
      title={proofs.isBaseline ? 'The prompt has not changed yet' : 'No holdout yet'}
      actions={
        <Button look={proofs.isBaseline ? 'plain' : 'primary'} disabled={isRunning} onClick={begin}>
          {proofs.isBaseline ? 'Test it against another prompt…' : 'Run the holdout…'}
        </Button>
      }
    >
      {proofs.isBaseline
        ? 'Press Run, and come back when it has kept some changes.'
        : 'Run it once, when you have finished improving the prompt. Each repeat is one more chance of a lucky result.'}
    </Empty>
  );
  return (
    <>
      <Heading title="Is the gain real?" action={{ label: 'New holdout…', run: begin }}>
        A run can overrate its own result. A holdout double-checks it, on briefs that no run has used.
        {proofs.consultations > 1 &&
          ` It has been run ${counted(proofs.consultations, 'time')}; each repeat is one more chance of a lucky result.`}
      </Heading>
      <History views={proofs.holdouts} empty={empty}>
        {(view, report) => <Verdict view={view} report={report} proofs={proofs} />}
      </History>
    </>
  );
}

function Verdict({
  view,
  report,
  proofs,
}: {
  view: HoldoutView;
  report: HoldoutReport;
  proofs: Proofs;
}): ReactElement {
  const [name, tone] = HOLDOUT_WORDS[report.verdict];
  const isRunning = useIsRunning();
  const figures = holdoutFigures(report);
  const rival = view.rival === 'v0' ? 'the original prompt' : 'the pasted prompt';
  return (
    <>
      <DemoNote of={[view]} />
      <div className="proof-card stack">
        <div className="row">
          <Badge tone={tone}>{name}</Badge>
          <h3>{headline(report, rival)}</h3>
        </div>
        <p>
          On {counted(report.briefs.length, 'new brief')} it won {report.tally.wins} of{' '}
          {counted(report.tally.pairs, 'comparison')} with {rival}, {decider(view, report)}. {advice(report)}
        </p>
        {report.verdict === 'unconfirmed' && (
          <div className="row">
            <Button
              look="primary"
              disabled={isRunning}
              onClick={() => openModal(<NewHoldout proofs={proofs} />)}
            >
              Get a second opinion…
            </Button>
          </div>
        )}
      </div>
      {report.caveats.length > 0 && (
        <More summary={'Limits of this test'} startsOpen={report.verdict === 'confirmed'}>
          {report.caveats.map((caveat) => (
            <p key={caveat}>{caveat}</p>
          ))}
        </More>
      )}
      <More summary="The numbers">
        <p>{report.summary}</p>
        <p>The test was fixed when this workspace was made: “{proofs.criterion}”</p>
        <IntervalTable
          title={`Against ${rival}`}
          unit="Design checks gained"
          range={pointsRange(figures.map(({ interval }) => interval))}
          rows={figures.map(({ meaning, ...figure }) => ({
            ...figure,
            words: `${intervalWords(figure.interval)}. ${meaning}`,
          }))}
        />
        <Table
          rows={[
            ['Brief', 'Pairs', 'First judge', 'Second judge', 'Broken pages', `Those of ${rival}`],
            ...report.briefs.map(
              ({ brief, pairs, loopLead, secondLead, genomeFailures, baselineFailures }) => [
                brief,
                String(pairs),
                signed(loopLead),
                secondLead === null ? '–' : signed(secondLead),
                String(genomeFailures),
                String(baselineFailures),
              ],
            ),
          ]}
        />
      </More>
    </>
  );
}

function headline({ verdict, loopLead }: HoldoutReport, rival: string): string {
  return {
    confirmed: `The prompt beats ${rival} on briefs that it has never seen.`,
    unconfirmed:
      loopLead.low > 0
        ? 'The gain holds on new briefs. Would another judge agree?'
        : 'It is not clear yet, and needs a second opinion.',
    'not-shown': `The prompt was not shown to beat ${rival}.`,
    'reward-hacking': 'The prompt has learnt to please its own judge: the second judge sees less gain.',
    worse: `The prompt does worse than ${rival} on briefs that it has never seen.`,
  }[verdict];
}

function decider({ secondJudge }: HoldoutView, { secondLead }: HoldoutReport): string {
  if (!secondJudge || !secondLead) return 'by the same judge as in your runs';
  return secondJudge === PERSON ? 'by your blind votes' : `as scored by the ${roleLabel(secondJudge)} judge`;
}

function advice({ verdict, toSettle }: HoldoutReport): string {
  const settle = toSettle
    ? `Adding about ${counted(toSettle.briefs, 'held-out brief')} in Settings should settle it.`
    : 'The lead is too small for more pages to settle.';
  return {
    confirmed: 'You can export the prompt and use it.',
    unconfirmed:
      'The prompt was tuned for that judge, so it takes your own votes or another judge to confirm that the pages are better. Your kept changes stay either way.',
    'not-shown': `That does not rule out luck. ${settle}`,
    'reward-hacking': 'Look at the pages, and try another judge before you run again.',
    worse: 'Keep to the other prompt for now.',
  }[verdict];
}
