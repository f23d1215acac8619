import { access } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { Option } from 'commander';
import { type GenomeForm, genomeFormSchema } from '../../../contract/ipc/takeaway.ts';
import {
  genomePatch,
  genomeToExport,
  saveMarkedBlock,
  saveSkill,
  saveText,
  UNCONFIRMED,
} from '../../studio/export-genome.ts';
import { pageHtml, writePage } from '../../studio/page-html.ts';
import { leadingSummary } from '../../studio/views/leading-summary.ts';
import { pageView } from '../../studio/views/page.ts';
import { follow } from '../follow.ts';
import { type AddCommand, EXIT, type ExitCode, type Session } from '../session.ts';

interface GenomeFlags {
  as: GenomeForm;
  leading?: boolean;
  name?: string;
  description?: string;
}

export const addCommands: AddCommand = (program, act) => {
  program
    .command('genome')
    .description('take the incumbent away: print it or its diff, or write it as a skill or into an AGENTS.md')
    .argument(
      '[path]',
      'diff: the file or folder that v0 came from; skill: the parent folder; agents: the file',
    )
    .addOption(new Option('--as <form>').choices(genomeFormSchema.options).default('text'))
    .option('--leading', 'take the leading candidate instead, which is unconfirmed')
    .option('--name <name>', "the skill's name")
    .option('--description <text>', "the skill's description")
    .action(act(takeGenome));

  program
    .command('make')
    .description('make a page for a brief of your own with the incumbent genome')
    .argument('<brief...>')
    .option('--leading', 'use the leading candidate instead, which is unconfirmed')
    .option('--out <file>', 'where to save it; by default it goes to stdout')
    .action(act(make));
};

async function takeGenome(
  session: Session,
  path: string | undefined,
  { as, ...options }: GenomeFlags,
): Promise<ExitCode> {
  const studio = await session.studio();
  const { hash, text } = genomeToExport(studio, options);
  const facts = { genome: hash, ...(options.leading && { confirmed: false }) };
  if (options.leading) session.output.progress(UNCONFIRMED);
  if (as === 'diff' || (as === 'text' && path === undefined)) {
    const printed = as === 'text' ? text : genomePatch(studio, path, options);
    if (as === 'diff' && printed === '')
      session.output.progress('No change has been kept, so the patch is empty.');
    if (!options.leading && leadingSummary(studio.ledger, studio.ledger.activeLine().id))
      session.output.progress(
        'Some promising changes are unconfirmed, and left out. --leading includes them.',
      );
    session.output.document({ ...facts, text: printed }, printed);
    return EXIT.ok;
  }
  const save = { text: saveText, skill: saveSkill, agents: saveMarkedBlock }[as];
  const file = save(studio, resolve(path ?? (as === 'agents' ? 'AGENTS.md' : '.')), options);
  session.output.result({ ...facts, file }, () => `Wrote ${file}.`);
  return EXIT.ok;
}

async function make(
  session: Session,
  words: string[],
  { out, leading }: { out?: string; leading?: boolean },
): Promise<ExitCode> {
  // Before the page is paid for.
  if (out !== undefined) await access(dirname(resolve(out)));
  const studio = await session.studio({ create: true });
  const { overrides, output } = session;
  const { ledger } = studio;
  const run = await follow(session, studio, () =>
    studio.runner.start('make', { brief: words.join(' '), leading }, { overrides, keepsFlags: true }),
  );
  const { id, failures, score } = pageView(ledger, (run.result as { pageId: number }).pageId, null);
  const facts = {
    pass: failures.length === 0,
    failures,
    score: score?.passes ?? null,
    ...(leading && { confirmed: false }),
  };
  if (leading) output.progress('This page is from the leading candidate, which is unconfirmed.');
  for (const { gate, detail } of failures) output.progress(`${gate}: ${detail}`);
  if (out === undefined) {
    const html = (await pageHtml(ledger, id)).toString();
    output.document({ ...facts, html }, html);
    const page = ledger.pages.get(id);
    const stored = dirname(ledger.artifacts.fileOf(ledger.pages.pathOf(page)));
    if (page.otherFiles) output.progress(`This is only its index.html. All its files are in ${stored}.`);
  } else {
    const file = await writePage(studio, id, resolve(out));
    output.result({ ...facts, file }, () => `Wrote ${file}.`);
  }
  return facts.pass ? EXIT.ok : EXIT.failedCheck;
}
