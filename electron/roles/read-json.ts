import { jsonrepair } from 'jsonrepair';
import type { z } from 'zod';
import type { Reply } from '../providers/connection.ts';
import { Unreadable } from '../providers/model.ts';
import { afterReasoning } from './reasoning.ts';

/** Limits on the search, far above any real answer. */
const MAX_OPENINGS = 300;
const MAX_DEPTH = 20;

/**
 * The last object in an answer that fits `schema`. Slips such as a trailing comma are mended,
 * but never an object that is left open: half a verdict is no verdict.
 */
export function readJson<T>({ text, ending }: Pick<Reply, 'text' | 'ending'>, schema: z.ZodType<T>): T {
  if (ending === 'refused') throw new Unreadable('It refused to answer.');
  let problem: string | undefined;
  for (const candidate of objectsIn(afterReasoning(text)).reverse()) {
    const parsed = schema.safeParse(candidate);
    if (parsed.success) return parsed.data;
    problem ??= parsed.error.issues
      .slice(0, 3)
      .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
      .join('; ');
  }
  throw new Unreadable(problem ? `Its JSON was not as asked (${problem}).` : 'It held no whole JSON object.');
}

function objectsIn(text: string): unknown[] {
  const found: unknown[] = [];
  const openings = /\{(?=\s*(?:["'“]|\w+\s*:|\/[/*]))/g;
  for (let tries = 0; tries < MAX_OPENINGS; tries++) {
    const start = openings.exec(text)?.index;
    if (start === undefined) break;
    const end = objectEnd(text, start);
    const value = end === null ? undefined : parsed(text.slice(start, end));
    if (end === null || value === undefined) continue;
    found.push(value);
    openings.lastIndex = end;
  }
  return found;
}

function objectEnd(text: string, start: number): number | null {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length && depth <= MAX_DEPTH; at++) {
    const character = text[at];
    if (inString && character === '\\') at++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return at + 1;
  }
  return null;
}

function parsed(json: string): unknown {
  for (const mend of [String, jsonrepair]) {
    try {
      return JSON.parse(mend(json));
    } catch {
      // The next way may read it.
    }
  }
  return undefined;
}
