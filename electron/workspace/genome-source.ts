import { existsSync, globSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../contract/errors.ts';
import type { Files } from '../../contract/files.ts';
import { filesOf, PROMPT_FILE, SKILL_FILE } from '../genome/genome.ts';
import { readText } from './files.ts';
import { executableIn, leftOutOf, noMainFile, readGenomeFolder } from './genome-folder.ts';
import { pathInRepository } from './repository.ts';

/** A packaged skill is a zip under another name. */
export const ZIP = /\.(zip|skill)$/i;
/** Where repositories keep their skills. */
const SKILLS_BELOW = [`*/${SKILL_FILE}`, `{skills,*/skills,.*/skills}/*/${SKILL_FILE}`];

/** A genome as the user brings it. */
export interface GenomeSource {
  files: Files;
  /** The paths of those that may be run as programs. */
  executable: string[];
  /** What is beside them and is no part of a genome, such as hidden files. A folder stands for all that it holds. */
  leftOut: string[];
  /** From the root of its git repository, if it is in one. */
  pathInRepository: string | null;
}

export function sourceOfText(text: string): GenomeSource {
  return { files: filesOf({ text }), executable: [], leftOut: [], pathInRepository: null };
}

/** Reads a prompt file, a skill's folder, or a zip of such a folder. A prompt file becomes a lone `system.md`. */
export async function readGenomeSource(path: string): Promise<GenomeSource> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`There is no file or folder ${path}.`);
  if (stats.isDirectory()) return readSkillFolder(path);
  if (stats.isFile() && ZIP.test(path)) return (await import('./genome-zip.ts')).readGenomeZip(path);
  return { ...sourceOfText(readText(path)), pathInRepository: pathInRepository(path) };
}

function readSkillFolder(folder: string): GenomeSource {
  // Before anything is read, since the wrong folder may be a very large one.
  if (![SKILL_FILE, PROMPT_FILE].some((name) => existsSync(join(folder, name))))
    throw noMainFile(folder, globSync(SKILLS_BELOW, { cwd: folder }).map(dirname));
  const files = readGenomeFolder(folder);
  // A genome that is one prompt is exported as that file.
  const isOnePrompt = files.size === 1 && files.has(PROMPT_FILE);
  return {
    files,
    executable: executableIn(folder, [...files.keys()]),
    leftOut: leftOutOf(folder),
    pathInRepository: pathInRepository(isOnePrompt ? join(folder, PROMPT_FILE) : folder),
  };
}
