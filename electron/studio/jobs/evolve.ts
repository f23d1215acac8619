import { trackedBriefs } from '../../../contract/brief.ts';
import { InputError } from '../../../contract/errors.ts';
import { usesModels } from '../../../contract/providers.ts';
import type { EvolveParams } from '../../../contract/records.ts';
import { evolve } from '../../loop/evolve.ts';
import { briefShortage } from '../../workspace/briefs.ts';
import { estimateRun } from '../estimate.ts';
import type { Job } from '../job.ts';

export const evolveJob: Job<{ iterations: number }, EvolveParams> = {
  plan({ iterations }, ledger, { config, setup, casting }) {
    const shortage = briefShortage(config, setup.briefs);
    if (shortage) throw new InputError(shortage);
    const line = ledger.activeLine();
    const isSameSetup = line.setupId === setup.id;
    const carried = isSameSetup ? ledger.mutations.inFlight(line.id).length : 0;
    const estimate = estimateRun(ledger, config, casting.models, {
      iterations,
      carried,
      trackedPages: trackedBriefs(setup.briefs).length,
      needsBaseline: !isSameSetup,
    });
    const { low, high } = estimate.generations;
    const isWorthTelling = usesModels(config) || estimate.warnings.length > 0;
    return {
      params: { iterations: estimate.iterations, carried, ...(isWorthTelling && { estimate }) },
      expectedPages: Math.round((low + high) / 2),
    };
  },
  drive: evolve,
};
