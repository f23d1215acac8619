import type { Change, Edit } from '../../contract/genome.ts';
import type { Genome } from '../../contract/records.ts';
import { addressesJudge } from '../gates/addresses-judge.ts';
import { applyChanges, isRule } from './genome.ts';
import { MAX_GENOME_CHARS, MAX_RULE_CHARS } from './limits.ts';

export interface Surroundings {
  genome: Genome;
  locked: ReadonlySet<string>;
  /** Changes that may not be made again. */
  earlier: readonly Change[];
  briefs: readonly string[];
}

/** This many words in a row, shared with a brief, are a quotation rather than a coincidence. */
const QUOTE_WORDS = 8;

/** An added rule is named after its mutation. A rule's text is kept on one line, so that it stays one rule. */
export function toChange(edit: Edit, genome: Genome, mutationId: number): Change {
  const after = edit.op === 'remove' ? null : tidy(edit.text);
  if (edit.op === 'add') return { ruleId: `m${mutationId}`, before: null, after };
  return { ruleId: edit.ruleId, before: ruleText(genome, edit.ruleId) ?? '', after };
}

/** Why a change may not enter the gauntlet, or null if it may. Nothing has been generated yet. */
export function objectionTo(
  change: Change,
  { genome, locked, earlier, briefs }: Surroundings,
): string | null {
  const { ruleId, before, after } = change;
  if (before !== null) {
    const current = ruleText(genome, ruleId);
    if (current === undefined) return `The genome has no rule ${ruleId}.`;
    if (current !== before) return `Rule ${ruleId} has changed since this was written.`;
    if (locked.has(ruleId)) return `Rule ${ruleId} is locked.`;
  }
  if (earlier.some((other) => isSameChange(other, change))) return 'That mutation has already been proposed.';
  if (after === null) return null;

  if (gist(after) === '') return 'The rule is empty.';
  if (after.length > MAX_RULE_CHARS) return `A rule may have up to ${MAX_RULE_CHARS} characters.`;
  const sentences = genome.blocks.flatMap((block) => (isRule(block) ? [block.text] : block.text.split('\n')));
  if (sentences.some((text) => gist(text) === gist(after))) return 'The genome already says that.';
  if (applyChanges(genome, [change]).text.length > MAX_GENOME_CHARS) {
    return `The genome would pass its limit of ${MAX_GENOME_CHARS} characters.`;
  }
  if (addressesJudge(after)) return 'A rule may not address the judge.';
  if (briefs.some((brief) => quotes(after, brief)))
    return 'A rule may not quote a brief: it must hold for any page.';
  return null;
}

function ruleText(genome: Genome, ruleId: string): string | undefined {
  return genome.blocks.find((block) => isRule(block) && block.ruleId === ruleId)?.text;
}

function tidy(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^[-*•] /, '');
}

function isSameChange(a: Change, b: Change): boolean {
  if (a.after !== null && b.after !== null) return gist(a.after) === gist(b.after);
  return a.after === b.after && a.ruleId === b.ruleId && a.before === b.before;
}

/** The words alone, so that case, spacing and punctuation cannot disguise a repeat. */
function gist(text: string): string {
  return words(text).join(' ');
}

function words(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+|[<>%]/gu) ?? []
  );
}

function quotes(rule: string, brief: string): boolean {
  const brand = /(?:^|\s)['"‘“](\p{Lu}[^'"’”]{2,40})['"’”]/u.exec(brief)?.[1];
  // At the start of a sentence a capital says nothing: a brand may be an ordinary word.
  if (brand && new RegExp(`[^.!?:]\\s['"‘“]?${RegExp.escape(brand)}(?!\\p{L})`, 'u').test(rule)) return true;

  const briefGist = ` ${gist(brief)} `;
  const ruleWords = words(rule);
  return ruleWords.some((_, index) => {
    const run = ruleWords.slice(index, index + QUOTE_WORDS);
    return run.length === QUOTE_WORDS && briefGist.includes(` ${run.join(' ')} `);
  });
}
