import type { Failure } from '../../contract/gates.ts';
import type { Call, ContentCheck, ContentVerdict } from '../../contract/roles.ts';
import type { CapturedViews } from './stored-capture.ts';

/** A page that did not render has already failed, and has no text to check. */
export async function checkContent(
  content: ContentCheck,
  brief: string,
  capture: CapturedViews,
  call: Call,
): Promise<ContentVerdict> {
  if (!capture.views || brief.trim() === '') return { missing: [], servedBy: null };
  return content.check({ brief, text: capture.views.desktop.text }, call);
}

export function contentFailures(missing: readonly string[]): Failure[] {
  return missing.map((detail) => ({ gate: 'content', detail }));
}
