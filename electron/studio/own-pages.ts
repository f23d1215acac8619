import { basename } from 'node:path';
import { stepsFor } from '../../contract/brief.ts';
import { InputError } from '../../contract/errors.ts';
import { INDEX } from '../../contract/files.ts';
import { hashOfFiles } from '../base/files.ts';
import { Evaluator } from '../evaluate/evaluator.ts';
import { captureBuild } from '../evaluate/sources/capture-build.ts';
import { isPageFile, PageBuild } from '../evaluate/sources/page-build.ts';
import { buildFromDisk, pagesAt } from '../evaluate/sources/pages-on-disk.ts';
import { sourceOfFiles } from '../evaluate/sources/source.ts';
import { storePage } from '../evaluate/stored-files.ts';
import { prepareTools } from '../runs/run-tools.ts';
import type { Studio } from './studio.ts';

const OWN = 'own';

/** Adopts the pages at a path that the user dropped or picked, with the files that they load. */
export async function adoptPath(studio: Studio, path: string, brief: string): Promise<number[]> {
  const ids: number[] = [];
  for (const page of pagesAt(path)) {
    requirePageFile(page.entry);
    ids.push(await adopt(studio, basename(page.name), () => buildFromDisk(page), brief));
  }
  return ids;
}

/** Adopts a file that is on no disk, such as one dragged out of a mail. */
export function adoptPage(studio: Studio, name: string, content: Uint8Array, brief: string): Promise<number> {
  requirePageFile(name);
  return adopt(studio, name, () => new PageBuild(sourceOfFiles(new Map([[name, content]])), name), brief);
}

function requirePageFile(name: string): void {
  if (!isPageFile(name)) throw new InputError(`${name} is not an HTML file, a React component or a folder.`);
}

/** Stores a page that the user brought, then captures, gates and scores it like any other. */
async function adopt(studio: Studio, name: string, build: () => PageBuild, brief: string): Promise<number> {
  const { ledger } = studio;
  const tools = await prepareTools(
    studio,
    {},
    { uses: { makesNoPages: true }, substitutes: studio.runner.substitutes },
  );
  const { signal } = new AbortController();
  const purpose = { brief: brief.trim(), steps: stepsFor(tools.setup.briefs, brief.trim()) };
  // Only a capture shows which files the page loads.
  const { files, captured } = await captureBuild(tools, build, signal, purpose);
  if (!files.get(INDEX)?.length) throw new InputError(captured.capture.renderFailure ?? `${name} is empty.`);
  const page = ledger.pages.plan({
    genomeHash: OWN,
    generator: OWN,
    split: OWN,
    sample: `${OWN}-${hashOfFiles(files, INDEX)}`,
    briefId: name,
    briefText: purpose.brief,
    seed: 0,
  });
  if (page.madeAt === null) await storePage(ledger, page, files);
  await new Evaluator({ ...tools, ledger, runId: null, signal, hold: signal }).evaluate(
    page.id,
    'always',
    captured,
  );
  return page.id;
}
