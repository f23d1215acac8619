import { Scissors } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { AuditedUnit, AuditView, Proofs } from '../../contract/proof.ts';
import {
  auditedUnits,
  auditLimit,
  auditSummary,
  findingWords,
  intervalWords,
  unitName,
} from '../../contract/proof-words.ts';
import type { AuditReport } from '../../contract/reports.ts';
import { counted } from '../../contract/words.ts';
import { useCommands } from '../data/commands.ts';
import { useQuery } from '../data/query.ts';
import { Badge } from '../ui/Badge.tsx';
import { Button } from '../ui/Button.tsx';
import { openModal } from '../ui/Modal.tsx';
import { More } from '../ui/More.tsx';
import { AuditUnit } from './AuditUnit.tsx';
import { DemoNote } from './DemoNote.tsx';
import { Axis, IntervalPlot, pointsRange } from './IntervalPlot.tsx';
import { NewPruning } from './Pruning.tsx';
import { Table } from './Table.tsx';
import { useIsRunning } from './use-proofs.ts';

interface Props {
  view: AuditView;
  report: AuditReport;
  proofs: Proofs;
}

export function AuditFindings({ view, report, proofs }: Props): ReactElement {
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const { data: effects } = useQuery('proof.auditEffects', { runId: view.runId }, { on: ['pages-cleared'] });
  const isRunning = useIsRunning();
  const ranked = auditedUnits(report, view.rules);
  const chosenOf = ({ id, rules }: AuditedUnit): string[] =>
    rules.filter(({ locked, suggested }) => !locked && (ticks[id] ?? suggested)).map((rule) => rule.id);
  const chosen = ranked.flatMap(chosenOf);
  const name = unitName(report);
  const prune = {
    label: `Test removing ${counted(chosen.length, 'rule')}…`,
    disabled: isRunning || !view.isIncumbent || chosen.length === 0,
    run: () => openModal(<NewPruning ruleIds={chosen} proofs={proofs} />),
  };
  useCommands([{ ...prune, keys: 'P' }]);
  const range = pointsRange(ranked.flatMap(({ effect }) => effect ?? []));
  return (
    <>
      <DemoNote of={[view]} />
      <div className="row proof-finding">
        <h3 className="grow">{auditSummary(report, view.rules)}</h3>
        {view.isIncumbent && (
          <Button look="primary" icon={Scissors} keys="P" disabled={prune.disabled} onClick={prune.run}>
            {prune.label}
          </Button>
        )}
      </div>
      <table className="proof-table">
        <thead>
          <tr>
            <th>{name}</th>
            <th>Finding</th>
            <th className="interval-cell">
              Design checks gained
              <Axis range={range} />
            </th>
            {view.isIncumbent && <th>Remove</th>}
          </tr>
        </thead>
        <tbody>
          {ranked.map((unit) => {
            const { id, effect } = unit;
            const [finding, tone] = findingWords(unit);
            return (
              <tr key={id}>
                <td className="wide">
                  <AuditUnit
                    unit={unit}
                    effects={effects?.[id] ?? []}
                    isSection={report.sections !== undefined}
                    canAudit={view.isIncumbent && !isRunning}
                  />
                </td>
                <td>
                  <Badge tone={tone}>{finding}</Badge>
                </td>
                <td className="interval-cell">
                  {effect && <IntervalPlot interval={effect} range={range} tone={tone} />}
                </td>
                {view.isIncumbent && (
                  <td className="tick">
                    <input
                      type="checkbox"
                      aria-label={`Remove: ${unit.text}`}
                      disabled={unit.rules.every(({ locked }) => locked)}
                      checked={chosenOf(unit).length > 0}
                      onChange={({ target }) => setTicks({ ...ticks, [id]: target.checked })}
                    />
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p className="muted proof-caveat">
        A dot is the likeliest gain, and its line is how far off that may be. Small effects can be missed.
      </p>
      <More summary="The numbers">
        <p>{auditLimit(report)}</p>
        <Table
          rows={[
            [name, 'Checks gained (95% for all together)', 'Broken pages with', 'Without'],
            ...ranked.map(({ id, text, effect, failuresWith, failuresWithout }) => [
              `${id}: ${text}`,
              effect ? intervalWords(effect) : '',
              String(failuresWith),
              String(failuresWithout),
            ]),
          ]}
        />
      </More>
    </>
  );
}
