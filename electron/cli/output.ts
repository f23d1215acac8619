/** With `--json`, stdout holds only JSON. Progress always goes to stderr. */
export class Output {
  readonly #json: boolean;

  constructor(json: boolean) {
    this.#json = json;
  }

  /** One result: a line of JSON for scripts, or `text` for people. */
  result(value: unknown, text: () => string): void {
    process.stdout.write(`${this.#json ? JSON.stringify(value) : printable(text())}\n`);
  }

  /** A whole document, such as a page. Into a file or a pipe it goes byte for byte. */
  document(value: unknown, text: string): void {
    if (this.#json) this.result(value, () => text);
    else process.stdout.write(process.stdout.isTTY ? printable(text.replaceAll('\r\n', '\n')) : text);
  }

  progress(text: string): void {
    process.stderr.write(`${printable(text)}\n`);
  }
}

/** Text from pages and models must not reach a terminal as escape sequences. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

/** Columns, each as wide as its widest cell. */
export function table(rows: string[][]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => width(column)) ?? [];
  return rows.map((row) =>
    `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')}`.trimEnd(),
  );
}

export function oneLine(text: string, most = 100): string {
  const letters = [...text.replace(/\s+/g, ' ')];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : letters.join('');
}
