/** Something the user gave us is wrong. The message names the cause, and is shown as it is. */
export class InputError extends Error {
  override name = 'InputError';
}

/**
 * A provider, the browser, the disk or a cap stopped the work, and retrying did not help.
 * It is never a loss, a tie or a zero: the run pauses and shows the remedy.
 */
export class Fault extends Error {
  override name = 'Fault';
  readonly remedy: string;

  constructor(message: string, remedy: string, options?: ErrorOptions) {
    super(message, options);
    this.remedy = remedy;
  }
}

/** One line for a person, whatever was thrown. */
export function describeError(error: unknown): string {
  if (error instanceof Fault) return `${error.message} ${error.remedy}`;
  return error instanceof Error ? error.message : String(error);
}
