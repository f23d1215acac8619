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

  progress(text: string): void {
    process.stderr.write(`${printable(text)}\n`);
  }
}

/** Text from pages and models must not reach a terminal as escape sequences. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}
