import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { z } from 'zod';
import { describeError, InputError } from '../../contract/errors.ts';

const MAX_FILE_BYTES = 5_000_000;

/** A file that people edit, as UTF-8 with Unix line endings. */
export function readText(path: string): string {
  return readVerbatim(path)
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n');
}

/** With its byte order mark and line endings, for a file that will be written back. */
export function readVerbatim(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`There is no file ${path}.`);
  if (!stats.isFile()) throw new InputError(`${path} is not a file.`);
  if (stats.size > MAX_FILE_BYTES) throw new InputError(`${path} is larger than the limit of 5 MB.`);
  const bytes = readFileSync(path);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new InputError(`${path} is not UTF-8 text. Save it again with the UTF-8 encoding.`);
  }
}

export function readJson(path: string): unknown {
  const text = readText(path);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${basename(path)} is not valid JSON: ${describeError(error).replace(/\s+/g, ' ')}`);
  }
}

/** `subject` says whose field is at fault, such as the file and the entry in it. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, subject: string): T {
  const parsed = schema.safeParse(value, { reportInput: true });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.slice(0, 3).map(({ path, message, input }) => {
    if (path.length === 0) return message;
    return `"${path.join('.')}" ${input === undefined ? 'is missing' : `is wrong: ${message}`}`;
  });
  throw new InputError(`${subject}: ${problems.join('; ')}.`);
}

/** A reader sees the old file or the new one, never half of it. */
export function writeAtomically(path: string, text: string, mode?: number): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, text, { flush: true, mode });
  renameSync(draft, path);
}

export function writeJson(path: string, value: unknown): void {
  writeAtomically(path, `${JSON.stringify(value, null, 2)}\n`);
}
