import { InputError } from '../../contract/errors.ts';
import { type Kind, LANDING } from '../../contract/kind.ts';
import { onCommandLine } from '../../contract/remedies.ts';
import type { RoleName, Roles } from '../../contract/roles.ts';
import { isMeasurable } from '../roles/judges/measured/survey/screens.ts';

export const BUILTIN_ROLES: { [Name in RoleName]: () => Promise<Roles[Name]> } = {
  generator: async () => (await import('../demo/generator/generator.ts')).builtinGenerator,
  proposer: async () => (await import('../demo/proposer/proposer.ts')).builtinProposer,
  judge: async () => (await import('../roles/judges/measured/judge.ts')).builtinJudge,
  content: async () => (await import('../roles/content/measured/content-check.ts')).builtinContentCheck,
};

/** Refuses a built-in role that would make or measure the wrong thing for this kind. */
export function requireBuiltin(role: RoleName, kind: Kind): void {
  const limit = limitOfBuiltin(role, kind);
  if (limit === null) return;
  const [choice, flag] =
    role === 'generator'
      ? ['a model or a command', 'PROVIDER:MODEL, or --generator command:COMMAND']
      : ['a model', 'PROVIDER:MODEL'];
  throw new InputError(
    `${limit}, and this workspace makes ${kind.words.many}. Choose ${choice} as the ${role}, in Settings › Models.${onCommandLine(`--${role} ${flag}`)}`,
  );
}

/** Why a built-in role cannot serve this kind, or null if it can. */
export function limitOfBuiltin(role: RoleName, kind: Kind): string | null {
  if ((role === 'generator' || role === 'proposer') && kind.name !== LANDING)
    return `The demo's ${role} knows only landing pages`;
  if (role === 'judge' && !isMeasurable(kind))
    return 'The built-in judge measures only still pages on a 1440 × 900 desktop and a 390 × 844 phone';
  return null;
}
