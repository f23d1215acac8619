import { ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Proofs } from '../../contract/proof.ts';
import { counted } from '../../contract/words.ts';
import { runCommand } from '../data/commands.ts';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { openModal } from '../ui/Modal.tsx';
import { AuditDialog } from './AuditDialog.tsx';
import { AuditFindings } from './AuditFindings.tsx';
import { Heading } from './Heading.tsx';
import { History } from './History.tsx';
import { Pruning } from './Pruning.tsx';
import { useIsRunning } from './use-proofs.ts';

export function Audit({ proofs }: { proofs: Proofs }): ReactElement {
  const isRunning = useIsRunning();
  const { audits, prunings, auditableRules } = proofs;
  const begin = (): void => openModal(<AuditDialog />);
  const [pruning] = prunings;
  const empty =
    auditableRules > 0 ? (
      <Empty
        icon={ListChecks}
        title="No audit yet"
        actions={
          <Button look="primary" disabled={isRunning} onClick={begin}>
            Audit {counted(auditableRules, 'rule')}…
          </Button>
        }
      >
        Find out which rules are worth keeping. An audit does not change the prompt.
      </Empty>
    ) : (
      <Empty
        icon={ListChecks}
        title="This prompt has no rules to audit"
        actions={<Button onClick={() => runCommand('workspace.new')}>Start from my own prompt…</Button>}
      >
        Press Run to add some, or bring a prompt of your own. Locked rules are left out of an audit.
      </Empty>
    );
  return (
    <>
      <Heading
        title="Which rules help?"
        action={{ label: 'New audit…', disabled: auditableRules === 0, run: begin }}
      >
        An audit makes pages with and without each rule of your prompt, and compares their scores.
      </Heading>
      {pruning && pruning.runId > (audits[0]?.runId ?? 0) && <Pruning view={pruning} />}
      <History views={audits} empty={empty}>
        {(view, report) => <AuditFindings view={view} report={report} proofs={proofs} />}
      </History>
    </>
  );
}
