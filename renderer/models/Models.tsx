import { type ReactElement, useState } from 'react';
import { BUILTIN, type Config, PERSON, TASTE } from '../../contract/config.ts';
import type { Checkup, ModelsView, ProviderView } from '../../contract/ipc/models.ts';
import { PRESETS, type Preset } from '../../contract/presets.ts';
import { choicesOf, PROVIDERS, withoutAgent } from '../../contract/providers.ts';
import type { RoleName } from '../../contract/roles.ts';
import { ROLE_LABELS } from '../../contract/spending-words.ts';
import { act } from '../data/act.ts';
import { useQuery } from '../data/query.ts';
import { Button, CommandButton } from '../ui/Button.tsx';
import { Pending, Spinner } from '../ui/Empty.tsx';
import { Setting } from '../ui/Field.tsx';
import { More } from '../ui/More.tsx';
import { Callout, consentWords, formerGeneratorWords } from './Callout.tsx';
import { EffortSelect } from './EffortSelect.tsx';
import { LocalModels } from './LocalModels.tsx';
import { OwnInput } from './OwnInput.tsx';
import { ProviderRow } from './ProviderRow.tsx';
import { CheckupNote, KIND_NAMES, OWN_GROUP, RoleRow } from './RoleRow.tsx';

type Choices = Preset['settings'];

const HINTS: Record<RoleName, string> = {
  generator: 'Makes the pages.',
  proposer: 'Thinks up changes to the prompt.',
  judge: 'Scores the pages.',
  content: 'Checks that a page has what its brief asks for.',
};

export function Models(): ReactElement {
  // A provider needs its key before it can list its models, and so before it is saved in a role.
  const [picked, setPicked] = useState('');
  const config = useQuery('overview').data?.config;
  const { data: view, error } = useQuery('models.view', undefined, { on: ['settings-changed', 'promoted'] });
  if (!config || !view) return <Pending error={error} />;
  const inUse = [...choicesOf(config), picked].map((choice) => withoutAgent(choice).split(':')[0]);
  const { used = [], others = [] } = Object.groupBy(view.providers, ({ name }) =>
    inUse.includes(name) ? 'used' : 'others',
  );
  return (
    <>
      <header>
        <h2>Models</h2>
        <p className="muted">
          One AI provider is enough to go beyond the demo. Pick it under Generator and Proposer, and leave the
          free judge as it is. A box then asks for your API key, a password that lets programs use your
          account. Create one on the provider’s website for developers. Its use is usually billed apart from a
          chat subscription, and you see the likely cost before every run.
        </p>
      </header>
      <Roles config={config} view={view} used={used} onPick={setPicked} />

      <LocalModels roles={config.roles} />
      <More summary="Other providers">
        {Object.entries({ ...KIND_NAMES, own: OWN_GROUP }).map(([kind, title]) => (
          <Providers
            key={kind}
            title={title}
            providers={others.filter(({ name }) => PROVIDERS[name].kind === kind)}
            isInUse={false}
          />
        ))}
      </More>
      <p className="muted small models-footnote">
        Keys, addresses, commands and programs are your own settings. They are never saved in a workspace.
      </p>
    </>
  );
}

function Providers({
  title,
  providers,
  isInUse,
}: {
  title: string;
  providers: ProviderView[];
  isInUse: boolean;
}): ReactElement | null {
  if (providers.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      {providers.map((provider) => (
        <ProviderRow key={provider.name} view={provider} isInUse={isInUse} />
      ))}
    </section>
  );
}

