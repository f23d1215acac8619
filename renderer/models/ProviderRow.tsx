import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ProviderSettings, ProviderView } from '../../contract/ipc/models.ts';
import { PROVIDERS, TIMEOUT_SECONDS } from '../../contract/providers.ts';
import { act } from '../data/act.ts';
import { Badge } from '../ui/Badge.tsx';
import { Button } from '../ui/Button.tsx';
import { Field } from '../ui/Field.tsx';
import { SavedInput, SavedNumber } from './SavedInput.tsx';

export function ProviderRow({ view, isInUse }: { view: ProviderView; isInUse: boolean }): ReactElement {
  const { name: provider, own, url, file } = view;
  const facts = PROVIDERS[provider];
  const { program: _program, passEnv: _passEnv, ...settings } = own;
  const save = (changes: ProviderSettings): Promise<unknown> =>
    act('provider.set', { provider, settings: { ...settings, ...changes } });
  const lack = lackOf(view);
  return (
    <details className="provider" open={isInUse}>
      <summary className="row">
        <ChevronRight aria-hidden />
        <strong>{facts.label}</strong>
        {isInUse && lack && <Badge tone="bad">Needs attention</Badge>}
        <span className="grow truncate">{lack ?? file ?? (view.key ? keyWords(view) : url)}</span>
      </summary>
      <div className="provider-fields">
        {facts.kind === 'program' && (
          <div className="labelled" data-whole>
            <span>Program</span>
            <div className="row">
              <span className="grow truncate muted">{own.program ?? file ?? 'Not found on your PATH.'}</span>
              {own.program && (
                <Button onClick={() => act('provider.forgetProgram', { provider })}>Use the PATH</Button>
              )}
              <Button onClick={() => act('provider.pickProgram', { provider })}>Choose file…</Button>
            </div>
          </div>
        )}
        {provider === 'endpoint' && <KeyField view={view} />}
        {provider !== 'pi' && facts.kind !== 'own' && (
          <>
            <KeyField view={view} />
            <Field label="Address" hint="Rarely needed. Changing it forgets the saved key.">
              <SavedInput
                value={own.url ?? ''}
                placeholder={url ?? (facts.kind === 'program' ? 'Its own' : 'https://example.com/v1')}
                onSave={(text) => save({ url: text || undefined })}
              />
            </Field>
          </>
        )}
        <Field label="Calls at once">
          <SavedNumber
            value={own.concurrency}
            placeholder={String(facts.concurrency)}
            onSave={(concurrency) => save({ concurrency: concurrency ?? undefined })}
          />
        </Field>
        <Field label="Seconds for one call">
          <SavedNumber
            value={own.timeoutSeconds}
            placeholder={String(TIMEOUT_SECONDS[facts.kind])}
            onSave={(seconds) => save({ timeoutSeconds: seconds ?? undefined })}
          />
        </Field>
      </div>
    </details>
  );
}

/** It is emptied as soon as it is saved: the window is never told a key. */
function KeyField({ view }: { view: ProviderView }): ReactElement {
  const { name: provider, key } = view;
  const { kind, needsKey, label } = PROVIDERS[provider];
  const unset = needsKey
    ? `Create an API key in your ${label} account. It is kept in this computer’s keychain.`
    : kind === 'program'
      ? 'Without one, its own login is used.'
      : 'Only if the server asks for one.';
  return (
    <div className="labelled">
      <span>Key</span>
      <div className="row">
        <SavedInput
          type="password"
          aria-label={`${label} key`}
          value=""
          placeholder={key ? 'Paste another' : 'Paste a key'}
          onSave={(typed) => act('provider.setKey', { provider, key: typed })}
        />
        {(key === 'keychain' || key === 'memory') && (
          <Button onClick={() => act('provider.setKey', { provider, key: null })}>Forget</Button>
        )}
      </div>
      <span className="muted small">{key ? `${keyWords(view)}.` : unset}</span>
    </div>
  );
}

function keyWords({ name, key }: ProviderView): string {
  if (key === 'environment') return `Key from ${PROVIDERS[name].keyVariable}`;
  return key === 'keychain'
    ? 'Key in the system’s keychain'
    : 'Key held until you quit, as there is no keychain';
}

function lackOf({ name, key, url, file }: ProviderView): string | null {
  const { kind, needsKey } = PROVIDERS[name];
  if (kind === 'program' && !file) return 'Not installed';
  if (kind !== 'program' && kind !== 'own' && !url) return 'No address';
  return needsKey && !key ? 'No key' : null;
}
