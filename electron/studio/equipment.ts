import type { Asset } from '../../contract/capture.ts';
import { type Config, type Overrides, withOverrides } from '../../contract/config.ts';
import type { Setup } from '../../contract/records.ts';
import type { Roles } from '../../contract/roles.ts';
import type { Browser } from '../capture/browser.ts';
import { describeSetup } from '../evaluate/setup.ts';
import type { WorkspaceFiles } from '../workspace/workspace-files.ts';
import type { Host } from './host.ts';
import { castRoles } from './roles.ts';

/** All that evaluating a page takes, as the workspace's files stand now. */
export interface Equipment {
  config: Config;
  roles: Roles;
  assets: Asset[];
  setup: Setup;
  browser: Browser;
}

/** `standIns` replaces some roles with objects of the caller's own, for tests and benchmarks. */
export async function equip(
  { host, files }: { host: Host; files: WorkspaceFiles },
  overrides: Overrides,
  standIns: Partial<Roles> = {},
): Promise<Equipment> {
  const config = withOverrides(files.config(), overrides);
  const [briefs, rubric] = [files.briefs(), files.rubric()];
  const [cast, assets, browser] = await Promise.all([castRoles(config), files.assets(), host.browser()]);
  const roles = { ...cast, ...standIns };
  const setup = describeSetup({ roles, judging: config.judging, rubric, briefs, assets, sameFamily: false });
  return { config, roles, assets, setup, browser };
}
