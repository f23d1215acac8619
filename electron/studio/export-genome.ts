import { existsSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { InputError } from '../../contract/errors.ts';
import type { Content } from '../../contract/files.ts';
import type { Genome, GenomeContent } from '../../contract/records.ts';
import { roleLabel } from '../../contract/words.ts';
import { isSafePath } from '../base/files.ts';
import { withMarkedBlock } from '../export/marked-block.ts';
import { patchOf } from '../export/patch.ts';
import { type SkillOptions, skillOf, uneditedSkill } from '../export/skill.ts';
import { splitFrontmatter } from '../genome/frontmatter.ts';
import { filesOf, PROMPT_FILE, SKILL_FILE } from '../genome/genome.ts';
import { asSaved, plain } from '../genome/line-endings.ts';
import { BASELINE_ID } from '../ledger/variants.ts';
import { leadingGenome } from '../runs/leading.ts';
import { baselineName } from '../workspace/baseline.ts';
import { readText, readVerbatim, writeAtomically } from '../workspace/files.ts';
import { readGenomeFile, unknownPaths, writeGenomeFolder } from '../workspace/genome-folder.ts';
import { ZIP } from '../workspace/genome-source.ts';
import { pathInRepository } from '../workspace/repository.ts';
import { incumbent } from './lines.ts';
import type { Studio } from './studio.ts';

// The incumbent or the leading candidate, in the forms in which people take it away.

export { incumbent };

export const UNCONFIRMED =
  'Unconfirmed: this is Cultivar’s leading candidate, which has passed no final test.';

export interface Choice {
  /** The leading candidate, in place of the incumbent. */
  leading?: boolean;
}

/** A candidate is remembered, so that a file that holds it is known to hold nothing of the user's. */
export function genomeToExport(studio: Studio, { leading }: Choice): Genome {
  if (!leading) return incumbent(studio);
  const genome = leadingGenome(studio.ledger);
  studio.ledger.variants.noteExported(genome);
  return genome;
}

/**
 * `original` is the file or folder that v0 came from; by default, the workspace's own copy stands in for it.
 * If it lies in a git repository, the patch applies from that repository's root.
 */
export function genomePatch(studio: Studio, original?: string, choice: Choice = {}): string {
  const baseline = studio.ledger.variants.genome(BASELINE_ID);
  const [before, after] = [filesOf(baseline), filesOf(genomeToExport(studio, choice))];
  const { onDisk, inRepository } = originalOf(studio, original);
  const paths = baseline.files ? unknownPaths(after, [before]) : [PROMPT_FILE];
  const patches = paths.map((path) => {
    const file = baseline.files ? join(onDisk, path) : onDisk;
    if (readText(file) !== plainText(before.get(path))) {
      throw new InputError(
        `${file} is not the text that this workspace began with, so a diff would undo its other changes.`,
      );
    }
    const name = baseline.files ? posix.join(inRepository ?? '', path) : (inRepository ?? basename(file));
    return patchOf(readVerbatim(file), plainText(after.get(path)), name, inRepository !== null);
  });
  // `patch` and `git apply` skip what comes before the first header.
  return (choice.leading ? `# ${UNCONFIRMED}\n` : '') + patches.join('');
}

/** The prompt's file or the skill's folder, and its path from the root of its repository. */
function originalOf(
  { files, ledger }: Studio,
  given?: string,
): { onDisk: string; inRepository: string | null } {
  const recorded = ledger.facts.get('genomeOrigin')?.pathInRepository ?? null;
  // It may come from a stranger's bundle.
  const remembered = recorded === '' || (recorded !== null && isSafePath(recorded)) ? recorded : null;
  if (given === undefined) return { onDisk: files.path(baselineName(ledger)), inRepository: remembered };

  const stats = statSync(given, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`There is no file or folder ${given}.`);
  // A skill may also be named by a file at its top, or by the root of its repository.
  const named = stats.isFile() && !ledger.variants.isOnePrompt() ? dirname(given) : given;
  const isRoot = stats.isDirectory() && remembered && pathInRepository(given) === '';
  const onDisk = isRoot && existsSync(join(given, remembered)) ? join(given, remembered) : named;
  return { onDisk, inRepository: pathInRepository(onDisk) };
}

function executableOf({ ledger }: Studio): string[] {
  return ledger.facts.get('genomeOrigin')?.executable ?? [];
}

/** A prompt is written as a file, and several files as a folder. It replaces only what the ledger holds, such as v0. */
export function saveText(studio: Studio, path: string, choice: Choice = {}): string {
  if (ZIP.test(path))
    throw new InputError(`A prompt is written as a file or a folder, and not as a zip such as ${path}.`);
  const { text, files } = genomeToExport(studio, choice);
  if (files) {
    requireReplaceable(studio, path, [...files.keys()]);
    writeGenomeFolder(path, files, executableOf(studio));
    return path;
  }
  const old = existsSync(path) ? readText(path) : '';
  if (old !== '' && !replaceable(studio).some((genome) => genome.text === old))
    throw new InputError(
      `${path} holds other text, which would be lost. Name a new file, or add to this one with --as agents.`,
    );
  writeFileSync(path, text);
  return path;
}

/**
 * Writes `NAME/SKILL.md` under `parent`, with the genome's other files beside it. It replaces only what
 * came from this workspace, unedited.
 */
export function saveSkill(
  studio: Studio,
  parent: string,
  options: Omit<SkillOptions, 'provenance'> & Choice,
): string {
  const genome = genomeToExport(studio, options);
  const { words } = studio.files.kind();
  const [[mainPath, main] = ['', ''], ...others] = filesOf(genome);
  // A skill that came in as a folder goes out differing only in its rules, and in this warning.
  const marks = {
    ...(mainPath !== SKILL_FILE && provenance(studio, genome)),
    ...(options.leading && { 'cultivar-status': 'unconfirmed' }),
  };
  const skillWith = (description?: string): ReturnType<typeof skillOf> =>
    skillOf(plainText(main), { ...options, description, provenance: marks }, words);
  const folder = join(parent, skillWith(options.description).name);
  const path = join(folder, SKILL_FILE);
  const earlier = replaceable(studio).map((genome) => plainText(filesOf(genome).get(mainPath)));
  const old = existsSync(path) ? uneditedSkill(readText(path), earlier, words) : undefined;
  if (old === null) throw wouldBeLost(path);
  requireReplaceable(
    studio,
    folder,
    others.map(([path]) => path),
  );
  const { text } = skillWith(options.description?.trim() || old?.description);
  writeGenomeFolder(
    folder,
    new Map([...others, [SKILL_FILE, asSaved(text, Buffer.from(main).toString())]]),
    executableOf(studio),
  );
  return path;
}

export function saveMarkedBlock(studio: Studio, path: string, choice: Choice = {}): string {
  const { text: prompt } = genomeToExport(studio, choice);
  const stats = statSync(path, { throwIfNoEntry: false });
  const text = withMarkedBlock(
    stats ? readVerbatim(path) : '',
    choice.leading ? markedUnconfirmed(prompt) : prompt,
    basename(path),
    replaceable(studio).flatMap(({ text }) => [text, markedUnconfirmed(text)]),
    studio.files.kind().words,
  );
  // CLAUDE.md is often a link to AGENTS.md, and must stay one.
  writeAtomically(stats ? realpathSync(path) : path, text, stats?.mode);
  return path;
}

function markedUnconfirmed(prompt: string): string {
  return `<!-- ${UNCONFIRMED} -->\n\n${splitFrontmatter(prompt).body}`;
}

/** Every genome that an earlier export may have written. */
function replaceable({ ledger: { variants } }: Studio): GenomeContent[] {
  return [...variants.incumbentHashes(), ...variants.exportedCandidates()].map((hash) =>
    variants.genomeContent(hash),
  );
}

function plainText(content: Content = ''): string {
  return plain(Buffer.from(content).toString());
}

/** Refuses before anything is written, so that a folder is never left half exported. */
function requireReplaceable(studio: Studio, folder: string, paths: string[]): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile())
    throw new InputError(`${folder} is a file, and this genome needs a folder.`);
  const present = paths.filter((path) => existsSync(join(folder, path)));
  const found = new Map(present.map((path) => [path, readGenomeFile(folder, path)]));
  const [edited] = unknownPaths(found, replaceable(studio).map(filesOf));
  if (edited) throw wouldBeLost(join(folder, edited));
}

function wouldBeLost(path: string): InputError {
  return new InputError(
    `${path} has been edited, or is not one that Cultivar wrote from this workspace, and its text would be lost. Choose another name or folder, or move that file away.`,
  );
}

function provenance({ ledger }: Studio, { hash }: Genome): Record<string, string> {
  const { incumbentId, setupId } = ledger.activeLine();
  const setup = setupId === null ? null : ledger.lines.setup(setupId);
  const { depth, genomeHash } = ledger.variants.get(incumbentId);
  return {
    'cultivar-genome': hash,
    'cultivar-version': hash === genomeHash ? `v${depth}` : `candidate after v${depth}`,
    'cultivar-baseline': ledger.variants.get(BASELINE_ID).genomeHash,
    ...(setup && {
      'cultivar-generator': roleLabel(setup.generator),
      'cultivar-judge': roleLabel(setup.judge),
    }),
  };
}
