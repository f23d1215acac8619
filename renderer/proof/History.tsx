import { type ReactElement, type ReactNode, useState } from 'react';
import type { ProofView } from '../../contract/proof.ts';
import { counted, generatorLabel, roleLabel } from '../../contract/words.ts';
import { useCommands } from '../data/commands.ts';
import { showTrial } from '../data/navigation.ts';
import { Badge, SameFamilyBadge } from '../ui/Badge.tsx';
import { Link } from '../ui/Button.tsx';
import { Select } from '../ui/Select.tsx';
import { Unfinished } from './Unfinished.tsx';

interface Props<View extends ProofView<object>> {
  /** Newest first. */
  views: View[];
  empty: ReactNode;
  children(view: View, report: NonNullable<View['report']>): ReactNode;
}

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The proof under way, if any, then the latest report or an earlier one, with what it was made from. */
export function History<View extends ProofView<object>>({
  views,
  empty,
  children,
}: Props<View>): ReactElement {
  const finished = views.filter(({ report }) => report !== null);
  // A choice lapses when a newer report arrives.
  const [choice, setChoice] = useState({ runId: 0, among: 0 });
  const view =
    finished.find(({ runId }) => runId === choice.runId && finished.length === choice.among) ?? finished[0];
  const unfinished = views.find(({ status }) => status !== 'finished');
  const seePages = (): void => void (view?.trialId && showTrial(view.trialId));
  useCommands([{ label: 'See the pages', keys: 'V', disabled: !view, run: seePages }]);
  return (
    <>
      {unfinished && <Unfinished view={unfinished} />}
      {!view && !unfinished && empty}

      {view?.report && (
        <div key={view.runId} className="proof-report">
          {children(view, view.report)}
          <footer className="proof-source row small muted">
            {finished.length > 1 ? (
              <Select
                aria-label="Report"
                options={finished.map(({ runId, startedAt }) => [
                  runId,
                  `Run ${runId} · ${DATE.format(startedAt)}`,
                ])}
                value={view.runId}
                onChange={(runId) => setChoice({ runId, among: finished.length })}
              />
            ) : (
              <span>{DATE.format(view.startedAt)} ·</span>
            )}
            <span
              className="grow truncate"
              title={view.genome ? `Prompt ${view.genome}, seed ${view.seed}` : `Seed ${view.seed}`}
            >
              {counted(view.pagesMade, 'page')} from the {generatorLabel(view.generator)} generator, scored by
              the {roleLabel(view.judge)} judge
            </span>
            {view.sameFamily && <SameFamilyBadge />}
            {view.genome !== null && !view.isIncumbent && <Badge>Of an earlier prompt</Badge>}
            <Link title="V" onClick={seePages}>
              See the pages
            </Link>
          </footer>
        </div>
      )}
    </>
  );
}
