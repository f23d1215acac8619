import { FileText, Folder } from 'lucide-react';
import { type ReactElement, useDeferredValue } from 'react';
import type { Rule } from '../../contract/genome.ts';
import type { PickedSkill } from '../../contract/ipc/desktop.ts';
import { LANDING } from '../../contract/kind.ts';
import { counted } from '../../contract/words.ts';
import { act } from '../data/act.ts';
import { useDraft } from '../data/drafts.ts';
import { useQuery } from '../data/query.ts';
import { Callout } from '../models/Callout.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Field } from '../ui/Field.tsx';
import { closeModal } from '../ui/Modal.tsx';
import { LockRule, Outlined } from '../ui/Outlined.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Select } from '../ui/Select.tsx';

const SOURCES = { neutral: 'A plain starter prompt', own: 'My own prompt', skill: 'An agent skill' };

export function NewWorkspace({ from = 'neutral' }: { from?: keyof typeof SOURCES }): ReactElement {
  const draft = useDraft('new workspace', {
    kind: LANDING,
    source: from,
    text: '',
    skill: null as PickedSkill | null,
    // By text, since a rule's id shifts while the prompt is being edited.
    locked: [] as string[],
    lockedInSkill: [] as string[],
  });
  const { kind, source, text, skill } = draft.value;
  const kinds = useQuery('workspace.kinds', undefined, { on: [] }).data ?? [];
  const previewed = useDeferredValue(text);
  const isSkill = source === 'skill';
  const ticket = isSkill && skill ? { ticket: skill.ticket } : null;
  const subject = source === 'own' && previewed.trim() ? { text: previewed } : ticket;
  const answer = useQuery('prompt.preview', subject, { on: [], keep: !isSkill });
  const preview = subject && answer.data;

  const lockedKeys = new Set(isSkill ? draft.value.lockedInSkill : draft.value.locked);
  const keyOf = (rule: Omit<Rule, 'locked'>): string => (isSkill ? rule.id : rule.text);
  const parts = (preview?.blocks ?? []).map((block) => {
    if (!('ruleId' in block)) return block.text;
    const rule = { id: block.ruleId, text: block.text };
    return { ...rule, locked: lockedKeys.has(keyOf(rule)) };
  });
  const rules = parts.filter((part) => typeof part !== 'string');
  const lock = (ids: string[], locked: boolean): void => {
    const keys = new Set(rules.filter(({ id }) => ids.includes(id)).map(keyOf));
    const now = [...(locked ? lockedKeys.union(keys) : lockedKeys.difference(keys))];
    draft.change(isSkill ? { lockedInSkill: now } : { locked: now });
  };

  const create = async (): Promise<void> => {
    const locked = rules.filter((rule) => rule.locked).map(({ id }) => id);
    const made = await act('workspace.create', {
      kind,
      baseline: source === 'own' ? { text } : ticket,
      locked,
    });
    if (!made?.value) return;
    if (source === 'own') draft.discard();
    else
      draft.change({ kind: LANDING, ...(isSkill && { source: 'neutral', skill: null, lockedInSkill: [] }) });
    closeModal();
  };
  const pickFile = async (): Promise<void> =>
    draft.change({ text: (await act('prompt.pick'))?.value ?? text });
  const pickSkill = async (isZip: boolean): Promise<void> => {
    const picked = (await act('skill.pick', { isZip }))?.value;
    if (picked) draft.change({ skill: picked, lockedInSkill: [] });
  };

  return (
    <Dialog
      title="New workspace"
      description="A workspace is a folder that holds one prompt and all its tests. Nothing is tested until you ask."
      wide={source !== 'neutral'}
      draft={draft}
      submit={{ label: 'Create it in a folder…', disabled: source !== 'neutral' && !preview, run: create }}
    >
      <Field label="What the prompt makes">
        <Select
          options={kinds.map(({ name, words }) => [name, words.many])}
          value={kind}
          onChange={(kind) => draft.change({ kind })}
        />
      </Field>
      {kind !== LANDING ? (
        <Callout>The demo makes only landing pages, so choose an AI in Settings before you run.</Callout>
      ) : (
        source !== 'neutral' && (
          <Callout>
            Testing your own rules takes a real AI, as the demo ignores rules that it does not know. Create
            the workspace first, then choose one in Settings.
          </Callout>
        )
      )}
      <div className="row">
        <Segmented
          label="Start from"
          options={SOURCES}
          value={source}
          onChange={(source) => draft.change({ source })}
        />
        {source === 'own' && (
          <Button icon={FileText} onClick={pickFile}>
            Choose a file…
          </Button>
        )}
        {isSkill && (
          <>
            <Button icon={Folder} onClick={() => pickSkill(false)}>
              Open its folder…
            </Button>
            <Button icon={FileText} onClick={() => pickSkill(true)}>
              Open its zip…
            </Button>
            <strong className="truncate">{skill?.name}</strong>
          </>
        )}
      </div>
      {source !== 'neutral' && (
        <div className="prompt-preview" data-alone={isSkill || undefined}>
          {!isSkill && (
            <textarea
              className="field"
              aria-label="Your prompt"
              placeholder="Paste your prompt here."
              {...draft.bind('text')}
            />
          )}
          <section className="stack" aria-label="Its rules">
            <p className={subject && answer.error ? 'bad' : 'muted'}>
              {(subject && answer.error) ??
                (isSkill && !preview
                  ? skill
                    ? 'Reading it…'
                    : 'A skill is a folder with a SKILL.md, and any references and scripts. It is copied, and yours stays as it is.'
                  : `Cultivar found ${counted(rules.length, 'rule')} that it can test and reword. Lock any that must stay as they are.`)}
            </p>
            {preview?.notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
            {preview && (
              <Outlined outline={preview.outline} parts={parts} onLock={lock}>
                {(rule) => (
                  <div className="preview-rule">
                    <p className="grow">{rule.text}</p>
                    <LockRule rule={rule} onLock={lock} />
                  </div>
                )}
              </Outlined>
            )}
          </section>
        </div>
      )}
    </Dialog>
  );
}
