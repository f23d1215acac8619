import { describeError, Fault, InputError } from '../../contract/errors.ts';
import { addressSchema, type ProviderSettings } from '../../contract/ipc/models.ts';
import type { LocalServer } from '../../contract/local-models.ts';
import { OWN_ELSEWHERE } from '../../contract/own.ts';
import {
  isLocal,
  isOwn,
  isProgram,
  type ModelChoice,
  PROVIDER_NAMES,
  PROVIDERS,
  type ProgramName,
  type ProviderName,
  parseChoice,
  TIMEOUT_SECONDS,
  USUAL_MODELS,
  withoutAgent,
} from '../../contract/providers.ts';
import { onCommandLine } from '../../contract/remedies.ts';
import type { Billing } from '../../contract/spending.ts';
import { validate } from '../workspace/files.ts';
import { listModels } from './api/model-list.ts';
import type { Access, Connection } from './connection.ts';
import { ProviderFailure } from './failure.ts';
import type { Terms } from './forecast.ts';
import { Keys, type UserScope } from './keys.ts';
import { Lane } from './lane.ts';
import { localModels } from './local/catalogue.ts';
import { Downloader } from './local/downloads.ts';
import { endpointMaker } from './own/endpoint.ts';
import type { Program } from './programs/program.ts';
import { faultOf, installRemedy, keyRemedy } from './remedies.ts';
import { UserSettings } from './settings.ts';

/** The user's providers: their settings, keys and lanes. It outlasts any one workspace. */
export class Providers {
  readonly settings: UserSettings;
  readonly keys: Keys;
  readonly downloader = new Downloader();
  /** For this process only, as `--allow-scripts` is: an agent may run a skill's scripts. */
  allowsScripts = false;
  readonly #scope: UserScope;
  readonly #lanes = new Map<ProviderName, Lane>();
  #compatibleUrl: string | null = null;

  constructor(scope: UserScope) {
    this.settings = new UserSettings(scope.folder);
    this.keys = new Keys(scope);
    this.#scope = scope;
  }

  /** For this process only, as `--base-url` is. */
  setCompatibleServer(url: string): void {
    this.#compatibleUrl = validate(addressSchema, url, '--base-url');
  }

  /** The user's settings for one provider, with the defaults filled in. */
  settingsOf(provider: ProviderName): ProviderSettings & { concurrency: number; timeoutSeconds: number } {
    const { concurrency, kind } = PROVIDERS[provider];
    return {
      concurrency,
      timeoutSeconds: TIMEOUT_SECONDS[kind],
      ...this.settings.read().providers[provider],
    };
  }

  urlOf(provider: ProviderName): string | null {
    return (provider === 'compatible' && this.#compatibleUrl) || this.#savedUrl(provider);
  }

  /** An endpoint's saved key counts only for the `generator` that it was saved with. */
  keySource(provider: ProviderName, generator?: string): 'keychain' | 'memory' | 'environment' | null {
    const isForAnother = provider === 'endpoint' && this.settings.read().keyedEndpoint !== generator;
    return (
      (isForAnother ? null : this.keys.whereIs(provider)) ??
      (this.#environmentKey(provider) ? 'environment' : null)
    );
  }

  async access(provider: ProviderName): Promise<Access> {
    const { label, needsKey } = PROVIDERS[provider];
    const url = this.urlOf(provider);
    // A saved key is for the saved address, and is never sent to one given in a flag.
    const saved = url === this.#savedUrl(provider) ? await this.keys.get(provider) : null;
    const key = wellFormed(provider, saved ?? this.#environmentKey(provider));
    if (needsKey && !key) throw new Fault(`There is no key for ${label}.`, keyRemedy(provider));
    if (!url && !isProgram(provider)) {
      throw new Fault(
        `There is no address for the ${label} server.`,
        `Give it in Settings › Models.${onCommandLine('--base-url')}`,
      );
    }
    return { key, url };
  }

  /** Where a program is installed, or null. The program itself is not run. */
  async locate(name: ProgramName): Promise<Pick<Program, 'file' | 'env'> | null> {
    const { locate } = await import('./programs/locate.ts');
    return locate(name, this.settingsOf(name), this.#scope.env);
  }

  async program(name: ProgramName): Promise<Program> {
    const found = await this.locate(name);
    const { program } = this.settingsOf(name);
    if (!found) {
      const where = program ? `cannot be run from ${program}` : 'is not on your PATH';
      throw new Fault(`The program \`${name}\` ${where}.`, installRemedy(name));
    }
    const { folder, env } = this.#scope;
    return { ...found, name, access: await this.access(name), userEnv: env, dataFolder: folder };
  }

  /** A program is taken to be billed until it has been asked. */
  async terms(choice: string, named: ModelChoice = parseChoice(choice)): Promise<Terms> {
    const { concurrency } = this.settingsOf(named.provider);
    if (isOwn(named.provider))
      return { choice, billing: 'billed', cost: (_usage, reportedUsd) => reportedUsd ?? null, concurrency };
    const { costAt, listCost } = await import('./prices.ts');
    const { prices } = this.settings.read();
    const own = prices[choice] ?? prices[withoutAgent(choice)];
    const url = this.urlOf(named.provider);
    const billing: Billing = isLocal(named.provider) && !own ? 'local' : 'billed';
    const cost: Terms['cost'] = (usage, reportedUsd) => {
      if (own) return costAt(own, usage);
      // A program reports 0 for a model whose price it does not know.
      return billing === 'local' ? 0 : reportedUsd || listCost(named, url, usage);
    };
    return { choice, billing, cost, concurrency };
  }

  /**
   * Checks all that can be checked without spending. It may run the provider's program, so agree first.
   * A command or an endpoint is found only for the `workspace` that the user gave it for.
   */
  async connect(choice: string, workspace?: string): Promise<Connection> {
    const { provider, model: named } = parseChoice(choice);
    const model = named || (await this.usualModel(provider));
    const [terms, access] = await Promise.all([
      this.terms(choice, { provider, model }),
      isOwn(provider) ? { key: null, url: null } : this.access(provider),
    ]);
    const opened = await this.#explaining({ provider, model, access }, async () => {
      if (isOwn(provider)) return this.#openOwn(provider, choice, workspace);
      if (!isProgram(provider)) return (await import('./api/send.ts')).openApi(provider, model, access);
      return (await import('./programs/launch.ts')).openProgram(await this.program(provider), model);
    });
    const lane = this.#lanes.get(provider) ?? new Lane();
    this.#lanes.set(provider, lane);
    lane.reset(terms.concurrency);
    const timeoutMs = Math.ceil(this.settingsOf(provider).timeoutSeconds * 1000);
    return { ...terms, provider, model, access, lane, timeoutMs, seesImages: true, context: null, ...opened };
  }

  /** The names that the provider itself offers. */
  async models(provider: ProviderName): Promise<string[]> {
    const access = await this.access(provider);
    return this.#explaining({ provider, model: 'list', access }, async () => {
      if (isLocal(provider))
        return (await localModels(provider, access)).map(({ choice }) => parseChoice(choice).model);
      if (!isProgram(provider)) return listModels(provider, access);
      return (await import('./programs/launch.ts')).programModels(await this.program(provider));
    });
  }

