/** Matches any of the `|`-separated patterns as whole words, in any case. */
export function anyOf(patterns: string): RegExp {
  return new RegExp(`\\b(?:${patterns})\\b`, 'i');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Cuts at a word where there is one, and never through a character. */
export function shortened(text: string, limit: number): string {
  const characters = [...text];
  if (characters.length <= limit) return text;
  return `${characters
    .slice(0, limit)
    .join('')
    .replace(/\s+\S{0,20}$/, '')}…`;
}

/** The item at `index`, starting over at the end of the list. */
export function cycled<T>(items: readonly T[], index: number): T {
  return items[index % items.length] as T;
}
