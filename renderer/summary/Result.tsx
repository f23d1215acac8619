import { type ReactElement, useState } from 'react';
import { coverOf } from '../../contract/capture.ts';
import type { RunResult } from '../../contract/result.ts';
import {
  certaintyWords,
  costWords,
  NEXT_STEP_WORDS,
  type NextStep,
  nextSteps,
  pageCaptions,
  resultHeadline,
  scoreSentence,
} from '../../contract/result-words.ts';
import type { PageView } from '../../contract/views.ts';
import { changeWords, pageScoreWords } from '../../contract/words.ts';
import { runCommand } from '../data/commands.ts';
import {
  navigate,
  showLeading,
  showMutation,
  showPage,
  showProof,
  showSettings,
} from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { MOVES_SAMENESS } from '../evolution/Sameness.tsx';
import { requestProof } from '../models/RunDialog.tsx';
import { BlindCheckStep, useBlindCheck } from '../taste/BlindCheckStep.tsx';
import { Button, Link } from '../ui/Button.tsx';
import { More } from '../ui/More.tsx';
import { Thumbnail } from '../ui/Thumbnail.tsx';

const TAKE_STEP: Record<NextStep, () => void> = {
  continue: () => runCommand('run.start'),
  prove: () => void requestProof(),
  export: () => runCommand('genome.export'),
  models: () => showSettings('Models'),
  holdout: () => showProof('Holdout'),
  run: () => runCommand('run.start'),
  pin: () => navigate({ screen: 'annotate' }),
};

/** What the last run came to. */
export function Result({ result }: { result: RunResult }): ReactElement {
  const warnings = useQuery('sameness.line', undefined, { on: MOVES_SAMENESS }).data?.warnings ?? [];
  const check = useBlindCheck();
  const certainty = certaintyWords(result).map((words) => <p key={words}>{words}</p>);
  const isChecked = !check || check.state === 'done';
  return (
    <div className="summary">
      <header>
        <h2>{resultHeadline(result)}</h2>
        <p className="muted">
          {scoreSentence(result)} <Link onClick={() => showSettings('Design checks')}>See the checks</Link>
        </p>
        {warnings.map((warning) => (
          <p key={warning} className="bad">
            {warning}
          </p>
        ))}
      </header>
      <div className="summary-columns">
        <div className="summary-column">
          <Pages result={result} />
          <section className="card stack">
            <h3>How sure is this?</h3>
            {check?.state === 'done' ? (
              <>
                <p>
                  <strong>Your blind check is done.</strong> {check.words}
                </p>
                <More summary="The run’s own test">{certainty}</More>
              </>
            ) : (
              certainty
            )}
          </section>
        </div>
        <div className="summary-column">
          <section className="card stack next-steps">
            <h3>What to do next</h3>
            <BlindCheckStep />
            {nextSteps(result).map((step, index) => (
              <div key={step} className="row">
                <Button look={index === 0 && isChecked ? 'primary' : 'plain'} onClick={TAKE_STEP[step]}>
                  {NEXT_STEP_WORDS[step][0]}
                </Button>
                <p className="muted small grow">{NEXT_STEP_WORDS[step][1]}</p>
              </div>
            ))}
          </section>
          <Changes title="What changed in the prompt" changes={result.kept} />
          <Changes title="Promising but unconfirmed, so not added" changes={result.unconfirmed} />
          <p className="row">
            {result.leading && <Link onClick={showLeading}>See the promising changes</Link>}
            <Link onClick={() => showMutation(null)}>See every change that was tried</Link>
          </p>
          <section>
            <h3>What it cost</h3>
            <p className="muted">{costWords(result)}</p>
          </section>
        </div>
      </div>
    </div>
  );
}

function Pages({ result }: { result: RunResult }): ReactElement | null {
  const { briefs } = result;
  const [chosenId, setChosenId] = useState<string>();
  const brief = briefs.find(({ id }) => id === chosenId) ?? briefs.find(({ after }) => after) ?? briefs[0];
  if (!brief) return null;
  const [before, after] = pageCaptions(result);
  return (
    <section className="stack" aria-label="Before and after">
      <div className="summary-pair">
        <Page name={before} page={brief.before} />
        {brief.after && <Page name={after} page={brief.after} />}
      </div>
      <div className="row summary-briefs">
        {briefs.map(({ id, text, before, after }) => (
          <button
            key={id}
            type="button"
            title={text}
            aria-pressed={id === brief.id}
            onClick={() => setChosenId(id)}
          >
            <Thumbnail hash={coverOf((after ?? before).shots)} alt={id} width={240} missing={id} />
          </button>
        ))}
        <span className="muted small">Pick another sample page</span>
      </div>
    </section>
  );
}

function Page({ name, page }: { name: string; page: PageView }): ReactElement {
  const score = pageScoreWords(page);
  return (
    <button
      type="button"
      className="stack"
      title="See the whole page, and comment on it"
      onClick={() => showPage(page.id)}
    >
      <span>
        <strong>{name}</strong> <span className="muted">{score && `· this page ${score}`}</span>
      </span>
      <Thumbnail hash={coverOf(page.shots)} alt="" missing="No picture" />
    </button>
  );
}

function Changes({ title, changes }: { title: string; changes: RunResult['kept'] }): ReactElement | null {
  if (changes.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <ul className="summary-changes">
        {changes.map((change) => (
          <li key={change.id}>
            <button type="button" title="See what it does" onClick={() => showMutation(change.id)}>
              {changeWords(change)}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
