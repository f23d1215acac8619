import type { Brand } from '../../contract/brand.ts';
import { BUILTIN, type Config, type Seat, TASTE } from '../../contract/config.ts';
import { InputError } from '../../contract/errors.ts';
import type { Kind } from '../../contract/kind.ts';
import { OWN_ELSEWHERE, OWN_NAME } from '../../contract/own.ts';
import { AGENT, PROVIDERS, providersOf } from '../../contract/providers.ts';
import { onCommandLine } from '../../contract/remedies.ts';
import type { Generator, RoleName, Roles } from '../../contract/roles.ts';
import type { RubricItem } from '../../contract/rubric.ts';
import type { Caps } from '../../contract/spending.ts';
import { isUntaught, type Taste } from '../../contract/taste.ts';
import type { OwnCheck } from '../evaluate/own-check.ts';
import { Calls } from '../ledger/calls.ts';
import { Budget, type BudgetTerms } from '../providers/budget.ts';
import { capsInForce, requireCountable } from '../providers/caps.ts';
import type { Connection } from '../providers/connection.ts';
import { Model } from '../providers/model.ts';
import { requireSight } from '../providers/remedies.ts';
import { rubricWith } from '../roles/judges/taste/items.ts';
import { learn } from '../roles/judges/taste/learner/learn.ts';
import { readBrand } from '../workspace/brand.ts';
import { readKind } from '../workspace/kind.ts';
import { readLessons } from '../workspace/taste.ts';
import { branded } from './branded.ts';
import { BUILTIN_ROLES, requireBuiltin } from './builtin-roles.ts';
import type { Host } from './host.ts';

/** Gives roles to one piece of work in one workspace. All that they spend is counted against one budget. */
export class RoleFactory {
  /** The generators of the workspace's runs and pages so far. One that is chosen again keeps its words. */
  earlierGenerators: readonly string[] = [];
  /** The version that a command keeps although its scripts have changed, if any. */
  keptVersion: (choice: string) => string | undefined = () => undefined;
  /** Roles that are never called. A built-in one is then given whatever the kind, since only its name is used. */
  readonly idle = new Set<RoleName>();
  /** Set it to judge by an earlier taste. Otherwise it is what has been taught when it is first needed. */
  frozenTaste: Taste | undefined;
  readonly #host: Host;
  readonly #folder: string;
  readonly #config: Config;
  readonly #connecting = new Map<string, Promise<Connection>>();
  readonly #connected = new Map<string, Connection>();
  readonly #tell: (message: string) => void;
  #budget: Budget | undefined;
  #kind: Kind | undefined;
  #brand: Brand | null | undefined;

  /** `tell` hears the notices of work outside a run. */
  constructor(host: Host, folder: string, config: Config, tell: (message: string) => void = () => {}) {
    this.#tell = tell;
    this.#host = host;
    this.#folder = folder;
    this.#config = config;
  }

  /** It is read once, so that all the roles and the set-up agree on it. */
  get kind(): Kind {
    this.#kind ??= readKind(this.#folder, this.#config.kind, this.#config.gatesAsFindings);
    return this.#kind;
  }

