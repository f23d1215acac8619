import { Option } from 'commander';
import { type GauntletName, gauntletNameSchema } from '../../../contract/gauntlet.ts';
import { MAX_ITERATIONS } from '../../../contract/ipc/limits.ts';
import { follow } from '../follow.ts';
import { seedOption } from '../prove.ts';
import { type AddCommand, wholeNumber } from '../session.ts';
import { printStatus } from './status.ts';

interface Flags {
  seed?: number;
  gauntlet?: GauntletName;
  strict?: boolean;
}

export const addRun: AddCommand = (program, act) => {
  program
    .command('run')
    .description('take N more mutations to a verdict, finishing interrupted ones first')
    .argument('<N>', 'iterations; 0 only finishes the interrupted ones', wholeNumber(0, MAX_ITERATIONS))
    .addOption(seedOption())
    .addOption(new Option('--gauntlet <name>', 'overrides cultivar.json').choices(gauntletNameSchema.options))
    .option('--strict', 'caps the chance of any false promotion, ever, at 5%')
    .action(
      act(async (session, iterations: number, { seed, gauntlet, strict }: Flags) => {
        const studio = await session.studio({ create: true });
        const overrides = { ...session.overrides, gauntlet, strict };
        await follow(session, studio, () =>
          studio.runner.start('evolve', { iterations }, { seed, overrides }),
        );
        return printStatus(session, studio);
      }),
    );
};
