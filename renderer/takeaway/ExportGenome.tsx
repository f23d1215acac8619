import { type ReactElement, useState } from 'react';
import type { GenomeForm } from '../../contract/ipc/takeaway.ts';
import { act } from '../data/act.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Field } from '../ui/Field.tsx';
import { closeModal } from '../ui/Modal.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { toast } from '../ui/Toasts.tsx';

const FORMS: Record<GenomeForm, string> = {
  text: 'Text',
  diff: 'Diff',
  skill: 'Agent skill',
  agents: 'AGENTS.md',
};
const EXPLANATIONS: Record<GenomeForm, string> = {
  text: 'The prompt, exactly as it was tested.',
  diff: 'Only what changed. Choose the file that you started from, then where to save the diff.',
  skill: 'A folder with a SKILL.md, which records the generator and judge that its rules were earned on.',
  agents:
    'A marked block in the AGENTS.md or CLAUDE.md that you choose. The rest of the file stays as it is, and exporting again replaces the block.',
};

export function ExportGenome(): ReactElement {
  const [form, setForm] = useState<GenomeForm>('text');
  const [skill, setSkill] = useState({ name: '', description: '' });
  const save = async (): Promise<void> => {
    const path = (await act('genome.export', { form, ...skill }))?.value;
    if (!path) return;
    closeModal();
    toast(`Wrote ${path}.`);
  };
  return (
    <Dialog
      title="Export the genome"
      description="Take the incumbent prompt into your own tools."
      onClose={closeModal}
      submit={{ label: 'Export…', run: save }}
    >
      <div>
        <Segmented label="Form" options={FORMS} value={form} onChange={setForm} />
      </div>
      <p>{EXPLANATIONS[form]}</p>
      {form === 'skill' && (
        <>
          <Field
            label="Name"
            hint="Lowercase letters, digits and hyphens. Left empty, it is the prompt’s own, or landing-pages."
          >
            <input
              className="field"
              value={skill.name}
              onChange={(event) => setSkill({ ...skill, name: event.target.value })}
            />
          </Field>
          <Field label="Description" hint="Optional. An agent reads it to decide when to use the skill.">
            <textarea
              className="field"
              value={skill.description}
              onChange={(event) => setSkill({ ...skill, description: event.target.value })}
            />
          </Field>
        </>
      )}
    </Dialog>
  );
}
