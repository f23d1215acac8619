import { InputError } from '../../contract/errors.ts';
import type { Line } from '../../contract/records.ts';
import type { Studio } from './studio.ts';

/** Starts a line whose first incumbent is any genome of the tree, and makes it the active one. */
export function branchLine(studio: Studio, variantId: number, name: string): Line {
  const { ledger } = studio;
  return ledger.commit(() => {
    if (ledger.lines.all().some((line) => line.name === name)) {
      throw new InputError(`There is already a line named "${name}".`);
    }
    const line = ledger.lines.start(name, ledger.variants.get(variantId).id);
    activateLine(studio, line.id);
    return line;
  });
}

export function activateLine({ ledger }: Studio, lineId: number): void {
  if (ledger.runs.latest()?.status === 'running')
    throw new InputError('Pause the run before you change lines.');
  ledger.activate(lineId);
}
