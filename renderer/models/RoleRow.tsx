import { Check, CircleAlert, Info } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useId, useRef, useState } from 'react';
import { describeError } from '../../contract/errors.ts';
import type { Checkup, ModelsView } from '../../contract/ipc/models.ts';
import {
  AGENT,
  PROVIDER_NAMES,
  PROVIDERS,
  type ProviderName,
  withoutAgent,
} from '../../contract/providers.ts';
import { call } from '../data/api.ts';
import { OwnInput } from './OwnInput.tsx';
import { SavedInput } from './SavedInput.tsx';

export const KIND_NAMES = {
  hosted: 'With a key',
  program: 'Through a program that you have installed',
  local: 'On this computer',
};
export const OWN_GROUP = 'Your own pipeline';
const OWN_GENERATORS = ['command', 'endpoint'] as const;

const ICONS = { ok: Check, note: Info, problem: CircleAlert };

interface Props {
  label: string;
  hint: string;
  /** `PROVIDER:MODEL`, or one of `plain`. */
  choice: string;
  /** The choices that name no model, each with its label. */
  plain: Record<string, string>;
  needsSight: boolean;
  /** Only for the generator, which may also be an agent, a command or an endpoint. */
  given?: ModelsView['given'];
  /** Shown beside a model. */
  effort: ReactElement;
  checkup: Checkup | undefined;
  providers: ModelsView['providers'];
  onPick(provider: string): void;
  onChoose(choice: string): Promise<unknown>;
}

export function RoleRow({
  label,
  hint,
  choice,
  plain,
  needsSight,
  given,
  effort,
  checkup,
  providers,
  onPick,
  onChoose,
}: Props): ReactElement {
  const [, saved = '', name = ''] = /^((?:agent:)?[^:]*):?(.*)$/s.exec(choice) ?? [];
  // A provider is not saved until it has a model.
  const [draft, setDraft] = useState<{ provider: string; over: string }>();
  const picked = draft?.over === choice ? draft.provider : null;
  const [offer, setOffer] = useState<{ provider: string; models: string[]; problem?: string }>();
  const asked = useRef<string>(null);
  const listId = useId();
  const provider = picked ?? saved;
  const own = given && OWN_GENERATORS.find((kind) => kind === provider);
  const offered = offer?.provider === provider ? offer : undefined;

  const pick = (value: string): void => {
    const isPlain = value in plain;
    onPick(value);
    setDraft(isPlain || value === saved ? undefined : { provider: value, over: choice });
    if (isPlain) void onChoose(value);
    else if (!OWN_GENERATORS.some((kind) => kind === value)) void askForModels(value);
  };
  const askForModels = async (whose: string): Promise<void> => {
    if (asked.current === whose) return;
    asked.current = whose;
    const answer = await call('models.list', { provider: withoutAgent(whose) as ProviderName }).then(
      (models) => ({ models }),
      (error) => ({ models: [], problem: describeError(error) }),
    );
    if (asked.current !== whose) return;
    if ('problem' in answer) asked.current = null;
    setOffer({ provider: whose, ...answer });
  };

  const key = providers.find(({ name }) => name === withoutAgent(provider))?.key;
  const askAgain = useEffectEvent(() => offered?.problem && askForModels(provider));
  useEffect(() => void (key && askAgain()), [key]);

  const note: Omit<Checkup, 'subject'> | undefined =
    picked === null
      ? checkup
      : {
          status: 'note',
          detail:
            offered?.problem ?? `${own ? 'Type it' : 'Type or pick a model'}. Until then nothing changes.`,
        };
  return (
    <div className="role-row">
      <div>
        <strong>{label}</strong>
        <p className="muted">{hint}</p>
      </div>
      <select
        className="field"
        aria-label={`${label} provider`}
        value={provider}
        onChange={(event) => pick(event.target.value)}
      >
        {Object.entries(plain).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
        {!(provider in plain || withoutAgent(provider) in PROVIDERS) && (
          <option value={provider}>{provider} (unknown)</option>
        )}
        {Object.entries(KIND_NAMES).map(([kind, words]) => (
          <optgroup key={kind} label={words}>
            {PROVIDER_NAMES.filter((each) => PROVIDERS[each].kind === kind).map((each) => (
              <option key={each} value={each} disabled={needsSight && !PROVIDERS[each].seesImages}>
                {PROVIDERS[each].label}
              </option>
            ))}
          </optgroup>
        ))}
        {given && (
          <>
            <optgroup label="Agents, which find the prompt as a skill">
              {PROVIDER_NAMES.map((each) => (
                <option key={each} value={AGENT + each}>
                  Agent: {PROVIDERS[each].label}
                </option>
              ))}
            </optgroup>
            <optgroup label={OWN_GROUP}>
              {OWN_GENERATORS.map((each) => (
                <option key={each} value={each}>
                  {PROVIDERS[each].label}
                </option>
              ))}
            </optgroup>
          </>
        )}
      </select>
      {own && (
        <OwnInput
          key={own}
          kind={own}
          text={picked === null ? (given[choice] ?? null) : ''}
          onSaved={() => setDraft(undefined)}
        />
      )}
      {!(provider in plain) && !own && (
        <>
          <SavedInput
            aria-label={`${label} model`}
            placeholder={picked === null && name === '' ? 'Its usual model' : 'Model'}
            list={listId}
            value={picked === null ? name : ''}
            onFocus={() => askForModels(provider)}
            onSave={async (model) => model && (await onChoose(`${provider}:${model}`)) && setDraft(undefined)}
          />
          <datalist id={listId}>
            {offered?.models.map((model) => (
              <option key={model} value={model} />
            ))}
          </datalist>
          {effort}
        </>
      )}
      <CheckupNote note={note} />
    </div>
  );
}

export function CheckupNote({ note }: { note: Omit<Checkup, 'subject'> | undefined }): ReactElement | null {
  if (!note) return null;
  const Icon = ICONS[note.status];
  return (
    <p className="role-note small" data-status={note.status}>
      <Icon aria-hidden />
      {note.detail}
    </p>
  );
}
