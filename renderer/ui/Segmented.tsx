import { ToggleGroup } from 'radix-ui';
import type { ReactElement } from 'react';
import './controls.css';

interface Props<Value extends string> {
  label: string;
  /** Each value with its name. */
  options: Record<Value, string>;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

export function Segmented<Value extends string>({
  label,
  options,
  value,
  onChange,
}: Props<Value>): ReactElement {
  return (
    <ToggleGroup.Root
      className="segmented"
      type="single"
      aria-label={label}
      value={value}
      onValueChange={(chosen) => chosen && onChange(chosen as Value)}
    >
      {Object.entries<string>(options).map(([option, name]) => (
        <ToggleGroup.Item key={option} value={option}>
          {name}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
