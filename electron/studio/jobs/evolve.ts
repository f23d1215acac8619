import { trackedBriefs } from '../../../contract/brief.ts';
import { InputError } from '../../../contract/errors.ts';
import type { EvolveParams } from '../../../contract/records.ts';
import { evolve } from '../../loop/evolve.ts';
import { expectedGenerations } from '../../stats/gauntlet.ts';
import { briefShortage } from '../../workspace/briefs.ts';
import type { Job } from '../job.ts';

/** About how many iterations pass between promotions, each of which makes tracked pages. */
const ITERATIONS_PER_PROMOTION = 6;

export const evolveJob: Job<{ iterations: number }, EvolveParams> = {
  plan({ iterations }, ledger, { config, setup }) {
    const shortage = briefShortage(config, setup.briefs);
    if (shortage) throw new InputError(shortage);
    const line = ledger.activeLine();
    const isSameSetup = line.setupId === setup.id;
    const carried = isSameSetup ? ledger.mutations.inFlight(line.id).length : 0;
    const { low, high } = expectedGenerations(config.gauntlet, iterations + carried);
    const trackedSets = Math.ceil(iterations / ITERATIONS_PER_PROMOTION) + Number(!isSameSetup);
    const expectedPages = Math.round((low + high) / 2) + trackedSets * trackedBriefs(setup.briefs).length;
    return { params: { iterations, carried }, expectedPages };
  },
  drive: evolve,
};
