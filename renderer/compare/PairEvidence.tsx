import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ItemDifference, PageView, PairView } from '../../contract/views.ts';
import { counted, generatorLabel, roleLabel } from '../../contract/words.ts';
import { Checks } from '../annotate/Checks.tsx';
import { PinList } from '../pins/PinList.tsx';
import { usePins } from '../pins/pin-store.ts';
import { More } from '../ui/More.tsx';

type Names = [a: string, b: string];

export interface PairProps {
  pair: PairView;
  pages: { a: PageView; b: PageView };
  names: Names;
}

/** Why one pair came out as it did. */
export function PairEvidence({
  pair: { lead, comparisons, differences },
  pages,
  names,
}: PairProps): ReactElement {
  return (
    <>
      <section className="panel-section">
        <h3>This pair</h3>
        {comparisons.length === 0 && <p className="muted">Not compared yet.</p>}
        {comparisons.map((comparison) => (
          <p key={comparison.judge}>{verdictWords(comparison, names)}</p>
        ))}
        {lead !== null && lead < 0 && comparisons[0]?.outcome.lead === 0 && (
          <p>The classic method counts that as a loss.</p>
        )}
        {differences.length > 0 && <Differences differences={differences} names={names} />}
        <More summary="The brief">{pages.a.briefText}</More>
      </section>
      <PageEvidence key={pages.b.id} name={names[1]} page={pages.b} />
      <PageEvidence key={pages.a.id} name={names[0]} page={pages.a} />
    </>
  );
}

export function PageEvidence({ name, page }: { name: string; page: PageView }): ReactElement | null {
  const pins = usePins(page.id);
  if (page.state === 'planned' || page.state === 'made') return null;
  return (
    <section className="panel-section">
      <More summary={`${name}: faults and notes`} startsOpen={page.failures.length + pins.length > 0}>
        <Checks page={page} />
        {page.critique && <p className="muted">{page.critique}</p>}
        {pins.length > 0 && <PinList label={`Pins on ${name}`} pins={pins} />}
        <p className="muted small">
          Made by the {generatorLabel(page.generator)} generator
          {page.servedBy && `, served by ${page.servedBy}`}.
        </p>
      </More>
    </section>
  );
}

function Differences({ differences, names }: { differences: ItemDifference[]; names: Names }): ReactElement {
  return (
    <table className="differences small">
      <thead className="muted">
        <tr>
          <th>Design checks that differ</th>
          {names.toReversed().map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {differences.map(({ id, title, a, b }) => (
          <tr key={id}>
            <td>
              <details>
                <summary>{title}</summary>
                <p className="muted">
                  {names[1]}: {b.evidence}
                </p>
                <p className="muted">
                  {names[0]}: {a.evidence}
                </p>
              </details>
            </td>
            <Result passes={b.result === 'pass'} />
            <Result passes={a.result === 'pass'} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Result({ passes }: { passes: boolean }): ReactElement {
  return (
    <td>
      {passes ? (
        <Check className="good" role="img" aria-label="Pass" />
      ) : (
        <X className="bad" role="img" aria-label="Fail" />
      )}
    </td>
  );
}

function verdictWords(
  { judge, outcome: { lead, scoreA, scoreB, failedA, failedB }, basis }: PairView['comparisons'][number],
  names: Names,
): string {
  const [winner, loser] = lead > 0 ? names : [names[1], names[0]];
  if (failedA && failedB) {
    if (lead === 0) return 'Both pages have a fault, so it is a tie.';
    const why = basis.kind === 'rubric' ? 'passes fewer checks' : 'is the worse';
    return `Both pages have a fault, but ${loser} ${why}, so ${winner} wins.`;
  }
  if (failedA || failedB || basis.kind === 'gates')
    return `${loser} has a fault, so ${winner} wins${basis.kind === 'rubric' ? ', whatever their scores' : ''}.`;
  if (basis.kind === 'vote') return lead === 0 ? 'You called it a tie.' : `You chose ${winner}.`;
  const by = `the ${roleLabel(judge)} judge`;
  if (basis.kind === 'pairwise') {
    return lead === 0
      ? `A tie: ${by} did not prefer one page in both orders.`
      : `${winner} wins in both orders, by ${by}. ${basis.aFirst.reason}`;
  }
  // Release 0.1.0 could set a hand score against the judge's.
  const byHand = [basis.a, basis.b].filter((ref) => ref.by === 'human').length;
  const source = [`by ${by}`, `by your score of one page and ${by}’s of the other`, 'by your scores'][byHand];
  if (lead === 0) return `A tie, ${source}.`;
  const gap = Math.abs((scoreA ?? 0) - (scoreB ?? 0));

  return `${winner} passes ${counted(gap, 'more design check')}, ${source}.`;
}
