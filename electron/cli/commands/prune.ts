import { InputError } from '../../../contract/errors.ts';
import { PRUNING_MARGIN, type Proofs, type PruneView } from '../../../contract/proof.ts';
import { oneLine, table } from '../output.ts';
import { flattened, prove, seedOption } from '../prove.ts';
import { type AddCommand, EXIT } from '../session.ts';

export const addPrune: AddCommand = (program, act) => {
  program
    .command('prune')
    .description('remove rules, if the shorter prompt is shown head to head to cost less than a margin')
    .argument('[rules...]', 'rule ids; by default, those that the latest audit suggests')
    .option('--margin <points>', 'the most that pruning may cost, in rubric points', Number, PRUNING_MARGIN)
    .addOption(seedOption())
    .action(
      act(async (session, given: string[], { margin, seed }: { margin: number; seed?: number }) => {
        const { proofs, pruneView } = await import('../../studio/views/proofs.ts');
        const ruleIds = given.length > 0 ? given : suggestions(proofs(await session.studio()));
        const view = await prove(session, 'prune', { ruleIds, margin }, { seed }, pruneView);
        const pruned = view.report?.status === 'passed';
        session.output.result({ ...flattened(view), status: view.status, pruned }, () =>
          describe(view, pruned),
        );
        return EXIT.ok;
      }),
    );
};

function suggestions({ audits }: Proofs): string[] {
  const audit = audits.find(({ report, isIncumbent }) => report && isIncumbent);
  if (!audit) throw new InputError('Run `cultivar audit` first, or name the rules to prune.');
  const ruleIds = audit.rules.filter(({ suggested }) => suggested).map(({ id }) => id);
  if (ruleIds.length === 0)
    throw new InputError('The latest audit suggests no rule to prune. Name the rules to try.');
  return ruleIds;
}

function describe({ ending, message, rules }: PruneView, pruned: boolean): string {
  if (ending === null) return message ?? '';
  return [
    ending,
    pruned ? 'Pruned:' : 'Kept:',
    ...table(rules.map(({ id, text }) => [id, oneLine(text)])),
  ].join('\n');
}
