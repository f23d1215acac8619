import { randomUUID } from 'node:crypto';
import type { Grown } from '../../../contract/arena.ts';
import { BUILTIN, type Overrides, withOverrides } from '../../../contract/config.ts';
import type { GrowthRequest } from '../../../contract/ipc/arena.ts';
import { isProgram, PROVIDER_NAMES, parseChoice } from '../../../contract/providers.ts';
import { dollars } from '../../../contract/spending-words.ts';
import { counted } from '../../../contract/words.ts';
import type { Agent } from '../../arena/agents/agent.ts';
import { builtinAgent } from '../../arena/agents/builtin.ts';
import { programAgent } from '../../arena/agents/programs.ts';
import type { Arena } from '../../arena/arena.ts';
import { Growth } from '../../arena/grow/grow.ts';
import type { Providers } from '../../providers/providers.ts';
import type { Host } from '../host.ts';
import { RoleFactory } from '../role-factory.ts';

/** The most time that a kill can leave uncounted. */
const SAVE_EVERY_MS = 10_000;

export interface Growing {
  arena: Arena;
  request: GrowthRequest;
  overrides: Overrides;
  tell(message: string): void;
  onGrown(grown: Grown): void;
}

/** Grows children under the caps. An `evolve` that does not finish leaves what it has used of them to the next. */
export async function grow(
  host: Host,
  { arena, request, overrides, tell, onGrown }: Growing,
  signal: AbortSignal,
): Promise<void> {
  const { files, ledger } = arena;
  const { facts, calls } = ledger;
  const before = facts.get('arenaCount') ?? { account: `arena-${randomUUID()}`, generations: 0, minutes: 0 };
  const roleFactory = new RoleFactory(host, files.folder, withOverrides(files.config(), overrides));
  const budget = roleFactory.openBudget({ ...before, calls, tell });
  const agent =
    request.agent === BUILTIN
      ? builtinAgent
      : await modelAgent(host, files.folder, roleFactory, request.agent);

  const usd = calls.billedUsd(before.account);
  if (usd > 0 || before.generations > 0) {
    const used = `${dollars(usd)} and ${counted(before.generations, 'page')}`;
    tell(`The last evolve did not finish, so its ${used} still count under the caps.`);
  }
  const save = (): void => facts.set('arenaCount', { account: before.account, ...budget.used });
  save();
  const saving = setInterval(save, SAVE_EVERY_MS);
  try {
    for await (const grown of new Growth(arena, request, { agent, budget, tell, signal }).run()) {
      save();
      onGrown(grown);
    }
  } finally {
    clearInterval(saving);
    save();
  }
  facts.set('arenaCount', null);
}

/** The user has just named it, which is agreeing to its provider. */
async function modelAgent(
  host: Host,
  workspace: string,
  roleFactory: RoleFactory,
  named: string,
): Promise<Agent> {
  const providers = await host.providers();
  const choice = await withModel(providers, named);
  const { provider } = parseChoice(choice);
  providers.settings.agree(workspace, [provider]);
  const connection = await roleFactory.connect(choice, 'agent');
  return isProgram(provider)
    ? programAgent(connection, roleFactory.budget)
    : (await import('../../arena/agents/http.ts')).httpAgent(connection, roleFactory.budget);
}

/** A program may be named without a model. */
async function withModel(providers: Providers, named: string): Promise<string> {
  const program = PROVIDER_NAMES.filter(isProgram).find((name) => name === named);
  return program ? `${program}:${await providers.usualModel(program)}` : named;
}
