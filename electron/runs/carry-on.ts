import { withOverrides } from '../../contract/config.ts';
import { InputError } from '../../contract/errors.ts';
import { choicesOf, PROVIDERS, providersOf } from '../../contract/providers.ts';
import type { Run, RunKind } from '../../contract/records.ts';
import { onCommandLine } from '../../contract/remedies.ts';
import { describeFlags, mergeFlags, type RunFlags, standingFlags } from '../../contract/run-flags.ts';
import { shortHash } from '../base/hash.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { WorkspaceFiles } from '../workspace/workspace-files.ts';
import type { Host } from './host.ts';
import { mutationsOnTrial } from './leading.ts';
import { canCarryOn } from './open-run.ts';

export type Workspace = { host: Host; files: WorkspaceFiles; ledger: Ledger };

export interface Carried {
  flags: RunFlags;
  /** Tells the user of the flags that they did not give. */
  notice: string | null;
}

/** So few digits fit countless addresses. */
const MARK_DIGITS = 4;
/** What a proof is asked for that only says how large it is. */
const SIZES = ['pairs', 'pairsPerBrief'];

export function markOf(address: string): string {
  return shortHash(address).slice(0, MARK_DIGITS);
}

/** The run whose work this request would carry on, however that run was interrupted. */
export function interruptedRun(
  ledger: Ledger,
  kind: RunKind,
  request: object | null = null,
): Run | undefined {
  const line = ledger.activeLine();
  const last = ledger.runs.ofKind(kind).findLast((run) => run.lineId === line.id);
  if (!last || last.status === 'finished') return undefined;
  if (kind === 'evolve' || kind === 'score' || kind === 'looks') return last;
  const { variantId, brief } = last.params as { variantId?: number; brief?: string };
  const isSameWork =
    kind === 'make' ? brief === (request as { brief: string }).brief.trim() : variantId === line.incumbentId;
  return isSameWork && canCarryOn(ledger, last) ? last : undefined;
}

/**
 * The run whose changes are still on trial, with only the flags by which it judged them. Scoring the line
 * without those flags would throw its evidence away.
 */
export function judgingOfTrials(ledger: Ledger): Run | undefined {
  const line = ledger.activeLine();
  const last = ledger.runs.ofKind('evolve').findLast((run) => run.lineId === line.id);
  if (!last || mutationsOnTrial(ledger, line.id).length === 0) return undefined;
  const { roles, effort, check, allowSameFamily, addressMark, savedThen } = last.overrides;
  const overrides: RunFlags = {
    roles: { judge: roles?.judge, content: roles?.content },
    effort: { judge: effort?.judge, content: effort?.content },
    ...{ check, allowSameFamily, addressMark, savedThen },
  };
  return { ...last, overrides };
}

/**
 * The flags that `earlier` began with, under those given now. A cap that has since been changed in Settings
 * holds as changed. So does any other setting for new work, but not for work that is only being finished.
 */
export function carriedFlags(
  { files }: Workspace,
  earlier: Run | undefined,
  given: RunFlags,
  hasNewWork: boolean,
): Carried {
  if (!earlier) return { flags: given, notice: null };
  const standing = standingFlags(earlier.overrides, files.config(), hasNewWork ? undefined : 'limits');
  const kept = describeFlags(standing, given);
  return {
    flags: mergeFlags(standing, given),
    notice: kept ? `This carries on run ${earlier.id}, and keeps its ${kept}.` : null,
  };
}

/** For the next run of the gauntlet. */
export function flagsOfNextRun(workspace: Workspace, given: RunFlags, iterations: number): Carried {
  return carriedFlags(workspace, interruptedRun(workspace.ledger, 'evolve'), given, iterations > 0);
}

/** A proof that is asked for again without its size is the same proof. */
export function withSizeOf(earlier: Run, request: object | null): object {
  const sizes = Object.entries(earlier.params as object).filter(([name]) => SIZES.includes(name));
  const asked = Object.entries(request ?? {}).filter(([, value]) => value !== undefined);
  return Object.fromEntries([...sizes, ...asked]);
}

/** Says why a run cannot go on with the flags that it began with, before anything is changed or sent. */
export async function requireCarriable(
  { host, files }: Workspace,
  earlier: Run,
  flags: RunFlags,
  given: RunFlags,
): Promise<void> {
  const config = withOverrides(files.config(), flags);
  const inUse = choicesOf({ ...config, secondJudge: earlier.kind === 'holdout' ? config.secondJudge : null });
  if (inUse.length === 0) return;
  const providers = await host.providers();

  // `--agree` covers only what cultivar.json shows, so it cannot agree to what a stranger's run holds.
  const saved = providersOf(choicesOf(files.config()));
  const hidden = providersOf(inUse).filter((provider) => !saved.includes(provider));
  const unagreed = providers.settings.unagreed(files.folder, hidden);
  if (unagreed.length > 0) {
    throw new InputError(
      `Run ${earlier.id} began with ${describeFlags(flags, given)}. That would send work to ` +
        `${unagreed.map((name) => PROVIDERS[name].label).join(' and ')}, which may cost money, and you have not ` +
        `agreed to that here. Choose those models in Settings › Models, or start a new run.${onCommandLine('give those flags again to agree')}`,
    );
  }

  const needsAddress = flags.addressMark && !given.addressMark && providersOf(inUse).includes('compatible');
  if (needsAddress && flags.addressMark !== markOf(providers.urlOf('compatible') ?? '')) {
    throw new InputError(
      `Run ${earlier.id} began with an address of your own, and a workspace never stores an address. Nothing is lost. ` +
        `To carry on, enter that address in Settings › Models.${onCommandLine('give --base-url again')}`,
    );
  }
}
