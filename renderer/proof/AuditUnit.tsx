import type { ReactElement } from 'react';
import { movedWords } from '../../contract/effect-words.ts';
import type { AuditedUnit } from '../../contract/proof.ts';
import type { ShownEffect } from '../../contract/views.ts';
import { counted } from '../../contract/words.ts';
import { Link } from '../ui/Button.tsx';
import { Effects } from '../ui/Effects.tsx';
import { openModal } from '../ui/Modal.tsx';
import { AuditDialog } from './AuditDialog.tsx';

interface Props {
  unit: AuditedUnit;
  effects: ShownEffect[];
  isSection: boolean;
  canAudit: boolean;
}

/** A rule or a section, with the checks that it moves. Those open to show their pages. */
export function AuditUnit({ unit, effects, isSection, canAudit }: Props): ReactElement {
  return (
    <div className="audit-unit">
      {isSection ? <strong>{unit.text}</strong> : unit.text}
      {effects.length > 0 && (
        <details>
          <summary>{movedWords(effects)}</summary>
          <Effects effects={effects} />
        </details>
      )}
      {isSection && (
        <details>
          <summary className="muted">{counted(unit.rules.length, 'rule')}</summary>
          <ul className="muted">
            {unit.rules.map(({ id, text }) => (
              <li key={id}>{text}</li>
            ))}
          </ul>
        </details>
      )}
      {isSection && canAudit && unit.rules.length > 1 && (
        <Link onClick={() => openModal(<AuditDialog section={unit} />)}>Audit its rules…</Link>
      )}
    </div>
  );
}
