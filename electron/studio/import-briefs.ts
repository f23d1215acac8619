import { basename } from 'node:path';
import { parseBriefs } from '../workspace/briefs.ts';
import { readBriefsCsv } from '../workspace/briefs-csv.ts';
import type { Studio } from './studio.ts';

/** Adds a CSV file's briefs to the workspace's own, which `replace` switches off but keeps. Returns how many it read. */
export function importBriefs({ files, ledger }: Studio, path: string, replace: boolean): number {
  const imported = readBriefsCsv(path);
  // The same file again, or a corrected copy of it, takes the place of what it brought before.
  const others = files
    .briefs()
    .filter((brief) => !imported.some(({ id }) => id === brief.id))
    .map((brief) => (replace ? { ...brief, disabled: true } : brief));
  const prompts = replace ? [...imported, ...others] : [...others, ...imported];
  files.saveBriefs(parseBriefs({ prompts }, `prompts.json together with ${basename(path)}`));
  ledger.journal.append({ type: 'settings-changed', file: 'prompts.json' });
  return imported.length;
}
