import { mainView } from '../../contract/capture.ts';
import {
  BUILTIN,
  type Config,
  configSchema,
  type Overrides,
  PERSON,
  type Seat,
  TASTE,
  withOverrides,
} from '../../contract/config.ts';
import { describeError, Fault } from '../../contract/errors.ts';
import { onePage } from '../../contract/files.ts';
import type { Checkup } from '../../contract/ipc/models.ts';
import { LANDING } from '../../contract/kind.ts';
import { isProgram, PROVIDER_NAMES } from '../../contract/providers.ts';
import type { JudgedPage, RoleName } from '../../contract/roles.ts';
import { dollars } from '../../contract/spending-words.ts';
import { tasteWords } from '../../contract/taste.ts';
import { counted } from '../../contract/words.ts';
import { markdownFiles, rulesOf } from '../genome/genome.ts';
import { isUnpriced } from '../providers/caps.ts';
import { probe, probeFileGenerator } from '../roles/probe.ts';
import { LONGEST_PAGE, type Material, SAMPLE_BRIEF } from '../roles/probe-material.ts';
import { requireBuiltin } from '../runs/builtin-roles.ts';
import type { Host } from '../runs/host.ts';
import { RoleFactory } from '../runs/role-factory.ts';
import { briefShortage } from '../workspace/briefs.ts';
import { readKind } from '../workspace/kind.ts';
import { parsePrompt } from '../workspace/parse-prompt.ts';
import { enabledItems } from '../workspace/rubric.ts';
import { WorkspaceFiles } from '../workspace/workspace-files.ts';
import { objectionToModels } from './models.ts';

type Finding = Omit<Checkup, 'subject'>;

/** Looks at everything that a run depends on. Only the models that the workspace uses are called or run. */
export async function doctor(
  host: Host,
  folder: string,
  overrides: Overrides,
  signal: AbortSignal,
): Promise<Checkup[]> {
  const files = new WorkspaceFiles(folder);
  let config = withOverrides(configSchema.parse({}), overrides);
  const workspace = await look('workspace', async () => {
    if (!files.exists) return { status: 'note', detail: `${files.folder} has no prompts.json yet.` };
    config = withOverrides(files.config(), overrides);
    const [briefs, rubric] = [files.briefs(), files.rubric(), files.kind(), await files.assets()];
    const shortage = briefShortage(config, briefs);
    if (shortage) return { status: 'problem', detail: shortage };
    return {
      status: 'ok',
      detail: `${files.folder}: ${briefs.length} briefs, ${rubric.length} rubric items.`,
    };
  });
  const [browser, roles, programs] = await Promise.all([
    look('browser', () => testBrowser(host, signal)),
    testRoles(host, files, config, signal),
    findPrograms(host),
  ]);
  signal.throwIfAborted();
  return [workspace, browser, ...roles, ...programs];
}

