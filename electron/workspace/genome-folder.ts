import { type Dirent, existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../contract/errors.ts';
import type { Content, Files } from '../../contract/files.ts';
import { isStorablePath, requireWithinLimits } from '../base/files.ts';
import { PROMPT_FILE, SKILL_FILE } from '../genome/genome.ts';
import { readText, writeAtomically } from './files.ts';

// A genome as people keep it: a folder with one prompt in it, or with a skill and its references.

/** Hidden files, installed packages, what editors and file browsers leave behind, and edits that were set aside. */
const NO_PART =
  /^\.|^(node_modules|__pycache__|thumbs\.db|desktop\.ini|icon\r)$|~$|\.(bak|orig|tmp)$|\.edited-[\dT-]+Z/i;

/** A workspace that is kept inside its skill would hand the generator its holdout briefs and its own pages. */
function isNoPart({ name, parentPath }: Dirent): boolean {
  const holds = (path: string): boolean => existsSync(join(parentPath, name, path));
  return NO_PART.test(name) || (holds('prompts.json') && holds('genome/v0'));
}

/** Empty if there is no such folder. A lone `system.md` is read as text, and any other genome byte for byte. */
export function readGenomeFolder(folder: string): Files {
  const paths = genomePaths(folder);
  if (paths.join() === PROMPT_FILE) return readPromptIn(folder);
  requireWithinLimits(
    paths.length,
    paths.reduce((sum, path) => sum + lstatSync(join(folder, path)).size, 0),
  );
  return new Map(paths.map((path) => [path, readGenomeFile(folder, path)]));
}

/** Only the folder's `system.md`, if it has one. */
export function readPromptIn(folder: string): Files {
  const path = join(folder, PROMPT_FILE);
  return new Map(existsSync(path) ? [[PROMPT_FILE, readText(path)]] : []);
}

/** The file itself, or the folder over it, that is no part of a genome. Null if the file is part of one. */
export function partLeftOut(path: string): string | null {
  const names = path.split('/');
  const at = names.findIndex((name) => NO_PART.test(name));
  return at < 0 ? null : names.slice(0, at + 1).join('/');
}

export function leftOutOf(folder: string, prefix = ''): string[] {
  return readdirSync(join(folder, prefix), { withFileTypes: true }).flatMap((entry) => {
    if (isNoPart(entry)) return prefix + entry.name;
    return entry.isDirectory() ? leftOutOf(folder, `${prefix}${entry.name}/`) : [];
  });
}

export function isExecutable(mode: number): boolean {
  return (mode & 0o100) !== 0;
}

export function executableIn(folder: string, paths: string[]): string[] {
  return paths.filter((path) => isExecutable(lstatSync(join(folder, path)).mode));
}

/** `skills` are the folders further down that do hold one. */
export function noMainFile(place: string, skills: string[]): InputError {
  const choices = `${skills.toSorted().slice(0, 8).join(', ')}${skills.length > 8 ? ', …' : ''}`;
  const advice = skills.length > 0 ? ` Give the folder of one skill in it: ${choices}.` : '';
  return new InputError(`${place} has no ${SKILL_FILE} or ${PROMPT_FILE} at its top.${advice}`);
}

export function genomePaths(folder: string, prefix = ''): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(join(folder, prefix), { withFileTypes: true })
    .filter((entry) => !isNoPart(entry))
    .flatMap((entry) =>
      entry.isDirectory() ? genomePaths(folder, `${prefix}${entry.name}/`) : prefix + entry.name,
    );
}

/** A link is never followed: in a stranger's workspace, it could hand any file of the user's to a model. */
export function readGenomeFile(folder: string, path: string): Buffer {
  const file = join(folder, path);
  if (!lstatSync(file).isFile())
    throw new InputError(`${file} is a link or a device. Put a copy of what it stands for in its place.`);
  return readFileSync(file);
}

/** A file that is already there keeps its permissions. A new one may be run if it is among `executable`. */
export function writeGenomeFolder(folder: string, files: Files, executable: readonly string[] = []): void {
  // A stranger's ledger must not choose where files are written.
  const unsafe = files.keys().find((path) => !isStorablePath(path));
  if (unsafe !== undefined) throw new InputError(`A genome cannot have a file named "${unsafe}".`);
  for (const [path, content] of files) {
    const file = join(folder, path);
    const old = statSync(file, { throwIfNoEntry: false });
    if (old && isSame(readFileSync(file), content)) continue;
    writeAtomically(file, content, old?.mode ?? (executable.includes(path) ? 0o777 : undefined));
  }
}

/** The paths at which `files` hold something that none of the `known` versions does. It reads no more of them than it must. */
export function unknownPaths(files: Files, known: Iterable<Files>): string[] {
  let unknown = [...files];
  for (const version of known) {
    unknown = unknown.filter(([path, content]) => !isSame(content, version.get(path)));
    if (unknown.length === 0) break;
  }
  return unknown.map(([path]) => path);
}

function isSame(content: Content, other: Content | undefined): boolean {
  return other !== undefined && Buffer.from(content).equals(Buffer.from(other));
}
