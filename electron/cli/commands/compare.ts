import { statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import {
  type ComparisonParams,
  type ComparisonRequest,
  DEFAULT_COMPARISON_PAIRS,
  NAMED_PROMPTS,
} from '../../../contract/comparison.ts';
import { DEMO_CAVEAT, decidingContest, estimateWords } from '../../../contract/comparison-words.ts';
import { BUILTIN, PERSON } from '../../../contract/config.ts';
import { InputError } from '../../../contract/errors.ts';
import { LANDING } from '../../../contract/kind.ts';
import { MAX_PROOF_PAIRS } from '../../../contract/proof.ts';
import { shortHash } from '../../base/hash.ts';
import { estimateComparison } from '../../studio/comparison/estimate.ts';
import { comparisonMarkdown } from '../../studio/comparison/markdown.ts';
import { isNamedPrompt, namedPrompt, promptAt } from '../../studio/comparison/prompts.ts';
import { finishedComparison } from '../../studio/comparison/views.ts';
import { createWorkspace, isVacant, readBriefsFile, savedConfig } from '../../studio/folders.ts';
import { renderComparison } from '../../studio/report/comparison.ts';
import type { Studio } from '../../studio/studio.ts';
import { writeAtomically } from '../../workspace/files.ts';
import { printComparison } from '../comparison-output.ts';
import { follow } from '../follow.ts';
import { seedOption } from '../prove.ts';
import {
  type AddCommand,
  EXIT,
  type ExitCode,
  positiveNumber,
  type Session,
  wholeNumber,
} from '../session.ts';

interface Flags {
  pairs?: number;
  margin?: number;
  briefs?: string;
  kind?: string;
  continue?: boolean;
  markdown?: string;
  html?: string;
  estimate?: boolean;
  seed?: number;
}

/** What the common flags mean here: `--generator` may be repeated, and `--judge` may be a person. */
interface Cast {
  generators: string[];
  byPerson: boolean;
}

const WORKSPACE_PROMPTS: readonly string[] = NAMED_PROMPTS.filter((name) => name !== 'none');

export const addCommands: AddCommand = (program, act, host) => {
  const cast: Cast = { generators: [], byPerson: false };
  program.on('option:generator', (generator: string) => cast.generators.push(generator));
  program
    .command('compare')
    .description('find whether prompt B is better than prompt A; exits 1 if it is worse')
    .usage('[options] A B [C...]')
    .argument('<prompts...>', 'each a file, a folder, a zip, none, v0, incumbent, leading or git:REF:PATH')
    .option(
      '--pairs <N>',
      `the most pairs of pages (default: ${DEFAULT_COMPARISON_PAIRS})`,
      wholeNumber(1, MAX_PROOF_PAIRS),
    )
    .option('--margin <points>', 'how near counts as the same (default: 1.5 on 29 checks)', positiveNumber)
    .option('--briefs <file>', 'your own briefs, as CSV or in the form of prompts.json')
    .option('--kind <kind>', "what the pages are, such as landing or app (default: the workspace's kind)")
    .option('--continue', 'add to the last comparison of these sides, and keep its pages')
    .option('--markdown <file>', 'write a short summary for a pull request')
    .option('--html <file>', 'where to write the report with the pages side by side')
    .option('--estimate', 'show what it should take, and do not start it')
    .addOption(seedOption())
    .addHelpText(
      'after',
      '\nRepeat --generator to compare generators. With --judge person, you vote blind in the window.',
    )
    // Before the common flags are read, since the user's consent is recorded for the folder.
    .hook('preAction', (command) => {
      cast.byPerson = program.opts().judge?.trim().toLowerCase() === PERSON;
      if (cast.byPerson) program.setOptionValue('judge', undefined);
      if (!needsWorkspace(program, command.args)) {
        const name = folderName(command.args, command.opts(), cast);
        program.setOptionValue('workspace', join(host.user.folder ?? tmpdir(), 'comparisons', name));
      }
    })
    .action(act((session, specs: string[], flags: Flags) => compare(session, specs, flags, cast)));
};

function needsWorkspace(program: Command, specs: string[]): boolean {
  return program.opts().workspace !== undefined || specs.some((spec) => WORKSPACE_PROMPTS.includes(spec));
}

/** The same command in the same place finds the same folder, and so carries on where it stopped. */
function folderName(specs: string[], { kind = LANDING }: Flags, { generators }: Cast): string {
  return shortHash(JSON.stringify([specs.map((spec) => resolve(spec)), kind, generators]));
}

async function compare(session: Session, specs: string[], flags: Flags, cast: Cast): Promise<ExitCode> {
  const { output } = session;
  const { studio, request } = await prepare(session, specs, flags, cast);
  const estimate = await estimateComparison(studio, request, session.overrides);
  if (flags.estimate) {
    output.result({ ...estimate, pages: estimate.generations.high }, () => estimateWords(estimate));
    return EXIT.ok;
  }

  const usual = session.overrides.roles?.generator ?? studio.files.config().roles.generator;
  if ([usual, ...(request.generators ?? [])].includes(BUILTIN))
    output.progress(`Note: ${DEMO_CAVEAT} Name a model with --generator.`);
  if (new Set(request.prompts.map(({ genome }) => genome.hash)).size === 1 && cast.generators.length < 2)
    output.progress('Note: These prompts are identical, so any difference will be luck.');
  output.progress(
    `Pages are kept in ${studio.files.path('runs')}. If this is cut short, the same command carries on.`,
  );
  const options = { seed: flags.seed, overrides: session.overrides };
  const { id: runId, status } = await follow(session, studio, async () => {
    const started = await studio.runner.start('compare', request, options);
    // One that is carried on keeps its size, and only starting shows whether it is.
    const { pairs, margin } = studio.ledger.runs.get(started.runId).params as ComparisonParams;
    const sized = await estimateComparison(studio, { ...request, pairs, margin }, session.overrides);
    if (sized.roles.length > 0) output.progress(estimateWords(sized));
    return started;
  });
  if (status === 'waiting') {
    const open = `Open them with: cultivar --workspace "${session.folder}"`;
    const then = 'When the window has the verdict, this command with --continue prints it.';
    output.result({ runId, status, workspace: session.folder }, () => `${open}\n${then}`);
    return EXIT.ok;
  }

  const view = finishedComparison(studio.ledger, runId);
  const html = resolve(flags.html ?? studio.files.path('runs', 'reports', `comparison-${runId}.html`));
  // First, so that a file which cannot be written does not hide the verdict.
  printComparison(output, view, { workspace: session.folder, html });
  writeAtomically(html, await renderComparison(studio.ledger, runId));
  if (flags.markdown !== undefined) writeAtomically(flags.markdown, comparisonMarkdown(view));
  return decidingContest(view.report).verdict === 'worse' ? EXIT.failedCheck : EXIT.ok;
}

/** Reads all that the user named before any folder is made. */
async function prepare(
  session: Session,
  specs: string[],
  flags: Flags,
  cast: Cast,
): Promise<{ studio: Studio; request: ComparisonRequest }> {
  if (specs.length < 2 && cast.generators.length < 2)
    throw new InputError('Name two prompts, such as `compare none SKILL.md`, or one and two generators.');
  for (const path of [flags.markdown, flags.html]) requireOutput(path, [...specs, flags.briefs]);
  const read = await Promise.all(specs.map((spec) => (isNamedPrompt(spec) ? spec : promptAt(spec))));
  const briefs = flags.briefs === undefined ? undefined : readBriefsFile(flags.briefs);

  const studio = await openFor(session, specs, flags);
  const typed = cast.generators.length > 1 ? cast.generators : [];
  const generators = await Promise.all(typed.map((generator) => session.adoptGenerator(generator)));
  await session.agreeTo(...generators);
  const prompts = await Promise.all(
    read.map((each) => (typeof each === 'string' ? namedPrompt(studio, each) : each)),
  );
  const { pairs, margin, continue: extend } = flags;
  return { studio, request: { prompts, generators, pairs, margin, briefs, extend, byPerson: cast.byPerson } };
}

function openFor(session: Session, specs: string[], { kind }: Flags): Promise<Studio> {
  const { folder } = session;
  const mayCreate = session.isDefaultFolder || !specs.some((spec) => WORKSPACE_PROMPTS.includes(spec));
  if (mayCreate && isVacant(folder)) createWorkspace(folder, kind ?? LANDING);
  const own = savedConfig(folder).kind;
  if (kind !== undefined && kind !== own)
    throw new InputError(
      `${folder} is a workspace of the kind "${own}". For "${kind}", name another with --workspace.`,
    );
  return session.studio();
}

/** Refused now, and not once the pages are paid for. */
function requireOutput(path: string | undefined, inputs: (string | undefined)[]): void {
  if (path === undefined) return;
  if (statSync(resolve(path), { throwIfNoEntry: false })?.isFile() === false)
    throw new InputError(`${resolve(path)} is not a file, so nothing can be written there.`);
  if (inputs.some((input) => input !== undefined && resolve(input) === resolve(path)))
    throw new InputError(`${path} is being read by this comparison. Write to another file.`);
}
