import { isUnderWay, type Pool, type Ranked, titleOf } from '../../../contract/arena.ts';
import { coverOf } from '../../../contract/capture.ts';
import type { Change } from '../../../contract/genome.ts';
import type { Page, Trial, Variant } from '../../../contract/records.ts';
import type { TreeNode, VariantComparison } from '../../../contract/views.ts';
import { changeWords, counted } from '../../../contract/words.ts';
import { contenders, genomeContenders, versionNames, type Workspace } from '../../arena/pools.ts';
import { byRank, strengths } from '../../arena/strengths.ts';
import { isRule } from '../../genome/genome.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import { pageView } from './page.ts';

const PAGES_PER_VARIANT = 60;
const MUTATIONS_NAMED = 3;

export function genomeNodes(ledger: Ledger): TreeNode[] {
  const changes = new Map(ledger.mutations.changes().map((change) => [change.id, change]));
  const thumbnails = ledger.thumbnails.ofVariants();
  const confirms = new Map<number | null, number>();
  const screens = new Map<number | undefined, number>();
  for (const trial of ledger.trials.all().filter(isEvidence)) {
    if (trial.kind === 'screen') for (const id of trial.mutations) screens.set(id, trial.id);
    else confirms.set(trial.candidateId, trial.id);
  }
  const { rating } = strengths(ledger, 'genome');
  const variants = ledger.variants.all();
  const versionName = versionNames(ledger);
  const parents = new Set(variants.map((variant) => variant.parentId));

  return (
    variants
      // A mutation promoted with others lives on in that candidate.
      .filter(({ id, status }) => status !== 'folded' || parents.has(id))
      .map((variant) => {
        const { id, kind, parentId, status, mutations } = variant;
        const [first] = mutations;
        const change = first === undefined ? undefined : changes.get(first);
        return {
          id,
          kind,
          parentId,
          status,
          recordId: id,
          rating: rating(id).matches > 0 ? rating(id) : null,
          name: status === 'accepted' ? versionName(variant) : candidateName(mutations),
          label: labelOf(variant, change),
          isUnconfirmed: status === 'in-flight' && mutations.length === 1 && change?.status === 'unconfirmed',
          thumbnail: thumbnails.get(id) ?? null,
          mutationId: mutations.length === 1 ? first : undefined,
          trialId: confirms.get(id) ?? screens.get(first) ?? null,
        };
      })
  );
}

/** A genome's node has its variant's id, so a build's takes an even negative one and an attempt's an odd one. */
export function buildNodes(ledger: Ledger): TreeNode[] {
  const { rating } = strengths(ledger, 'build');
  const attempts = ledger.builds.attemptsHere().filter(({ status }) => status !== 'passed');
  const builds = ledger.builds.all().filter(({ state }) => state !== 'gone');
  const parents = new Set([...builds, ...attempts].map(({ parentId }) => parentId));
  const shown = builds.filter(({ id, state }) => state === 'branch' || parents.has(id));
  return [...shown, ...attempts].map((record): TreeNode => {
    const { id, parentId, name, look } = record;
    const node = {
      recordId: id,
      parentId: parentId && -2 * parentId,
      name,
      thumbnail: coverOf(look?.shots) ?? null,
      trialId: null,
    };
    if ('commit' in record) {
      const status = record.state === 'branch' ? 'accepted' : 'folded';
      return { ...node, id: -2 * id, kind: 'build', status, label: record.subject, rating: rating(id) };
    }
    const status = isUnderWay(record) ? 'in-flight' : 'rejected';
    const label = record.reasons[0] ?? titleOf(record.plan);
    return { ...node, id: 1 - 2 * id, kind: 'attempt', status, label, rating: null };
  });
}

/** The nodes of the tree that meet in this pool, the best rated first. */
export function leaderboard(workspace: Workspace, pool: Pool): Ranked[] {
  const { ledger } = workspace;
  const [kind, nodes, members] =
    pool === 'genomes'
      ? (['genome', genomeNodes(ledger), genomeContenders(workspace)] as const)
      : (['build', buildNodes(ledger), contenders(ledger, pool)] as const);
  const ids = new Set(members.map(({ id }) => id));
  const { rating } = strengths(ledger, kind);
  // A variant that has never played has no rank to speak of.
  const isUnrated = (row: Ranked): number => Number(row.rating.matches === 0);
  return nodes
    .filter((node) => node.kind === kind && ids.has(node.recordId))
    .map(({ recordId: id, name, label, thumbnail }) => ({ id, name, label, thumbnail, rating: rating(id) }))
    .sort((a, b) => isUnrated(a) - isUnrated(b) || byRank(a.rating, b.rating));
}

export function compareVariants(ledger: Ledger, idA: number, idB: number): VariantComparison {
  const nodes = genomeNodes(ledger);
  const [a, b] = [idA, idB].map((id) => nodes.find((node) => node.id === id));
  if (!a || !b) throw new Error(`The tree has no variant ${a ? idB : idA}.`);
  const [pagesA, pagesB] = [pagesByBrief(ledger, idA), pagesByBrief(ledger, idB)];
  const view = (page: Page | undefined): VariantComparison['pairs'][number]['a'] =>
    page ? pageView(ledger, page.id, null) : null;
  const pairs = [...new Set([...pagesA.keys(), ...pagesB.keys()])]
    .map((briefId) => ({ briefId, a: view(pagesA.get(briefId)), b: view(pagesB.get(briefId)) }))
    .sort((x, y) => Number(!x.a || !x.b) - Number(!y.a || !y.b));
  return { a, b, changes: changesBetween(ledger, idA, idB), pairs };
}

function isEvidence({ kind, status }: Trial): boolean {
  return status !== 'void' && (kind === 'screen' || kind === 'confirm' || kind === 'prune');
}

function candidateName(mutations: number[]): string {
  if (mutations.length > MUTATIONS_NAMED) return counted(mutations.length, 'change');
  return mutations.map((id) => `#${id}`).join(' ') || 'Shorter';
}

function labelOf({ parentId, mutations, pruned }: Variant, first: Change | undefined): string {
  if (parentId === null) return 'Before any change';
  if (!first) return `Pruned ${counted(pruned.length, 'rule')}`;
  const text = changeWords(first);
  return mutations.length > 1 ? `${mutations.length} changes together` : text;
}

/** One page a brief: a tracked one if there is one, else the genome's own, else one that carried its mutation. */
function pagesByBrief(ledger: Ledger, variantId: number): Map<string, Page> {
  const { genomeHash, mutations } = ledger.variants.get(variantId);
  const own = ledger.pages.latestTrain(genomeHash, PAGES_PER_VARIANT);
  const pages = [...ledger.pages.tracking(variantId).reverse(), ...own];
  if (mutations.length === 1) pages.push(...ledger.pages.carrying(mutations[0] ?? 0));
  const byBrief = new Map<string, Page>();
  for (const page of pages) if (!byBrief.has(page.briefId)) byBrief.set(page.briefId, page);
  return byBrief;
}

function changesBetween(ledger: Ledger, idA: number, idB: number): Change[] {
  const rules = (id: number): Map<string, string> =>
    new Map(
      ledger.variants
        .genome(id)
        .blocks.filter(isRule)
        .map((rule) => [rule.ruleId, rule.text]),
    );
  const [before, after] = [rules(idA), rules(idB)];
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((ruleId) => ({ ruleId, before: before.get(ruleId) ?? null, after: after.get(ruleId) ?? null }))
    .filter((change) => change.before !== change.after);
}
