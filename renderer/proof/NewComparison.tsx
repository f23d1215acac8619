import { FileText, Folder, Plus, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { DEFAULT_COMPARISON_PAIRS, MAX_SIDES, type NamedPrompt } from '../../contract/comparison.ts';
import { estimateWords, PROMPT_NAMES, sideLetter } from '../../contract/comparison-words.ts';
import type { Picked, PickedPrompt } from '../../contract/ipc/comparison.ts';
import { MAX_PROOF_PAIRS } from '../../contract/proof.ts';
import { act } from '../data/act.ts';
import { call } from '../data/api.ts';
import { useQuery } from '../data/query.ts';
import { Button } from '../ui/Button.tsx';
import { Field } from '../ui/Field.tsx';
import { More } from '../ui/More.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Select } from '../ui/Select.tsx';
import { NumberField, StartDialog } from './StartDialog.tsx';

type Choice = NamedPrompt | PickedPrompt;

export function NewComparison(): ReactElement {
  const config = useQuery('overview').data?.config;
  const [prompts, setPrompts] = useState<Choice[]>(['none', 'incumbent']);
  const [judge, setJudge] = useState<'usual' | 'person'>('usual');
  const [pairs, setPairs] = useState(String(DEFAULT_COMPARISON_PAIRS));
  const [margin, setMargin] = useState('');
  const [briefs, setBriefs] = useState<Picked>();
  const [typed, setTyped] = useState('');
  const generators = typed.split(/[\s,]+/).filter(Boolean);
  const request = {
    prompts,
    generators,
    briefs,
    pairs: Number(pairs),
    margin: margin === '' ? undefined : Number(margin),
    byPerson: judge === 'person',
  };
  const pickBriefs = async (): Promise<void> =>
    setBriefs((await act('comparison.pick', { what: 'briefs' }))?.value ?? briefs);
  const estimate = useQuery('comparison.estimate', request, { keep: true }).data;
  return (
    <StartDialog
      title="Compare prompts"
      description="Each makes fresh pages for the same briefs, and is compared with A."
      start={() => call('comparison.start', request)}
    >
      {prompts.map((choice, side) => (
        <PromptRow
          key={sideLetter(side)}
          letter={sideLetter(side)}
          choice={choice}
          onChange={(chosen) => setPrompts((now) => now.with(side, chosen))}
          onRemove={side > 0 ? () => setPrompts(prompts.toSpliced(side, 1)) : undefined}
        />
      ))}
      <div className="row">
        <Button
          look="quiet"
          icon={Plus}
          disabled={prompts.length >= MAX_SIDES}
          onClick={() => setPrompts([...prompts, 'none'])}
        >
          Add a prompt
        </Button>
      </div>
      <div className="row">
        <strong className="grow">Who picks the better page</strong>
        <Segmented
          label="Judge"
          options={{ usual: 'The judge', person: 'Me, voting blind' }}
          value={judge}
          onChange={setJudge}
        />
      </div>
      <More summary="More options">
        <div className="row">
          <strong className="grow">Briefs</strong>
          <span className="muted truncate">{briefs?.name ?? 'The workspace’s'}</span>
          <Button icon={FileText} aria-label="File of briefs" onClick={pickBriefs}>
            File…
          </Button>
          {briefs && (
            <Button
              look="quiet"
              icon={X}
              label="Use the workspace’s briefs"
              onClick={() => setBriefs(undefined)}
            />
          )}
        </div>
        <div className="comparison-sizes">
          <NumberField
            label="Most pairs of pages"
            hint="It stops as soon as it has a verdict."
            range={[1, MAX_PROOF_PAIRS]}
            value={pairs}
            onChange={setPairs}
          />
          <Field label="Margin" hint="How many checks apart still counts as the same.">
            <input
              className="field proof-count"
              type="number"
              min={0.01}
              step="any"
              placeholder="Usual"
              value={margin}
              onChange={({ target }) => setMargin(target.value)}
            />
          </Field>
        </div>
        <Field label="Generators" hint="Name another as PROVIDER:MODEL, or several with commas between them.">
          <input
            className="field"
            spellCheck={false}
            placeholder={config?.roles.generator}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
      </More>
      {estimate && <p>{estimateWords(estimate)}</p>}
    </StartDialog>
  );
}

interface RowProps {
  letter: string;
  choice: Choice;
  onChange(choice: Choice): void;
  onRemove?(): void;
}

function PromptRow({ letter, choice, onChange, onRemove }: RowProps): ReactElement {
  const pick = async (what: 'file' | 'folder'): Promise<void> => {
    const picked = (await act('comparison.pick', { what }))?.value;
    if (picked) onChange(picked);
  };
  const named = Object.entries(PROMPT_NAMES) as [Choice, string][];
  return (
    <div className="row comparison-prompt">
      <strong>{letter}</strong>
      <Select
        aria-label={`Prompt ${letter}`}
        options={typeof choice === 'string' ? named : [[choice, choice.name], ...named]}
        value={choice}
        onChange={onChange}
      />
      {typeof choice !== 'string' && (
        <input
          className="field"
          spellCheck={false}
          aria-label={`Git revision for ${letter}`}
          title="To take it as it was at a branch, tag or commit, such as main or HEAD~1"
          placeholder="Git revision"
          value={choice.ref ?? ''}
          onChange={({ target }) => onChange({ ...choice, ref: target.value })}
        />
      )}
      <Button icon={FileText} aria-label={`File for ${letter}`} onClick={() => pick('file')}>
        File…
      </Button>
      <Button icon={Folder} aria-label={`Folder for ${letter}`} onClick={() => pick('folder')}>
        Folder…
      </Button>
      <Button look="quiet" icon={X} label={`Remove ${letter}`} disabled={!onRemove} onClick={onRemove} />
    </div>
  );
}
