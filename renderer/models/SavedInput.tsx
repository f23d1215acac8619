import { type ComponentProps, type ReactElement, useState } from 'react';
import { toast } from '../ui/Toasts.tsx';

interface Props extends Omit<ComponentProps<'input'>, 'value'> {
  value: string;
  onSave(text: string): unknown;
}

/** Saves on Enter or on leaving, and then shows what was really saved. Escape takes the edit back. */
export function SavedInput({ value, onSave, ...rest }: Props): ReactElement {
  const [draft, setDraft] = useState<string | null>(null);
  const save = async (): Promise<void> => {
    if (draft !== null && draft.trim() !== value) await onSave(draft.trim());
    setDraft((now) => (now === draft ? null : now));
  };
  return (
    <input
      className="field"
      autoComplete="off"
      spellCheck={false}
      value={draft ?? value}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={save}
      onKeyDown={(event) => {
        if (event.key === 'Enter') event.currentTarget.blur();
        if (event.key === 'Escape') setDraft(null);
      }}
      {...rest}
    />
  );
}

interface NumberProps extends Omit<Props, 'value' | 'onSave'> {
  value: number | null | undefined;
  /** Null when the field was emptied. */
  onSave(value: number | null): unknown;
}

/** A text field, because a number field reports a mistyped cap as no cap. */
export function SavedNumber({ value, onSave, ...rest }: NumberProps): ReactElement {
  const save = (text: string): unknown => {
    if (text === '') return onSave(null);
    const digits = text.replace(/^\$\s*/, '');
    if (/^\d*\.?\d+$/.test(digits)) return onSave(Number(digits));
    return toast(`“${text}” is not a plain number. Write it like 1500 or 2.5.`, 'error');
  };
  return <SavedInput inputMode="decimal" data-number value={String(value ?? '')} onSave={save} {...rest} />;
}
