import { BUILTIN, type Config } from '../../contract/config.ts';
import { InputError } from '../../contract/errors.ts';
import type { RoleName, Roles } from '../../contract/roles.ts';

const BUILTIN_ROLES: { [Name in RoleName]: () => Promise<Roles[Name]> } = {
  generator: async () => (await import('../builtin/generator/generator.ts')).builtinGenerator,
  proposer: async () => (await import('../builtin/proposer/proposer.ts')).builtinProposer,
  judge: async () => (await import('../builtin/judge/judge.ts')).builtinJudge,
  content: async () => (await import('../builtin/content/content-check.ts')).builtinContentCheck,
};

export function castRole<Name extends RoleName>(name: Name, choice: string): Promise<Roles[Name]> {
  if (choice !== BUILTIN) throw new InputError(`There is no provider for the ${name} "${choice}".`);
  return BUILTIN_ROLES[name]();
}

export async function castRoles({ roles }: Config): Promise<Roles> {
  const [generator, proposer, judge, content] = await Promise.all([
    castRole('generator', roles.generator),
    castRole('proposer', roles.proposer),
    castRole('judge', roles.judge),
    castRole('content', roles.content),
  ]);
  return { generator, proposer, judge, content };
}
