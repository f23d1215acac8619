import { type ReactElement, useEffect, useState } from 'react';
import { describeError } from '../../contract/errors.ts';
import { usesModels } from '../../contract/providers.ts';
import type { Estimate, RunPreview } from '../../contract/spending.ts';
import {
  describeBasis,
  describeCaps,
  describeSuggestion,
  dollars,
  ROLE_LABELS,
  span,
  timeSpan,
} from '../../contract/spending-words.ts';
import { counted } from '../../contract/words.ts';
import { act } from '../data/act.ts';
import { call } from '../data/api.ts';
import { navigate, showSettings } from '../data/navigation.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Spinner } from '../ui/Empty.tsx';
import { Tick } from '../ui/Field.tsx';
import { closeModal, openModal } from '../ui/Modal.tsx';
import { More } from '../ui/More.tsx';
import { Callout, consentWords, formerGeneratorWords } from './Callout.tsx';
import { MoneyCells, MoneyHeads } from './Spend.tsx';

/** So many iterations, or a confirm of the leading candidate. */
type Request = { iterations: number; proves?: true };

export function requestRun(iterations: number): Promise<void> {
  return request({ iterations });
}

export function requestProof(): Promise<void> {
  return request({ iterations: 0, proves: true });
}

/** Built-in roles start at once. A run on models first shows what it should take, and waits for the user's word. */
async function request(asked: Request): Promise<void> {
  // Starting would fail the same way, and says why.
  const { config, carriedFlags = null } = (await call('overview').catch(() => null)) ?? {};
  if (config && (usesModels(config) || carriedFlags))
    openModal(<RunDialog asked={asked} carriedFlags={carriedFlags} />);
  else await startRun(asked);
}

function startRun({ iterations, proves }: Request, keepsFlags = true): Promise<unknown> {
  navigate({ compare: { kind: 'live' } });
  return proves ? act('run.prove', { keepsFlags }) : act('run.start', { iterations, keepsFlags });
}

function RunDialog({ asked, carriedFlags }: { asked: Request; carriedFlags: string | null }): ReactElement {
  const { proves } = asked;
  const [iterations, setIterations] = useState(asked.iterations);
  const [preview, setPreview] = useState<RunPreview>();
  const [problem, setProblem] = useState<string>();
  const [wantsFreshLine, setWantsFreshLine] = useState(true);
  const [keepsFlags, setKeepsFlags] = useState(true);
  useEffect(() => {
    let isCurrent = true;
    setPreview(undefined);
    setProblem(undefined);
    call('run.preview', { iterations, proves, keepsFlags }).then(
      (next) => isCurrent && setPreview(next),
      (error) => isCurrent && setProblem(describeError(error)),
    );
    return (): void => {
      isCurrent = false;
    };
  }, [iterations, proves, keepsFlags]);

  const { estimate, unagreed = [] } = preview ?? {};
  // A fresh line has no leading candidate.
  const formerGenerator = !proves && preview?.formerGenerator;
  const suggestion = estimate && !proves && describeSuggestion(estimate);
  const run = async (): Promise<void> => {
    closeModal();
    if (unagreed.length > 0 && !(await act('models.agree', { providers: unagreed }))) return;
    if (formerGenerator && wantsFreshLine && !(await act('models.freshLine'))) return;
    await startRun({ iterations, proves }, keepsFlags);
  };
  const settingsSection = problem && !/\bBudget\b/.test(problem) ? 'Models' : 'Budget';
  const mendSettings = (): void => {
    closeModal();
    showSettings(settingsSection);
  };
  return (
    <Dialog
      title={
        proves
          ? 'Prove the leading candidate'
          : `Try ${counted(estimate?.iterations ?? iterations, 'change')}`
      }
      description={
        proves
          ? 'It meets the current prompt on fresh pages, and replaces it only if it wins clearly.'
          : 'This is an estimate. Any bill comes from your AI provider.'
      }
      alternative={{ label: `${settingsSection}…`, run: mendSettings }}
      submit={{ label: unagreed.length > 0 ? 'Agree and run' : 'Run', disabled: !estimate, run }}
    >
      <div className="run-preview stack" aria-live="polite">
        {estimate ? (
          <EstimateFigures estimate={estimate} />
        ) : problem ? (
          <Callout>{problem}</Callout>
        ) : (
          <p className="row muted">
            <Spinner /> Checking the providers…
          </p>
        )}
        {suggestion && (
          <div className="row">
            <p className="grow">{suggestion}</p>
            <Button onClick={() => setIterations(estimate.suggested ?? iterations)}>
              Make it {estimate.suggested}
            </Button>
          </div>
        )}
        {estimate?.warnings.map((warning) => (
          <Callout key={warning}>{warning}</Callout>
        ))}
        {carriedFlags && (
          <Tick className="callout" checked={keepsFlags} onChange={setKeepsFlags}>
            <strong>Keep the interrupted run’s flags.</strong> {carriedFlags} Untick to use Settings alone.
          </Tick>
        )}
        {unagreed.length > 0 && <Callout>{consentWords(unagreed)}</Callout>}
        {formerGenerator && (
          <Tick className="callout" checked={wantsFreshLine} onChange={setWantsFreshLine}>
            <strong>Start again from the original prompt.</strong> {formerGeneratorWords(formerGenerator)}
          </Tick>
        )}
      </div>
    </Dialog>
  );
}

function EstimateFigures({ estimate }: { estimate: Estimate }): ReactElement {
  const { generations, minutes, billedUsd, unpriced, roles, caps } = estimate;
  const known = billedUsd.high > 0 ? span(billedUsd, dollars) : null;
  return (
    <>
      <dl className="run-figures">
        <div>
          <dt>Pages made</dt>
          <dd>{span(generations)}</dd>
        </div>
        <div>
          <dt>{known && unpriced.length > 0 ? 'Likely bill, where known' : 'Likely bill'}</dt>
          <dd>{known ?? (unpriced.length > 0 ? 'Unknown' : 'Nothing')}</dd>
        </div>
        <div>
          <dt>Time</dt>
          <dd>{timeSpan(minutes)}</dd>
        </div>
      </dl>
      <p>
        {Object.values(caps).every((cap) => cap === null) ? (
          'You have set no cap.'
        ) : (
          <>
            The run pauses before it goes over your cap for one run: <strong>{describeCaps(caps)}</strong>.
          </>
        )}
      </p>
      {roles.length > 0 && (
        <More summary="Cost by model">
          <table className="money-table">
            <thead>
              <tr>
                <th>Role</th>
                <MoneyHeads />
              </tr>
            </thead>
            <tbody>
              {roles.map(({ role, choice, billing, usd }) => (
                <tr key={role}>
                  <th scope="row">
                    {ROLE_LABELS[role]} <span className="muted small">{choice}</span>
                  </th>
                  <MoneyCells billing={billing} amount={usd && span(usd, dollars)} />
                </tr>
              ))}
            </tbody>
          </table>
          <p className="muted small">{describeBasis(estimate)}</p>
        </More>
      )}
    </>
  );
}
