import { trackedBriefs } from '../../../contract/brief.ts';
import { InputError } from '../../../contract/errors.ts';
import { usesModels } from '../../../contract/providers.ts';
import type { EvolveParams, Setup } from '../../../contract/records.ts';
import { ROLE_LABELS } from '../../../contract/spending-words.ts';
import { generatorLabel, roleLabel } from '../../../contract/words.ts';
import { briefShortage } from '../../workspace/briefs.ts';
import { requireBuiltin } from '../builtin-roles.ts';
import { estimateRun } from '../estimate.ts';
import { evolve } from '../evolve.ts';
import type { Job } from '../job.ts';
import { pagesToProve } from '../leading.ts';
import { goesOnUnder } from '../upgrade.ts';

export const evolveJob: Job<{ iterations: number; proves?: boolean }, EvolveParams> = {
  needsProposer: true,
  plan({ iterations, proves }, ledger, { config, setup, roleFactory, proposer }) {
    const shortage = briefShortage(config, setup.briefs);
    if (shortage) throw new InputError(shortage);
    const line = ledger.activeLine();
    if (!proposer && iterations > ledger.mutations.queued(line.id).length)
      requireBuiltin('proposer', setup.kind);
    const isSameSetup = goesOnUnder(ledger, line.setupId, setup);
    const inFlight = ledger.mutations.inFlight(line.id).length;
    if (iterations === 0 && inFlight > 0 && line.setupId !== null && !isSameSetup)
      throw cannotFinish(ledger.lines.setup(line.setupId), setup);
    const carried = isSameSetup ? inFlight : 0;
    const estimate = estimateRun(ledger, config, roleFactory.models, {
      iterations,
      carried,
      trackedPages: trackedBriefs(setup.briefs).length,
      needsBaseline: !isSameSetup,
      proofPages: proves ? pagesToProve(ledger, config.gauntlet, isSameSetup) : 0,
    });
    const { low, high } = estimate.generations;
    const isWorthTelling = usesModels(config) || estimate.warnings.length > 0;
    return {
      params: {
        iterations: estimate.iterations,
        carried,
        ...(proves && { proves }),
        ...(isWorthTelling && { estimate }),
      },
      expectedPages: Math.round((low + high) / 2),
    };
  },
  drive: evolve,
};

/** Going on would void the open trials, and with them pages that may have been paid for. */
function cannotFinish(then: Setup, now: Setup): InputError {
  const changes = (['generator', 'judge', 'content'] as const)
    .filter((role) => roleLabel(then[role]) !== roleLabel(now[role]))
    .map(
      (role) =>
        `the ${ROLE_LABELS[role].toLowerCase()} was ${labelOf(role, then[role])} and is now ${labelOf(role, now[role])}`,
    );
  return new InputError(
    `The interrupted run cannot be finished as it began: ${changes.join(', and ') || 'the rubric, briefs, assets or way of judging have changed'}. ` +
      'Change that back to finish it, or start a new run to test its changes afresh.',
  );
}

function labelOf(seat: string, role: string): string {
  return seat === 'generator' || seat === 'proposer' ? generatorLabel(role) : roleLabel(role);
}