  /** It is read once, as the kind is. */
  get brand(): Brand | null {
    if (this.#brand === undefined) this.#brand = readBrand(this.#folder);
    return this.#brand;
  }

  get taste(): Taste {
    this.frozenTaste ??= learn(readLessons(this.#folder));
    if (!isUntaught(this.frozenTaste)) return this.frozenTaste;
    throw new InputError(
      'This workspace has not been taught a taste yet. Teach it in the window, or with `cultivar taste --like PATH --dislike PATH`.',
    );
  }

  /** The items that the chosen judge is asked, given the workspace's. */
  rubric(items: RubricItem[]): RubricItem[] {
    return this.#config.roles.judge === TASTE ? rubricWith(this.taste, items) : items;
  }

  /** The models connected so far, by choice. */
  get models(): ReadonlyMap<string, Connection> {
    return this.#connected;
  }

  get budget(): Budget {
    if (!this.#budget) throw new Error('There is no budget until a run begins or a model is connected.');
    return this.#budget;
  }

  /** The default caps depend on the models, and a model may be connected later, so they are worked out at each call. */
  openBudget(terms: Omit<BudgetTerms, 'caps'>, expectedPages = 0): Budget {
    const caps = (): Caps => capsInForce(this.#config.limits, [...this.#connected.values()], expectedPages);
    this.#budget = new Budget({ ...terms, caps });
    return this.#budget;
  }

  async role<Name extends RoleName>(name: Name, choice: string, seat: Seat = name): Promise<Roles[Name]> {
    if (name === 'judge' && choice === TASTE) {
      const { taste } = this;
      requireBuiltin(name, this.kind);
      return (await import('../roles/judges/taste/judge.ts')).tasteJudge(taste) as Roles[Name];
    }
    if (choice === BUILTIN && !this.idle.has(name)) requireBuiltin(name, this.kind);
    const role = choice === BUILTIN ? await BUILTIN_ROLES[name]() : await this.#onModel(name, choice, seat);
    return (
      name === 'generator' ? this.counted(branded(role as Generator, this.brand)) : role
    ) as Roles[Name];
  }

  counted(generator: Generator): Generator {
    return {
      identity: generator.identity,
      generate: (request, call) =>
        this.#budget?.generation(() => generator.generate(request, call), call.hold) ??
        generator.generate(request, call),
    };
  }

  /** The one way to a model, so that a workspace can never reach one that the user has not agreed to. */
  async connect(choice: string, seat: Seat): Promise<Connection> {
    if (seat !== 'generator' && (OWN_NAME.test(choice) || choice.startsWith(AGENT)))
      throw new InputError(`${choice} can only be the generator. Name a model, as PROVIDER:MODEL.`);
    const connecting = this.#connecting.get(choice) ?? this.#connect(choice);
    this.#connecting.set(choice, connecting);
    const connection = await connecting;
    const effort = this.#config.effort[seat];
    if (effort === null || connection.make) return connection;
    const send: Connection['send'] = (prompt, ...rest) => connection.send({ ...prompt, effort }, ...rest);
    return { ...connection, effort, send };
  }

  async requireAgreement(choices: readonly string[]): Promise<void> {
    const named = providersOf(choices);
    if (named.length === 0) return;
    const unagreed = (await this.#host.providers()).settings.unagreed(this.#folder, named);
    if (unagreed.length === 0) return;
    throw new InputError(
      `This workspace would send work to ${unagreed.map((name) => PROVIDERS[name].label).join(' and ')}, which ` +
        `may cost money, and you have not agreed to that. Agree once, in Settings › Models.${onCommandLine('--agree')}`,
    );
  }

  /** Null if the workspace has none. Nothing is run yet. */
  async check(): Promise<OwnCheck | null> {
    const name = this.#config.check;
    if (!name) return null;
    const providers = await this.#host.providers();
    const text = providers.settings.requireGiven(this.#folder, name);
    if (!name.startsWith('check:')) throw new InputError(OWN_ELSEWHERE);
    const [{ OwnCheck }, { ShellCommand }] = await Promise.all([
      import('../evaluate/own-check.ts'),
      import('../providers/own/shell.ts'),
    ]);
    return new OwnCheck(name, new ShellCommand(text, this.#host.user.env), providers.settingsOf('command'));
  }

  /** A generator that works with files: a command, an endpoint or an agent. Null for a plain model. */
  async fileGenerator(connection: Connection, once = false): Promise<Generator | null> {
    const { limits, pageTokens: maxTokens } = this.#config;
    const budget = (): Budget => this.budget;
    if (connection.make) {
      const { ownGenerator } = await import('../roles/generators/own.ts');
      const version = this.keptVersion(connection.choice);
      return ownGenerator(connection, connection.make, budget, {
        capsMoney: limits.usd !== null,
        once,
        version,
      });
    }
    if (!connection.choice.startsWith(AGENT)) return null;
    const { agentGenerator } = await import('../roles/generators/agent.ts');
    const runsScripts = (await this.#host.providers()).allowsScripts;
    return agentGenerator(connection, budget, { kind: this.kind, maxTokens, runsScripts, once });
  }

  async #connect(choice: string): Promise<Connection> {
    await this.requireAgreement([choice]);
    const connection = await (await this.#host.providers()).connect(choice, this.#folder);
    requireCountable(this.#config.limits, connection);
    this.#connected.set(choice, connection);
    // Work outside a run obeys the caps too, but is recorded nowhere.
    if (!this.#budget) {
      this.openBudget({
        calls: Calls.inMemory(),
        account: 'loose',
        generations: 0,
        minutes: 0,
        tell: this.#tell,
      });
    }
    return connection;
  }

  async #onModel<Name extends RoleName>(name: Name, choice: string, seat: Seat): Promise<Roles[Name]> {
    const connection = await this.connect(choice, seat);
    const worker = await this.fileGenerator(connection);
    if (worker) return worker as Roles[Name];
    const { MODEL_ROLES } = await import('../roles/model-roles.ts');
    if (name === 'judge') requireSight(connection);
    return MODEL_ROLES[name](new Model(name, connection, () => this.budget), {
      config: this.#config,
      kind: this.kind,
      isSecondJudge: seat === 'secondJudge',
      earlierGenerators: this.earlierGenerators,
    });
  }
}
