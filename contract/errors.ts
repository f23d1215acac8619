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

const DISK_TROUBLES: [code: RegExp, trouble: string][] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_SHMSIZE)/, 'The disk is full. Free some space'],
  [
    /^(EROFS|EACCES|EPERM|SQLITE_READONLY|SQLITE_CANTOPEN)/,
    'The workspace cannot be written to. Make it writable',
  ],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'runs/ledger.sqlite is damaged. Restore it from a backup or a bundle'],
];

const PATH_TROUBLES: Record<string, string> = {
  ENOENT: 'does not exist, or its folder does not',
  EISDIR: 'is a folder, where a file is needed',
  ENOTDIR: 'needs a folder where there is a file',
};

/** What is wrong with the disk and what to do, if that is the cause. The caller ends the sentence. */
export function diskTrouble(error: unknown): string | undefined {
  const code = String((error as { code?: unknown } | null)?.code);
  return DISK_TROUBLES.find(([pattern]) => pattern.test(code))?.[1];
}

/** One line for a person, whatever was thrown. */
export function describeError(error: unknown): string {
  if (error instanceof Fault) return `${error.message} ${error.remedy}`;
  const { code = '', path } = (error ?? {}) as { code?: string; path?: string };
  if (path && Object.hasOwn(PATH_TROUBLES, code)) return `${path} ${PATH_TROUBLES[code]}.`;
  return error instanceof Error ? error.message : String(error);
}
