import { stat } from 'node:fs/promises';
import type { Shots } from '../../../contract/capture.ts';
import { InputError } from '../../../contract/errors.ts';
import { tryInBrowser } from '../../arena/browser-checks.ts';
import { readGame } from '../../base/files.ts';
import { NO_TOUCH } from '../../gates/game-gates.ts';
import type { Host } from '../../runs/host.ts';

export interface Report {
  failures: { gate: string; detail: string }[];
  findings: { kind: string; detail: string }[];
  text: string;
  shots: Shots | null;
}

/** The review's browser checks, in the form of a page's. With no parent to compare with, touch is only a finding. */
export async function checkGame(
  { host, signal }: { host: Host; signal: AbortSignal },
  folder: string,
): Promise<Report> {
  if (!(await stat(folder).catch(() => null))?.isDirectory())
    throw new InputError(`There is no folder ${folder}.`);
  const files = await readGame(folder);
  const { checks, shots, takesTouch } = await tryInBrowser(await host.browser(), files, signal);
  return {
    failures: checks.flatMap(({ id, problems }) => problems.map((detail) => ({ gate: id, detail }))),
    findings: shots && !takesTouch ? [{ kind: 'no-touch', detail: NO_TOUCH }] : [],
    text: '',
    shots,
  };
}
