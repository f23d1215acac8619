import type { Brief } from '../../contract/brief.ts';
import {
  BUILTIN,
  type Config,
  type Overrides,
  PERSON,
  type Seat,
  TASTE,
  withOverrides,
} from '../../contract/config.ts';
import { InputError } from '../../contract/errors.ts';
import { objectionToJudge, sharedFamily } from '../../contract/families.ts';
import { PROVIDERS } from '../../contract/providers.ts';
import type { Setup } from '../../contract/records.ts';
import type { Judge, PageRoles, Proposer, RoleName, Roles } from '../../contract/roles.ts';
import type { Taste } from '../../contract/taste.ts';
import type { CaptureTools } from '../evaluate/inspect.ts';
import { describeSetup, roleKey } from '../evaluate/setup.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { keepScoredRubric } from '../workspace/bundled-rubric.ts';
import { Packages } from '../workspace/packages/packages.ts';
import type { WorkspaceFiles } from '../workspace/workspace-files.ts';
import { limitOfBuiltin } from './builtin-roles.ts';
import type { Workspace } from './carry-on.ts';
import type { Host } from './host.ts';
import { RoleFactory } from './role-factory.ts';

const RECENT_CHANGES = 200;

/** All that evaluating a page takes, as the workspace's files stand now. */
export interface RunTools extends Required<CaptureTools> {
  config: Config;
  roles: PageRoles;
  /** Null unless it was asked for. Also null if it is the demo's and the kind is not: queued changes need none. */
  proposer: Proposer | null;
  /** Null unless it was asked for, and is no person. */
  secondJudge: Judge | null;
  roleFactory: RoleFactory;
  /** One more role, such as a second judge, under the same agreement and budget. */
  makeRole<Name extends RoleName>(name: Name, choice: string, seat?: Seat): Promise<Roles[Name]>;
  setup: Setup;
}

export type RoleSubstitutes = Partial<Roles> & { secondJudge?: Judge };

/** A role that work does not use is not asked for, so that a fault in that choice cannot stop it. */
export interface RolesUsed {
  needsProposer?: true;
  needsSecondJudge?: true;
  /** Its set-up keeps the generator of the active line, whose evidence would otherwise lapse. */
  makesNoPages?: true;
  scoresNoPages?: boolean;
}

interface ToolOptions {
  uses?: RolesUsed;
  /** Objects of the caller's own in place of some roles, for tests and benchmarks. */
  substitutes?: RoleSubstitutes;
  ownBriefs?: Brief[] | null;
  frozenTaste?: Taste;
  signal?: AbortSignal;
}

export async function prepareTools(
  { host, files, ledger }: Workspace,
  overrides: Overrides,
  options: ToolOptions = {},
): Promise<RunTools> {
  const { uses = {}, substitutes = {}, ownBriefs, signal = new AbortController().signal } = options;
  const config = withOverrides(files.config(), overrides);
  keepScoredRubric(files, ledger);
  const roleFactory = new RoleFactory(host, files.folder, config);
  if (uses.makesNoPages) roleFactory.idle.add('generator');
  if (uses.scoresNoPages) roleFactory.idle.add('judge');
  roleFactory.frozenTaste = options.frozenTaste;
  const rubric = roleFactory.rubric(files.rubric());
  const briefs = ownBriefs ?? files.briefs();
  roleFactory.earlierGenerators = generatorsOf(ledger);
  roleFactory.keptVersion = (choice) => versionBeforeMending(ledger, choice);
  const makeRole: RunTools['makeRole'] = async (name, choice, seat) => {
    if (name === 'judge') requireFitJudge(config, choice);
    return roleFactory.role(name, choice, seat);
  };
  const chosen = config.roles;
  requireFitJudge(config, chosen.judge);
  await roleFactory.requireAgreement(Object.values(chosen));
  const canPropose = chosen.proposer !== BUILTIN || limitOfBuiltin('proposer', roleFactory.kind) === null;
  const [generator, proposer, judge, content, capturing] = await Promise.all([
    substitutes.generator
      ? roleFactory.counted(substitutes.generator)
      : makeRole('generator', chosen.generator),
    uses.needsProposer
      ? (substitutes.proposer ?? (canPropose ? makeRole('proposer', chosen.proposer) : null))
      : null,
    substitutes.judge ?? makeRole('judge', chosen.judge),
    substitutes.content ?? makeRole('content', chosen.content),
    captureTools(host, files, roleFactory),
  ]);
  const roles = { generator, judge, content };
  const ofLine = uses.makesNoPages ? ledger.lines.shownSetup(ledger.activeLine()) : null;
  const sameFamily =
    ofLine?.judge === roleKey(judge)
      ? ofLine.sameFamily
      : sharedFamily(chosen.judge, chosen.proposer) !== null;
  const { kind, assets, packages, check } = capturing;
  await check?.learnItems(rubric, signal);
  const setup = describeSetup({
    kind,
    roles,
    keptGenerator: ofLine?.generator,
    judging: config.judging,
    rubric,
    briefs,
    assets,
    usesPackages: packages.areInUse,
    sameFamily,
    check,
    taste: chosen.judge === TASTE ? roleFactory.taste : undefined,
  });
  const second = uses.needsSecondJudge && config.secondJudge !== PERSON ? config.secondJudge : null;
  const secondJudge =
    second === null ? null : (substitutes.secondJudge ?? (await makeRole('judge', second, 'secondJudge')));
  return { ...capturing, config, roles, proposer, secondJudge, roleFactory, makeRole, setup };
}

/** What every page is captured with, in a run or outside one. The folder need not be a workspace. */
export async function captureTools(
  host: Host,
  files: WorkspaceFiles,
  roleFactory: RoleFactory,
): Promise<Required<CaptureTools>> {
  const [browser, assets, check] = await Promise.all([
    host.browser(),
    files.exists ? files.assets() : [],
    roleFactory.check(),
  ]);
  return { browser, kind: roleFactory.kind, assets, packages: new Packages(files.folder, host.user), check };
}

function generatorsOf({ runs, lines, pages }: Ledger): string[] {
  const setups = new Set(runs.all().map(({ setupId }) => setupId));
  return [...[...setups].map((id) => lines.setup(id).generator), ...pages.generators()];
}

/** A run that a failing command has paused keeps its pages when the script is mended. Later runs make their own. */
function versionBeforeMending({ runs, journal, pages }: Ledger, choice: string): string | undefined {
  const run = runs.latest();
  if (!run || run.status === 'finished') return undefined;
  const hasFailed = journal
    .latest('run-changed', RECENT_CHANGES)
    .some(
      ({ runId, message }) => runId === run.id && message?.startsWith(`${PROVIDERS.command.label} failed`),
    );
  return hasFailed ? pages.latestGenerator(choice)?.match(/@(\w+)/)?.[1] : undefined;
}

function requireFitJudge({ roles, allowSameFamily }: Config, judge: string): void {
  const objection = objectionToJudge(judge, roles.proposer, allowSameFamily);
  if (objection) throw new InputError(objection);
}
