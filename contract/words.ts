// Wording that the window, the command line and the report share.

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}

/** With a real minus sign, and a plus for gains. */
export function signed(value: number, digits = 1): string {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : `${value > 0 ? '+' : '−'}${size}`;
}

/** Such as "1 time in 29". It rounds towards the likelier, so it never understates a risk. */
export function oneIn(chance: number): string {
  return `1 time in ${Math.max(1, Math.floor(1 / chance)).toLocaleString('en')}`;
}

/** A role's `NAME@VERSION` as people should read it. */
export function roleLabel(role: string): string {
  const name = role.replace(/@[^@]*$/, '');
  return name === 'builtin' ? 'built-in' : name;
}
