import { trackedBriefs } from '../../contract/brief.ts';
import {
  BUILTIN,
  type Config,
  needsNoModel,
  type Overrides,
  PERSON,
  roleName,
  withOverrides,
} from '../../contract/config.ts';
import { describeError, InputError } from '../../contract/errors.ts';
import { objectionToJudge } from '../../contract/families.ts';
import type { ModelsView, ProviderView } from '../../contract/ipc/models.ts';
import { OWN_NAME, type OwnText } from '../../contract/own.ts';
import {
  ALL_PROVIDERS,
  choicesOf,
  isProgram,
  parseChoice,
  providersOf,
  usesModels,
} from '../../contract/providers.ts';
import type { RoleName } from '../../contract/roles.ts';
import type { Caps, Expectation, RunPreview } from '../../contract/spending.ts';
import { capsInForce, requireCountable } from '../providers/caps.ts';
import { Forecast, type Terms } from '../providers/forecast.ts';
import type { Providers } from '../providers/providers.ts';
import { requireSight } from '../providers/remedies.ts';
import { requireBuiltin } from '../runs/builtin-roles.ts';
import { estimateRun } from '../runs/estimate.ts';
import { pagesToProve } from '../runs/leading.ts';
import { formerGenerator } from './lines.ts';
import { adoptCheck } from './run-flags.ts';
import type { Studio } from './studio.ts';

/** Why a workspace's models may not work together, or null if they may. */
export function objectionToModels({ roles, secondJudge, allowSameFamily }: Config): string | null {
  try {
    providersOf(choicesOf({ roles, secondJudge }));
  } catch (error) {
    return describeError(error);
  }
  const judges = [roles.judge, ...(secondJudge === null || secondJudge === PERSON ? [] : [secondJudge])];
  return (
    judges.map((judge) => objectionToJudge(judge, roles.proposer, allowSameFamily)).find(Boolean) ?? null
  );
}

/** It runs no model program and reaches no provider. */
export async function modelsView({ host, files, ledger }: Studio): Promise<ModelsView> {
  const providers = await host.providers();
  const config = files.config();
  const choices = choicesOf(config).filter(isWellFormed);
  const { ratesOf } = await import('../providers/prices.ts');
  const own = providers.settings.read().prices;
  const { generator } = config.roles;
  const named = [generator, config.check ?? ''].filter((name) => OWN_NAME.test(name));
  const prices = choices
    .filter((choice) => !named.includes(choice))
    .map(async (choice) => ({
      choice,
      rates: ratesOf((await providers.terms(choice)).cost),
      isOwn: choice in own,
    }));
  return {
    providers: await Promise.all(ALL_PROVIDERS.map((name) => providerView(providers, name, generator))),
    prices: await Promise.all(prices),
    given: Object.fromEntries(named.map((name) => [name, providers.settings.givenText(files.folder, name)])),
    objection: objectionToModels(config),
    unagreed: providers.settings.unagreed(files.folder, providersOf(choices)),
    formerGenerator: formerGenerator(ledger, roleName(config, 'generator')),
  };
}

/** Agrees to `chosen` alone: what somebody else wrote in the file is not agreed to by a change beside it. */
export async function chooseModels(
  { host, files, ledger }: Studio,
  changes: Partial<Config>,
  chosen: string[],
): Promise<void> {
  const named = providersOf(chosen);
  (await host.providers()).settings.agree(files.folder, named);
  files.saveConfig({ ...files.config(), ...changes });
  ledger.journal.append({ type: 'settings-changed', file: 'cultivar.json' });
}

export async function chooseOwn(studio: Studio, own: OwnText): Promise<void> {
  const { host, files } = studio;
  if (own.kind === 'check') {
    const check = await adoptCheck(host, files.folder, own.text);
    return chooseModels(studio, { check }, []);
  }
  const generator = (await host.providers()).settings.give(files.folder, own);
  return chooseModels(studio, { roles: { ...files.config().roles, generator } }, []);
}

/** An estimate must not promise work that would be refused because a built-in role does not know the kind. */
export function requireFitRoles({ files }: Studio, overrides: Overrides, used: RoleName[]): void {
  const { roles } = withOverrides(files.config(), overrides);
  for (const role of used) if (roles[role] === BUILTIN) requireBuiltin(role, files.kind());
}

/** What a run would take. Nothing is spent, and a provider that the user has not agreed to is not touched. */
export async function previewRun(
  studio: Studio,
  overrides: Overrides,
  iterations: number,
  proves = false,
): Promise<RunPreview> {
  const { host, files, ledger } = studio;
  const providers = await host.providers();
  const config = withOverrides(files.config(), overrides);
  const objection = objectionToModels({ ...config, secondJudge: null });
  if (objection) throw new InputError(objection);
  const line = ledger.activeLine();
  const proposes = iterations > ledger.mutations.queued(line.id).length;
  requireFitRoles(studio, overrides, proposes ? ['generator', 'proposer', 'judge'] : ['generator', 'judge']);

  const choices = [...new Set(Object.values(config.roles))].filter((choice) => !needsNoModel(choice));
  const unagreed = providers.settings.unagreed(files.folder, providersOf(choices));
  const terms = choices.map(async (choice): Promise<[string, Terms]> => {
    const isAgreed = !unagreed.includes(parseChoice(choice).provider);
    if (!isAgreed) return [choice, await providers.terms(choice)];
    const model = await providers.connect(choice, files.folder);
    requireCountable(config.limits, model);
    if (choice === config.roles.judge) requireSight(model);
    return [choice, model];
  });

  const hasRun =
    line.setupId !== null &&
    ledger.lines.setup(line.setupId).generator.startsWith(`${roleName(config, 'generator')}@`);
  const estimate = estimateRun(ledger, config, new Map(await Promise.all(terms)), {
    iterations,
    carried: hasRun ? ledger.mutations.inFlight(line.id).length : 0,
    trackedPages: trackedBriefs(files.briefs()).length,
    needsBaseline: !hasRun,
    proofPages: proves ? pagesToProve(ledger, config.gauntlet, hasRun) : 0,
  });
  return { estimate, unagreed, formerGenerator: formerGenerator(ledger, roleName(config, 'generator')) };
}

export async function forecastPages(studio: Studio, pages: number): Promise<Expectation | null> {
  return usesModels(studio.files.config()) ? estimatePages(studio, {}, pages) : null;
}

/** The same under a command's flags, with the caps that would hold. */
export async function estimatePages(
  { host, files, ledger }: Studio,
  overrides: Overrides,
  pages: number,
): Promise<Expectation & { caps: Caps }> {
  const config = withOverrides(files.config(), overrides);
  const providers = await host.providers();
  const models = await Promise.all(choicesOf(config).map((choice) => providers.terms(choice)));
  const forecast = new Forecast(config, new Map(models.map((model) => [model.choice, model])), ledger);
  return { ...forecast.ofPages(pages), caps: capsInForce(config.limits, models, pages) };
}

async function providerView(
  providers: Providers,
  name: ProviderView['name'],
  generator: string,
): Promise<ProviderView> {
  return {
    name,
    key: providers.keySource(name, generator),
    url: providers.urlOf(name),
    file: (isProgram(name) && (await providers.locate(name))?.file) || null,
    own: providers.settings.read().providers[name] ?? {},
  };
}

function isWellFormed(choice: string): boolean {
  try {
    return Boolean(parseChoice(choice));
  } catch {
    return false;
  }
}
