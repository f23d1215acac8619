import { type ReactElement, useState } from 'react';
import { type AuditRequest, MAX_PROOF_PAIRS } from '../../contract/proof.ts';
import { auditScope } from '../../contract/proof-words.ts';
import { call } from '../data/api.ts';
import { useQuery } from '../data/query.ts';
import { Field } from '../ui/Field.tsx';
import { Select } from '../ui/Select.tsx';
import { NumberField, StartDialog } from './StartDialog.tsx';

const UNITS = [
  ['section', 'Each section'],
  ['rule', 'Each rule'],
] as const;

/** With `section`, it audits the rules of that one, and the rest of the prompt goes on every page. */
export function AuditDialog({ section }: { section?: { id: string; text: string } }): ReactElement {
  const [chosenBy, setChosenBy] = useState<AuditRequest['by']>();
  const [typedPairs, setTypedPairs] = useState<string>();
  const { data: plan, error } = useQuery('proof.auditPlan', { by: chosenBy, section: section?.id });
  const by = chosenBy ?? (plan?.sections ? 'section' : 'rule');
  const pairs = typedPairs ?? String(plan?.pairs ?? '');
  return (
    <StartDialog
      title={section ? `Audit the rules of “${section.text}”` : 'Audit the prompt'}
      description="The prompt itself is not changed. You can pause at any time, and nothing is lost."
      pages={2 * Number(pairs)}
      start={() => call('proof.audit', { by, section: section?.id, pairs: Number(pairs) })}
    >
      <Field label="Test" hint={plan ? `${auditScope(plan)}.` : (error ?? '')}>
        <Select options={UNITS} value={by} onChange={setChosenBy} />
      </Field>
      <NumberField
        label="Pairs of pages"
        hint="More pairs show smaller effects: four times as many for half the size."
        range={[1, MAX_PROOF_PAIRS]}
        value={pairs}
        onChange={setTypedPairs}
      />
    </StartDialog>
  );
}
