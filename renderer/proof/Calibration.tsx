import { Scale } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  type CalibrationConclusion,
  type CalibrationView,
  MAX_CALIBRATION_PAIRS,
  type Proofs,
} from '../../contract/proof.ts';
import { CALIBRATION_WORDS, calibrationAnswers, intervalWords, percent } from '../../contract/proof-words.ts';
import type { CalibrationReport } from '../../contract/reports.ts';
import { call } from '../data/api.ts';
import { useQuery } from '../data/query.ts';
import { Badge } from '../ui/Badge.tsx';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { openModal } from '../ui/Modal.tsx';
import { More } from '../ui/More.tsx';
import { Heading } from './Heading.tsx';
import { History } from './History.tsx';
import { NumberField, RoleField, StartDialog } from './StartDialog.tsx';
import { Table } from './Table.tsx';
import { useIsRunning } from './use-proofs.ts';

export function Calibration({ proofs }: { proofs: Proofs }): ReactElement {
  const isRunning = useIsRunning();
  const begin = (): void => openModal(<NewCalibration proofs={proofs} />);
  const empty = (
    <Empty
      icon={Scale}
      title="No judge has been calibrated"
      actions={
        <Button look="primary" disabled={isRunning} onClick={begin}>
          Calibrate the judge…
        </Button>
      }
    >
      A run is only as good as its judge. A few pages, and copies of them damaged on purpose, show what it can
      see before you spend on a run.
    </Empty>
  );
  return (
    <>
      <Heading title="Can the judge be trusted?" action={{ label: 'New calibration…', run: begin }}>
        The judge is the program or AI that scores pages. A calibration puts it to the test.
      </Heading>
      <History views={proofs.calibrations} empty={empty}>
        {(view, report) => <Answers view={view} report={report} />}
      </History>
    </>
  );
}

function Conclusion({ verdict, summary }: CalibrationConclusion): ReactElement {
  const [name, tone] = CALIBRATION_WORDS[verdict];
  return (
    <div className="proof-card row">
      <Badge tone={tone}>{name}</Badge>
      <h3 className="grow">{summary}</h3>
    </div>
  );
}

function Answers({ view, report }: { view: CalibrationView; report: CalibrationReport }): ReactElement {
  const answers = calibrationAnswers(report);
  const power = answers.at(-1);
  const { noise, byDamage } = report;
  return (
    <>
      {view.conclusion && <Conclusion {...view.conclusion} />}
      <table className="proof-table">
        <tbody>
          {answers.slice(0, -1).map(({ question, answer, tone }) => (
            <tr key={question}>
              <td>
                <strong>{question}</strong>
                <p className={tone === 'bad' ? 'bad' : 'muted'}>{answer}</p>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <More summary="The numbers">
        <p>
          <strong>{power?.question}</strong> {power?.answer}
        </p>
        <Table
          rows={[
            ['Figure', 'Estimate (95%)'],
            ...answers.flatMap(({ question, share }) =>
              share ? [[question, intervalWords(share, percent)]] : [],
            ),
            ...(noise
              ? [
                  [
                    'Usual gap between two pages of one prompt, in points',
                    intervalWords(noise, (sd) => sd.toFixed(1)),
                  ],
                ]
              : []),
          ]}
        />
        <Table
          rows={[
            ['Damage', 'Copies', 'Chose the original', 'Chose the copy'],
            ...byDamage.map(({ damage, original, damaged }) => [
              damage,
              ...[original.total, original.count, damaged.count].map(String),
            ]),
          ]}
        />
      </More>
    </>
  );
}

function NewCalibration({ proofs }: { proofs: Proofs }): ReactElement {
  const usual = useQuery('overview').data?.config?.roles.judge ?? '';
  const [pairs, setPairs] = useState(String(proofs.defaults.calibrationPairs));
  const [judge, setJudge] = useState('');
  return (
    <StartDialog
      title="Calibrate a judge"
      description="It is asked about eight times for each pair, and again about the pages that you have scored or voted on."
      pages={2 * Number(pairs)}
      start={() => call('proof.calibrate', { pairs: Number(pairs), judge: judge.trim() || undefined })}
    >
      <RoleField
        label="Judge"
        hint="Optional: name another, as PROVIDER:MODEL, to try it before you choose it."
        usual={usual}
        value={judge}
        onChange={setJudge}
      />
      <NumberField
        label="Pairs of pages"
        hint="Each is two pages from the current prompt for one brief."
        range={[2, MAX_CALIBRATION_PAIRS]}
        value={pairs}
        onChange={setPairs}
      />
    </StartDialog>
  );
}
