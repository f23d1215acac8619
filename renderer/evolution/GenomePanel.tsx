import { Pencil, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { COMMANDS } from '../../contract/commands.ts';
import { readingWords } from '../../contract/genome.ts';
import type { RuleView } from '../../contract/views.ts';
import { counted, generatorLabel, stageWords, versionName } from '../../contract/words.ts';
import { act } from '../data/act.ts';
import { runCommand } from '../data/commands.ts';
import { showMutation } from '../data/navigation.ts';
import { useQuery } from '../data/query.ts';
import { Button, Link } from '../ui/Button.tsx';
import { Pending } from '../ui/Empty.tsx';
import { openModal } from '../ui/Modal.tsx';
import { LockRule, Outlined } from '../ui/Outlined.tsx';
import { RuleEditor } from './RuleEditor.tsx';

/** A genome, each rule with when it entered and on what evidence. The incumbent's can be edited. */
export function GenomePanel({
  variantId,
  isIncumbent,
}: {
  variantId: number;
  isIncumbent: boolean;
}): ReactElement {
  const { data: genome, error } = useQuery(
    'genome.view',
    { variantId },
    { on: ['rule-locked', 'workspace-created', 'run-changed'], keep: true },
  );
  const queued = useQuery('overview').data?.status.queued ?? 0;
  return (
    <aside className="side-panel" aria-label="Prompt">
      <div className="toolbar">
        <h2 className="grow truncate">
          {isIncumbent || !genome ? 'Prompt' : versionName(genome.variant.depth)}
        </h2>
        <Button
          look="quiet"
          label="Export the prompt"
          keys={COMMANDS['genome.export'].keys}
          onClick={() => runCommand('genome.export')}
        >
          Export
        </Button>
        <Button icon={Plus} keys={COMMANDS['rule.propose'].keys} onClick={() => runCommand('rule.propose')}>
          Propose a rule
        </Button>
      </div>
      {queued > 0 && (
        <p className="panel-section">
          <Link onClick={() => showMutation(null)}>{counted(queued, 'change')} queued for the next run</Link>
        </p>
      )}
      <div className="panel-section">
        {!genome && <Pending error={error} />}
        {genome && (
          <Outlined
            outline={genome.outline}
            parts={genome.parts}
            onLock={isIncumbent ? lock : undefined}
            noteOn={(path) =>
              genome.reading && path !== genome.outline.files[0]?.path
                ? readingWords(genome.reading, path)
                : null
            }
          >
            {(rule) => (
              <Rule
                rule={rule}
                isNew={rule.origin?.isConfirmed === true && rule.origin.depth === genome.variant.depth}
                isEditable={isIncumbent}
              />
            )}
          </Outlined>
        )}
      </div>
    </aside>
  );
}

function lock(ruleIds: string[], locked: boolean): void {
  void act('genome.lock', { ruleIds, locked });
}

function Rule({
  rule,
  isNew,
  isEditable,
}: {
  rule: RuleView;
  isNew: boolean;
  isEditable: boolean;
}): ReactElement {
  const { id, text, locked, origin } = rule;
  return (
    <article className="rule" data-new={isNew || undefined}>
      <p>{text}</p>
      <div className="row small muted">
        <span className="grow">{origin ? <Origin origin={origin} /> : 'From the original prompt'}</span>
        {isEditable && (
          <span className="button-group">
            <Button
              look="quiet"
              icon={Pencil}
              label={`Change rule ${id}`}
              disabled={locked}
              onClick={() => openModal(<RuleEditor rule={rule} />)}
            />
            <LockRule rule={rule} onLock={lock} />
          </span>
        )}
      </div>
    </article>
  );
}

function Origin({
  origin: { depth, mutation, confirm, isConfirmed, generator },
}: {
  origin: NonNullable<RuleView['origin']>;
}): ReactElement {
  const evidence = [
    ...stageWords(mutation.standing, confirm?.standing),
    isConfirmed && generator && `Earned on the ${generatorLabel(generator)} generator`,
  ];
  return (
    <span title={evidence.filter(Boolean).join('. ')}>
      <Link onClick={() => showMutation(mutation.id)}>Change #{mutation.id}</Link>
      {isConfirmed ? `, kept in version ${depth}` : ', branched from, never confirmed'}
    </span>
  );
}
