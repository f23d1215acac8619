import type { Asset } from '../../contract/capture.ts';
import { type Config, type Overrides, PERSON, withOverrides } from '../../contract/config.ts';
import type { Setup } from '../../contract/records.ts';
import type { Judge, Roles } from '../../contract/roles.ts';
import type { Browser } from '../capture/browser.ts';
import { describeSetup } from '../evaluate/setup.ts';
import type { WorkspaceFiles } from '../workspace/workspace-files.ts';
import type { Host } from './host.ts';
import { castRole, castRoles } from './roles.ts';

/** All that evaluating a page takes, as the workspace's files stand now. */
export interface Equipment {
  config: Config;
  roles: Roles;
  /** Null unless it was asked for, and is no person. */
  secondJudge: Judge | null;
  assets: Asset[];
  setup: Setup;
  browser: Browser;
}

export type StandIns = Partial<Roles> & { secondJudge?: Judge };

/** `standIns` replaces some roles with objects of the caller's own, for tests and benchmarks. */
export async function equip(
  { host, files }: { host: Host; files: WorkspaceFiles },
  overrides: Overrides,
  { secondJudge: secondStandIn, ...standIns }: StandIns = {},
  withSecondJudge = false,
): Promise<Equipment> {
  const config = withOverrides(files.config(), overrides);
  const [briefs, rubric] = [files.briefs(), files.rubric()];
  const [cast, assets, browser] = await Promise.all([castRoles(config), files.assets(), host.browser()]);
  const roles = { ...cast, ...standIns };
  const setup = describeSetup({ roles, judging: config.judging, rubric, briefs, assets, sameFamily: false });
  const second = withSecondJudge && config.secondJudge !== PERSON ? config.secondJudge : null;
  const secondJudge = second === null ? null : (secondStandIn ?? (await castRole('judge', second)));
  return { config, roles, secondJudge, assets, setup, browser };
}
