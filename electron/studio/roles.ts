import type { RoleName, Roles } from '../../contract/roles.ts';

export const BUILTIN_ROLES: { [Name in RoleName]: () => Promise<Roles[Name]> } = {
  generator: async () => (await import('../builtin/generator/generator.ts')).builtinGenerator,
  proposer: async () => (await import('../builtin/proposer/proposer.ts')).builtinProposer,
  judge: async () => (await import('../builtin/judge/judge.ts')).builtinJudge,
  content: async () => (await import('../builtin/content/content-check.ts')).builtinContentCheck,
};
