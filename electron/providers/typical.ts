import type { RoleName } from '../../contract/roles.ts';
import type { Calls, Typical } from '../ledger/calls.ts';

/** Guesses for a hosted reasoning model, which stand only until a workspace has calls of its own. */
const ASSUMED: Record<RoleName, Typical> = {
  generator: { inputTokens: 1000, outputTokens: 14_000, ms: 120_000 },
  proposer: { inputTokens: 6000, outputTokens: 1500, ms: 30_000 },
  judge: { inputTokens: 15_000, outputTokens: 3000, ms: 45_000 },
  content: { inputTokens: 2500, outputTokens: 500, ms: 8000 },
};

export function typicalCall(calls: Calls, role: RoleName, choice: string): Typical & { measured: boolean } {
  const measured = calls.typical(role, choice);
  return { ...(measured ?? ASSUMED[role]), measured: measured !== null };
}