/** Tries each role that is on a model. */
export async function testRoles(
  host: Host,
  files: WorkspaceFiles,
  config: Config,
  signal: AbortSignal,
): Promise<Checkup[]> {
  const roleFactory = new RoleFactory(host, files.folder, config);
  let material: Promise<Material> | undefined;
  const test = async (role: RoleName, choice: string, seat: Seat = role): Promise<Finding> => {
    if (choice === BUILTIN) {
      requireBuiltin(role, roleFactory.kind);
      return {
        status: 'ok',
        detail: role === 'generator' || role === 'proposer' ? 'The demo.' : 'Built-in.',
      };
    }
    if (role === 'judge' && choice === TASTE) {
      requireBuiltin(role, roleFactory.kind);
      return { status: 'ok', detail: tasteWords(roleFactory.taste) };
    }
    const connection = await roleFactory.connect(choice, seat);
    material ??= materialOf(host, files, signal);
    const worker = await roleFactory.fileGenerator(connection, true);
    if (connection.make && worker) {
      const did = await probeFileGenerator(worker, await material, signal);
      const usd = roleFactory.budget.terms.calls.reportedCost(choice)?.most;
      return {
        status: 'ok',
        detail: `${did} ${usd === undefined ? 'It reports no cost.' : `It cost ${dollars(usd)}.`}`,
      };
    }
    const detail = worker
      ? await probeFileGenerator(worker, await material, signal)
      : await probe(role, connection, roleFactory.budget, {
          config,
          material: await material,
          signal,
        });
    if (!isUnpriced(connection)) return { status: 'ok', detail };
    return { status: 'note', detail: `${detail} Its price is unknown; enter it in Settings › Budget.` };
  };
  const testCheck = async (): Promise<Finding> => {
    const check = await roleFactory.check();
    const { gates = 0, items = 0 } = (await check?.learnItems(files.rubric(), signal)) ?? {};
    const detail = `It printed ${counted(gates, 'gate')} and ${counted(items, 'item')} for a sample page.`;
    return { status: 'ok', detail };
  };
  const { roles, secondJudge } = config;
  const checkups = await Promise.all([
    ...(Object.entries(roles) as [RoleName, string][]).map(([role, choice]) =>
      look(role, () => test(role, choice)),
    ),
    ...(secondJudge && secondJudge !== PERSON
      ? [look('secondJudge', () => test('judge', secondJudge, 'secondJudge'))]
      : []),
    ...(config.check ? [look('check', testCheck)] : []),
  ]);
  const objection = objectionToModels(config);
  const isNews = objection !== null && !checkups.some(({ detail }) => detail === objection);
  return isNews ? [...checkups, { subject: 'separation', status: 'problem', detail: objection }] : checkups;
}

async function materialOf(host: Host, files: WorkspaceFiles, signal: AbortSignal): Promise<Material> {
  const genome = await parsePrompt(files.current() ?? files.baseline() ?? files.kindsBaseline());
  const kind = files.kind();
  const capture = async (): Promise<JudgedPage> => {
    const { capture, shots } = await (await host.browser()).capture(
      { files: onePage(LONGEST_PAGE), assets: [], viewports: kind.viewports, probes: [] },
      signal,
    );
    if (shots && capture.views) return { shots, views: capture.views };
    throw new Fault(`The sample page did not render. ${capture.renderFailure}`, 'Try again.');
  };
  let page: Promise<JudgedPage> | undefined;
  return {
    kind,
    genome: genome.text,
    genomeFiles: genome.files,
    rules: rulesOf(genome, new Set()),
    files: markdownFiles(genome),
    brief: SAMPLE_BRIEF,
    rubric: enabledItems(files.rubric()),
    longestPage: () => {
      page ??= capture();
      return page;
    },
  };
}

async function testBrowser(host: Host, signal: AbortSignal): Promise<Finding> {
  const { viewports, probes } = readKind(null, LANDING);
  const page = { files: onePage('<!doctype html><h1>A plain page</h1>'), assets: [], viewports, probes };
  const { capture } = await (await host.browser()).capture(page, signal);
  if (capture.views && mainView(capture.views).text.length)
    return { status: 'ok', detail: 'It renders a page and reads its text.' };
  throw new Fault(
    'The embedded browser painted no text on a plain page.',
    'Install at least one system font.',
  );
}

function findPrograms(host: Host): Promise<Checkup[]> {
  const found = PROVIDER_NAMES.filter(isProgram).map((name) =>
    look(name, async () => {
      const program = await (await host.providers()).locate(name);
      return program
        ? { status: 'ok', detail: `Found at ${program.file}.` }
        : { status: 'note', detail: 'Not installed.' };
    }),
  );
  return Promise.all(found);
}

async function look(subject: Checkup['subject'], examine: () => Promise<Finding>): Promise<Checkup> {
  try {
    return { subject, ...(await examine()) };
  } catch (error) {
    return { subject, status: 'problem', detail: describeError(error) };
  }
}