function Roles({
  config,
  view,
  used,
  onPick,
}: {
  config: Config;
  view: ModelsView;
  used: ProviderView[];
  onPick(provider: string): void;
}): ReactElement {
  const { roles, secondJudge, allowSameFamily, check } = config;
  const present: Choices = { roles, secondJudge, allowSameFamily };
  const signature = signatureOf(present) + (check ?? '');
  const [tested, setTested] = useState<{ signature: string; checkups: Checkup[] | null }>();
  const isTesting = tested?.checkups === null;
  const checkupOf = (subject: Checkup['subject']): Checkup | undefined =>
    tested?.signature === signature
      ? tested.checkups?.find((checkup) => checkup.subject === subject)
      : undefined;

  const choose = (changes: Partial<Choices>): Promise<unknown> =>
    act('models.choose', { ...present, ...changes });
  const test = async (): Promise<void> => {
    setTested({ signature, checkups: null });
    setTested({ signature, checkups: (await act('models.test'))?.value ?? [] });
  };

  const roleRow = (role: RoleName): ReactElement => (
    <RoleRow
      key={role}
      label={ROLE_LABELS[role]}
      hint={HINTS[role]}
      choice={roles[role]}
      plain={{
        [BUILTIN]: role === 'generator' || role === 'proposer' ? 'Demo' : 'Built-in',
        ...(role === 'judge' && { [TASTE]: 'My taste' }),
      }}
      needsSight={role === 'judge'}
      given={role === 'generator' ? view.given : undefined}
      effort={<EffortSelect label={ROLE_LABELS[role]} seat={role} config={config} />}
      checkup={checkupOf(role)}
      providers={used}
      onPick={onPick}
      onChoose={(choice) => choose({ roles: { ...roles, [role]: choice } })}
    />
  );
  const hasExtras = Boolean(check || secondJudge || allowSameFamily || roles.content !== BUILTIN);
  const presets: Preset[] = Object.values(PRESETS);
  const active = presets.find(({ settings }) => signatureOf(settings) === signatureOf(present));
  return (
    <>
      <div className="callouts" aria-live="polite">
        {active?.weakness && <Callout>{active.weakness}</Callout>}
        {view.objection && <Callout>{view.objection}</Callout>}
        {view.unagreed.length > 0 && (
          <Callout
            action={<Button onClick={() => act('models.agree', { providers: view.unagreed })}>Agree</Button>}
          >
            {consentWords(view.unagreed)}
          </Callout>
        )}
        {view.formerGenerator && (
          <Callout
            action={
              <Button onClick={() => act('models.freshLine')}>Start again from the original prompt</Button>
            }
          >
            {formerGeneratorWords(view.formerGenerator)}
          </Callout>
        )}
      </div>
      <section>
        {(['generator', 'proposer', 'judge'] as const).map(roleRow)}
        <More summary="More roles and options" startsOpen={hasExtras}>
          {roleRow('content')}
          <RoleRow
            label="Second judge"
            hint="Checks, in a holdout, that a gain is not just to the first judge’s taste."
            choice={secondJudge ?? ''}
            plain={{ '': 'None', [PERSON]: 'I vote blind', [BUILTIN]: 'Built-in' }}
            needsSight
            effort={<EffortSelect label="Second judge" seat="secondJudge" config={config} />}
            checkup={checkupOf('secondJudge')}
            providers={used}
            onPick={onPick}
            onChoose={(choice) => choose({ secondJudge: choice || null })}
          />
          <div className="role-row">
            <div>
              <strong>Your own check</strong>
              <p className="muted">A command of yours that scores a page, and prints JSON.</p>
            </div>
            <OwnInput kind="check" text={check ? (view.given[check] ?? null) : ''} />
            {check && view.given[check] === null && (
              <Button onClick={() => act('own.set', { kind: 'check', text: '' })}>Do without it</Button>
            )}
            <CheckupNote note={checkupOf('check')} />
          </div>
          <Setting label="Arena agent" hint="You name its model when you grow a build.">
            <EffortSelect label="Arena agent" seat="agent" config={config} />
          </Setting>
          <Setting
            label="Let the judge and the proposer come from one maker"
            hint="A model favours its own taste, so every result is then marked."
          >
            <input
              type="checkbox"
              checked={allowSameFamily}
              onChange={(event) => choose({ allowSameFamily: event.target.checked })}
            />
          </Setting>
        </More>
        <div className="role-test row">
          <CommandButton label="Test the roles" keys="Mod+T" disabled={isTesting} run={test}>
            Test the roles
          </CommandButton>
          {isTesting && <Spinner />}
          <span className="muted">Checks that each AI answers. A paid one bills you for that.</span>
        </div>
      </section>
      <Providers title="Keys and logins" providers={used} isInUse />
      <section>
        <h3>Or set every role at once</h3>
        <div className="presets">
          {presets.map((preset) => (
            <button
              key={preset.name}
              type="button"
              aria-pressed={preset === active}
              onClick={() => choose(preset.settings)}
            >
              <strong>{preset.name}</strong>
              <span className="muted small">{preset.summary}</span>
            </button>
          ))}
        </div>
      </section>
    </>
  );
}

function signatureOf({
  roles: { generator, proposer, judge, content },
  secondJudge,
  allowSameFamily,
}: Choices): string {
  return JSON.stringify([generator, proposer, judge, content, secondJudge, allowSameFamily]);
}
