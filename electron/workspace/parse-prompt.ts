import type { Genome } from '../../contract/records.ts';
import { bundledBaseline } from './workspace-files.ts';

/** Splits a prompt into rules. Lines of the bundled v0 are a fixed preamble wherever they appear. */
export async function parsePrompt(text: string): Promise<Genome> {
  const { parseGenome } = await import('../genome/parse.ts');
  return parseGenome(text, bundledBaseline());
}
