import type { Build, Pool, PoolView } from '../../contract/arena.ts';
import { inSplit } from '../../contract/brief.ts';
import type { Viewports } from '../../contract/kind.ts';
import type { Page, Variant } from '../../contract/records.ts';
import { versionName } from '../../contract/words.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { readKind } from '../workspace/kind.ts';
import type { WorkspaceFiles } from '../workspace/workspace-files.ts';

export type Workspace = { ledger: Ledger; files: WorkspaceFiles };

/** What can be shown in a match: a build's commit, or one page of a genome. `id` is the build's or the genome's. */
export type Side = Pick<Build, 'id' | 'parentId' | 'name'> & ({ commit: string } | { pageId: number });

export function contenders(ledger: Ledger, pool: Pool): Build[] {
  return ledger.builds.contenders().filter((build) => build.pool === pool);
}

/** The page that a pool of builds was planted from. */
export function plantedPageId(pool: Pool): number | null {
  return pool.startsWith('page-') ? Number(pool.slice('page-'.length)) : null;
}

/**
 * The accepted genomes, each with its tracked pages. Those were made after its promotion, so they
 * are free of the winner's luck, and the briefs are ones that every genome shares.
 */
export function genomeContenders({ ledger, files }: Workspace): (Variant & { pages: Page[] })[] {
  const train = new Set(inSplit(files.briefs(), 'train').map(({ prompt }) => prompt));
  return ledger.variants
    .all()
    .filter(({ status }) => status === 'accepted')
    .map((variant) => ({
      ...variant,
      pages: ledger.pages.tracking(variant.id).filter((page) => page.htmlHash && train.has(page.briefText)),
    }))
    .filter(({ pages }) => pages.length > 0);
}

/** Names an accepted genome by its version, and by its line too where several share that version. */
export function versionNames(ledger: Ledger): (variant: Variant) => string {
  const accepted = ledger.variants.all().filter(({ status }) => status === 'accepted');
  const atDepth = Map.groupBy(accepted, ({ depth }) => depth);
  return ({ depth, lineId }) =>
    lineId !== null && atDepth.get(depth)?.length !== 1
      ? `${versionName(depth)} · ${ledger.lines.get(lineId).name}`
      : versionName(depth);
}

/** A pool in groups whose members can meet. Only pages that one generator made for one brief are comparable. */
export function comparableGroups(workspace: Workspace, pool: Pool): Side[][] {
  if (pool !== 'genomes') return [contenders(workspace.ledger, pool)];
  const nameOf = versionNames(workspace.ledger);
  const sides = genomeContenders(workspace).flatMap((variant) =>
    variant.pages.map(({ id: pageId, generator, briefText }) => {
      const task = `${generator}\n${briefText}`;
      return { id: variant.id, parentId: variant.parentId, name: nameOf(variant), pageId, task };
    }),
  );
  return [...Map.groupBy(sides, ({ task }) => task).values()];
}

/** A game is played at the sizes of the bundled game kind, and a page at those that it was captured at. */
export function viewportsOf({ ledger, files }: Workspace, pool: Pool, side: Side): Viewports {
  const pageId = 'pageId' in side ? side.pageId : plantedPageId(pool);
  if (pageId === null) return readKind(null, 'game').viewports;
  return (ledger.pages.latestCapture(pageId) ?? files.kind()).viewports;
}

export function listPools(workspace: Workspace): PoolView[] {
  const builds = workspace.ledger.builds.contenders();
  const pools: PoolView[] = [...Map.groupBy(builds, ({ pool }) => pool)].map(([id, members]) => ({
    id,
    name: id === 'games' ? 'Games' : (members[0]?.name ?? ''),
    size: members.length,
  }));
  const size = genomeContenders(workspace).length;
  return size > 1 ? [...pools, { id: 'genomes', name: 'Your prompts', size }] : pools;
}
