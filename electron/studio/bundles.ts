import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../contract/errors.ts';
import { exportBundle } from '../bundle/export.ts';
import type { Manifest, Progress } from '../bundle/manifest.ts';
import { renderReport } from './report/report.ts';
import type { Studio } from './studio.ts';

export { importBundle } from '../bundle/import.ts';

export function exportWorkspace(
  { files, ledger }: Studio,
  path: string,
  runId: number | null,
  progress: Progress = {},
): Promise<Manifest> {
  if (!/\.zip$/i.test(path)) throw new InputError('The name of a bundle must end in .zip.');
  if (!existsSync(dirname(path))) throw new InputError(`There is no folder ${dirname(path)}.`);
  if (runId !== null && !ledger.runs.find(runId)) throw new InputError(`This workspace has no run ${runId}.`);
  return exportBundle(files, ledger, path, {
    ...progress,
    runId,
    async addTo(folder, snapshot) {
      const report = await renderReport(snapshot, {
        title: basename(files.folder),
        runId,
        read: (hash) => ledger.artifacts.read(hash),
      });
      await writeFile(join(folder, 'index.html'), report);
      return ['index.html'];
    },
  });
}