  /** For a program that is named without a model. */
  async usualModel(program: ProviderName): Promise<string> {
    const usual = USUAL_MODELS[program];
    const models = usual ? [usual] : await this.models(program);
    // Codex lists its own choice first, but pi's list has no order.
    if (models[0] && (program !== 'pi' || models.length === 1)) return models[0];
    throw new InputError(
      `Name a model, as ${program}:MODEL.${onCommandLine(`\`cultivar models ${program}\` lists them`)}`,
    );
  }

  /** What each server on this machine has to offer. Asking costs nothing, and sends nothing of a workspace. */
  localServers(): Promise<LocalServer[]> {
    const servers = PROVIDER_NAMES.filter(isLocal).map(async (provider): Promise<LocalServer> => {
      let access: Access;
      try {
        access = await this.access(provider);
      } catch (error) {
        return { provider, models: null, problem: describeError(error) };
      }
      try {
        return { provider, models: await localModels(provider, access), problem: null };
      } catch (error) {
        if (!(error instanceof ProviderFailure)) throw error;
        const fault = faultOf({ provider, model: 'list', access }, error);
        return {
          provider,
          models: null,
          problem: error.kind === 'unreachable' ? null : describeError(fault),
        };
      }
    });
    return Promise.all(servers);
  }

  /** Has Ollama download a model. False if it is cancelled. */
  async download(model: string): Promise<boolean> {
    const access = await this.access('ollama');
    return this.#explaining({ provider: 'ollama', model, access }, () =>
      this.downloader.download(model, access),
    );
  }

  async #openOwn(
    provider: ProviderName,
    name: string,
    workspace: string | undefined,
  ): Promise<Pick<Connection, 'make' | 'mark' | 'send'>> {
    const send = (): never => {
      throw new InputError(OWN_ELSEWHERE);
    };
    const text = workspace === undefined ? send() : this.settings.requireGiven(workspace, name);
    if (provider === 'command') {
      const [{ commandMaker }, { ShellCommand }] = await Promise.all([
        import('./own/command.ts'),
        import('./own/shell.ts'),
      ]);
      const command = new ShellCommand(text, this.#scope.env);
      return { send, make: commandMaker(command), mark: command.mark };
    }
    // A saved key is for the address that it was saved with.
    const saved = this.settings.read().keyedEndpoint === name ? await this.keys.get(provider) : null;
    const key = wellFormed(provider, saved ?? this.#environmentKey(provider));
    return { send, make: endpointMaker(text, key) };
  }

  async #explaining<T>(subject: Parameters<typeof faultOf>[0], work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      throw error instanceof ProviderFailure ? faultOf(subject, error) : error;
    }
  }

  #savedUrl(provider: ProviderName): string | null {
    const { urlVariable, url } = PROVIDERS[provider];
    const fromEnvironment = urlVariable && this.#scope.env[urlVariable];
    return (
      this.settingsOf(provider).url ??
      (fromEnvironment ? validate(addressSchema, fromEnvironment, urlVariable) : url)
    );
  }

  #environmentKey(provider: ProviderName): string | null {
    const { keyVariable } = PROVIDERS[provider];
    return (keyVariable && this.#scope.env[keyVariable]?.trim()) || null;
  }
}

function wellFormed(provider: ProviderName, key: string | null): string | null {
  if (!key || /^[!-~]+$/.test(key)) return key;
  const { keyVariable } = PROVIDERS[provider];
  throw new Fault(`${keyVariable} holds a space or a character that no key has.`, keyRemedy(provider));
}
