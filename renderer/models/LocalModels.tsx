import { Download as DownloadIcon, RefreshCw } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { BUILTIN, type Config } from '../../contract/config.ts';
import {
  abilitiesOf,
  type Download,
  type DownloadProgress,
  gigabytes,
  HOW_TO_GET_A_SERVER,
  type LocalModel,
  localRoles,
} from '../../contract/local-models.ts';
import { PROVIDERS, parseChoice } from '../../contract/providers.ts';
import { listed } from '../../contract/words.ts';
import { act } from '../data/act.ts';
import { call } from '../data/api.ts';
import { refresh, useQuery } from '../data/query.ts';
import { Badge } from '../ui/Badge.tsx';
import { Button } from '../ui/Button.tsx';
import { Spinner } from '../ui/Empty.tsx';
import { toast } from '../ui/Toasts.tsx';
import { Callout } from './Callout.tsx';

const PROGRESS_EVERY_MS = 300;

/** The models that are running on the user's own computer, each one press away from all the roles. */
export function LocalModels({ roles }: Pick<Config, 'roles'>): ReactElement {
  const { data: view, error } = useQuery('local.view', undefined, { on: ['settings-changed'] });
  const progress = useDownloadProgress();
  const models = view?.servers.flatMap((server) => server.models ?? []) ?? [];
  const running = view?.servers.filter((server) => server.models ?? server.problem) ?? [];
  const names = listed(running.map(({ provider }) => PROVIDERS[provider].label));
  return (
    <section aria-label="On this computer">
      <div className="row local-heading">
        <h3 className="grow">On this computer</h3>
        <Button look="quiet" icon={RefreshCw} onClick={() => refresh()}>
          Look again
        </Button>
      </div>
      <p className="muted local-summary">
        {!view && (error ?? <Spinner />)}
        {view &&
          running.length === 0 &&
          `Optional: an AI on your own computer costs nothing to run. No model server is running. ${HOW_TO_GET_A_SERVER}`}
        {running.length > 0 &&
          `Found ${names}${models.length > 0 ? '' : ', with no models yet'}. A local model costs nothing to run.`}
      </p>
      {running.map(({ provider, problem }) => problem && <Callout key={provider}>{problem}</Callout>)}
      {models.map((model) => (
        <ModelRow key={model.choice} model={model} models={models} roles={roles} />
      ))}
      {view?.downloads.map((download) => (
        <DownloadRow
          key={download.model}
          download={download}
          memory={view.memoryGigabytes}
          progress={progress}
        />
      ))}
    </section>
  );
}

function ModelRow({
  model,
  models,
  roles,
}: { model: LocalModel; models: LocalModel[] } & Pick<Config, 'roles'>): ReactElement {
  const { choice } = model;
  const { provider, model: name } = parseChoice(choice);
  const { judge } = localRoles(choice, models);
  const use = async (): Promise<void> => {
    if (!(await act('local.use', { choice }))) return;
    const judging =
      judge === BUILTIN ? 'The built-in judge scores them' : `${parseChoice(judge).model} judges`;
    toast(`${name} now makes the pages and proposes the rules. ${judging}. Press Run to begin.`);
  };
  const isSetUp = roles.generator === choice && roles.proposer === choice && roles.judge === judge;
  return (
    <div className="local-row row">
      <div className="grow">
        <strong>{name}</strong> {Object.values(roles).includes(choice) && <Badge tone="good">In use</Badge>}
        <p className="muted small">{[PROVIDERS[provider].label, ...abilitiesOf(model)].join(' · ')}</p>
      </div>
      <Button aria-label={`Use this model: ${name}`} disabled={isSetUp} onClick={use}>
        Use this model
      </Button>
    </div>
  );
}

/** Asked for while the screen shows, since a download outlasts the screen that began it. */
function useDownloadProgress(): DownloadProgress | null {
  const [progress, setProgress] = useState<DownloadProgress | null>(null);
  useEffect(() => {
    const timer = setInterval(() => call('local.progress').then(setProgress, () => {}), PROGRESS_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return progress;
}

interface DownloadProps {
  download: Download;
  memory: number;
  progress: DownloadProgress | null;
}

function DownloadRow({ download, memory, progress }: DownloadProps): ReactElement {
  const { model, gigabytes: size, purpose } = download;
  const isMine = progress?.model === model;
  const start = async (): Promise<void> => {
    if ((await act('local.download', { model }))?.value) toast(`${model} is ready.`);
  };
  return (
    <div className="local-row row">
      <div className="grow">
        <strong>{model}</strong> <Badge>Not downloaded</Badge>
        <p className="muted small">
          {purpose} {size !== null && `It is about ${size} GB, and suits your ${memory} GB of memory.`}
        </p>
      </div>
      {isMine ? (
        <>
          <span className="muted small">
            {progress.totalBytes > 0
              ? `${gigabytes(progress.receivedBytes)} of ${gigabytes(progress.totalBytes)}`
              : 'Starting…'}
          </span>
          <progress
            aria-label={`Downloading ${model}`}
            value={progress.totalBytes > 0 ? progress.receivedBytes / progress.totalBytes : undefined}
          />
          <Button onClick={() => act('local.cancelDownload')}>Cancel</Button>
        </>
      ) : (
        <Button
          icon={DownloadIcon}
          aria-label={`Download ${model}`}
          disabled={Boolean(progress)}
          onClick={start}
        >
          Download
        </Button>
      )}
    </div>
  );
}
