import { Lock, LockOpen } from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode, useState } from 'react';
import { type Outline, type OutlineFile, type Section, sectionTitle } from '../../contract/genome.ts';
import { counted } from '../../contract/words.ts';
import { Button } from './Button.tsx';
import { FixedText } from './FixedText.tsx';
import './outlined.css';

interface Props<Rule> {
  outline: Outline;
  /** The whole text in order: fixed passages, and rules. */
  parts: (string | Rule)[];
  /** Left out where nothing can be locked. */
  onLock?(ruleIds: string[], locked: boolean): void;
  /** What else there is to say of a file. */
  noteOn?(path: string): string | null;
  children(rule: Rule): ReactNode;
}

interface ShownRule {
  id: string;
  locked: boolean;
}

/** A skill can have thousands of rules, so a file is drawn only when it is opened, and this much at a time. */
const PARTS_AT_ONCE = 300;

/** A prompt by file and section, each of which can be locked as a whole. */
export function Outlined<Rule extends ShownRule>(props: Props<Rule>): ReactElement {
  const { files, otherFiles } = props.outline;
  const isOneFile = files.length + otherFiles.length === 1;
  return (
    <>
      {files.map((file, index) =>
        isOneFile ? (
          <FileText key={file.path} file={file} {...props} />
        ) : (
          <FoldedFile key={file.path} file={file} startsOpen={index === 0} {...props} />
        ),
      )}
      {otherFiles.length > 0 && (
        <p className="muted small">Carried along unchanged: {otherFiles.join(', ')}</p>
      )}
    </>
  );
}

function FoldedFile<Rule extends ShownRule>({
  startsOpen,
  ...props
}: Props<Rule> & { file: OutlineFile; startsOpen: boolean }): ReactElement {
  const [isOpen, setIsOpen] = useState(startsOpen);
  const { file, noteOn } = props;
  const rules = rulesIn(props);
  const locked = rules.filter((rule) => rule.locked).length;
  const facts = [counted(rules.length, 'rule'), locked > 0 && `${locked} locked`, noteOn?.(file.path)];
  return (
    <details
      className="outlined-file"
      open={isOpen}
      onToggle={(event) => setIsOpen(event.currentTarget.open)}
    >
      <summary>
        <strong>{file.path}</strong> <span className="muted small">{facts.filter(Boolean).join(' · ')}</span>
      </summary>
      {isOpen && (
        <div className="stack">
          {file.sections.length > 1 && (
            <LockAll what="file" title={file.path} rules={rules} onLock={props.onLock} />
          )}
          <FileText {...props} />
        </div>
      )}
    </details>
  );
}

function FileText<Rule extends ShownRule>(props: Props<Rule> & { file: OutlineFile }): ReactElement {
  const { file, parts, onLock, children } = props;
  const [shown, setShown] = useState(PARTS_AT_ONCE);
  const own = parts.slice(file.start, file.end);
  const byId = new Map(rulesIn(props).map((rule) => [rule.id, rule]));
  const sectionAt = new Map(file.sections.map((section) => [section.ruleIds[0], section]));
  const lockOf = (section: Section | undefined): ReactNode =>
    section &&
    section.ruleIds.length > 1 && (
      <LockAll
        what="section"
        title={sectionTitle(section)}
        rules={section.ruleIds.flatMap((id) => byId.get(id) ?? [])}
        onLock={onLock}
      />
    );
  return (
    <>
      {own.slice(0, shown).map((part, index) =>
        typeof part === 'string' ? (
          // biome-ignore lint/suspicious/noArrayIndexKey: fixed passages have no identity but their place
          <FixedText key={index} text={part} />
        ) : (
          <Fragment key={part.id}>
            {lockOf(sectionAt.get(part.id))}
            {children(part)}
          </Fragment>
        ),
      )}
      {own.length > shown && (
        <Button onClick={() => setShown(2 * shown)}>
          Show more ({counted(own.slice(shown).filter((part) => typeof part !== 'string').length, 'rule')} to
          go)
        </Button>
      )}
    </>
  );
}

export function LockRule({
  rule: { id, locked },
  onLock,
}: { rule: ShownRule } & Required<Pick<Props<never>, 'onLock'>>): ReactElement {
  return (
    <Button
      look="quiet"
      icon={locked ? Lock : LockOpen}
      label={`Lock rule ${id}`}
      aria-pressed={locked}
      onClick={() => onLock([id], !locked)}
    />
  );
}

function LockAll({
  what,
  title,
  rules,
  onLock,
}: { what: 'file' | 'section'; title: string; rules: ShownRule[] } & Pick<
  Props<never>,
  'onLock'
>): ReactNode {
  const isLocked = rules.every(({ locked }) => locked);
  const words = `${isLocked ? 'Unlock' : 'Lock'} this ${what}`;
  return (
    onLock && (
      <div className="outlined-lock">
        <Button
          look="quiet"
          icon={isLocked ? Lock : LockOpen}
          label={`${words}: ${title}`}
          onClick={() =>
            onLock(
              rules.map(({ id }) => id),
              !isLocked,
            )
          }
        >
          {words} ({counted(rules.length, 'rule')})
        </Button>
      </div>
    )
  );
}

function rulesIn<Rule extends ShownRule>({
  parts,
  file,
}: Pick<Props<Rule>, 'parts'> & { file: OutlineFile }): Rule[] {
  return parts.slice(file.start, file.end).filter((part) => typeof part !== 'string');
}
