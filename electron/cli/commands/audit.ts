import { InputError } from '../../../contract/errors.ts';
import { type AuditView, MAX_PROOF_PAIRS } from '../../../contract/proof.ts';
import {
  auditLimit,
  auditSummary,
  byEffect,
  findingWords,
  intervalWords,
} from '../../../contract/proof-words.ts';
import { oneLine, table } from '../output.ts';
import { flattened, prove, seedOption } from '../prove.ts';
import { type AddCommand, EXIT, type Session, wholeNumber } from '../session.ts';

export const addAudit: AddCommand = (program, act) => {
  program
    .command('audit')
    .description("find which of the incumbent's rules help, which hurt and which show no effect")
    .argument('[prompt]', 'a Markdown file of your own, which becomes v0 of a new --workspace')
    .option('--pairs <N>', 'more pairs show smaller effects', wholeNumber(1, MAX_PROOF_PAIRS))
    .addOption(seedOption())
    .action(
      act(async (session, file: string | undefined, { pairs, seed }: { pairs?: number; seed?: number }) => {
        if (file !== undefined) await startFrom(session, file);
        const { auditView } = await import('../../studio/views/proofs.ts');
        const view = await prove(session, 'audit', { pairs }, { seed }, auditView);
        const rules = view.report?.rules.map((effect) => ({
          ...effect,
          ...view.rules.find(({ id }) => id === effect.ruleId),
        }));
        session.output.result({ ...flattened(view), rules }, () => describe(view));
        return EXIT.ok;
      }),
    );
};

async function startFrom(session: Session, file: string): Promise<void> {
  const [{ readText }, { parseBaseline }, { WorkspaceFiles }] = await Promise.all([
    import('../../workspace/files.ts'),
    import('../../workspace/baseline.ts'),
    import('../../workspace/workspace-files.ts'),
  ]);
  const { text, hash } = await parseBaseline(readText(file));
  const files = new WorkspaceFiles(session.folder);
  if (files.isVacant) files.scaffold(text);
  else if (files.exists && files.baseline() === null) files.saveBaseline(text);
  const { ledger } = await session.studio();
  if (ledger.variants.get(ledger.activeLine().incumbentId).genomeHash !== hash) {
    throw new InputError(`${files.folder} already holds another prompt. Name a new folder with --workspace.`);
  }
}

function describe({ report, rules, message }: AuditView): string {
  if (!report) return message ?? '';
  const rows = byEffect(report.rules).map((found) => {
    const { ruleId, effect } = found;
    const rule = rules.find(({ id }) => id === ruleId);
    return [
      ruleId,
      findingWords(found, rule)[0],
      effect ? intervalWords(effect) : '',
      oneLine(rule?.text ?? ''),
    ];
  });
  const suggested = rules.filter((rule) => rule.suggested).map(({ id }) => id);
  return [
    auditSummary(report),
    ...table([['Rule', 'Finding', 'Rubric points (95%)', 'Text'], ...rows]),
    auditLimit(report),
    ...(suggested.length > 0 ? [`\`cultivar prune\` tests the prompt without ${suggested.join(', ')}.`] : []),
  ].join('\n');
}
