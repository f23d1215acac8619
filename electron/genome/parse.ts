import type { ListItem, Nodes, Paragraph, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { frontmatterFromMarkdown } from 'mdast-util-frontmatter';
import { frontmatter } from 'micromark-extension-frontmatter';
import { InputError } from '../../contract/errors.ts';
import type { Block } from '../../contract/genome.ts';
import type { Genome } from '../../contract/records.ts';
import { genomeOf } from './genome.ts';
import { MAX_GENOME_CHARS, MAX_NESTING } from './limits.ts';

/** Offsets of one rule: where its marker, its text and what follows it begin, and where that ends. */
interface Span {
  start: number;
  textStart: number;
  textEnd: number;
  end: number;
}

const ENDS_SENTENCE = /[.!?。！？]["'”’)*_]*\s*$/u;
const TOO_DEEP = new RegExp(`^(?:[ \\t]*(?:>|[-*+][ \\t]|\\d{1,9}[.)][ \\t])){${MAX_NESTING + 1}}`, 'm');

/**
 * Splits a prompt into rules (list items, paragraphs, and sentences written one to a line) and fixed
 * text (frontmatter, headings, code, tables, and the lines of `preamble`). The blocks join to `text` exactly.
 */
export function parseGenome(text: string, preamble = ''): Genome {
  if (text.length > MAX_GENOME_CHARS) {
    throw new InputError(`The prompt has ${text.length} characters; the limit is ${MAX_GENOME_CHARS}.`);
  }
  if (TOO_DEEP.test(text))
    throw new InputError(`The prompt nests lists or quotes more than ${MAX_NESTING} deep.`);

  const fixedLines = new Set(preamble.split('\n').map((line) => line.trim()));
  const tree = fromMarkdown(text, {
    extensions: [frontmatter()],
    mdastExtensions: [frontmatterFromMarkdown()],
  });
  const spans = tree.children
    .flatMap((node) => spansOf(node, text, fixedLines))
    .filter((span) => !fixedLines.has(text.slice(span.start, span.textEnd).trim()));

  const blocks: Block[] = [];
  let position = 0;
  for (const [index, { start, textStart, textEnd, end }] of spans.entries()) {
    if (start > position) blocks.push({ text: text.slice(position, start) });
    blocks.push({
      ruleId: `r${index + 1}`,
      lead: text.slice(start, textStart),
      text: text.slice(textStart, textEnd),
      trail: text.slice(textEnd, end),
    });
    position = end;
  }
  if (position < text.length) blocks.push({ text: text.slice(position) });
  return genomeOf(blocks);
}

function spansOf(node: RootContent, text: string, fixedLines: ReadonlySet<string>): Span[] {
  if (node.type === 'list') return node.children.flatMap((item) => itemSpan(item, text));
  return node.type === 'paragraph' ? paragraphSpans(node, text, fixedLines) : [];
}

function itemSpan(item: ListItem, text: string): Span[] {
  const [first] = item.children;
  if (!first || holdsCode(item)) return [];
  const [itemStart, textEnd] = offsets(item);
  const start = text.lastIndexOf('\n', itemStart) + 1;
  return [{ start, textStart: offsets(first)[0], textEnd, end: skip(text, textEnd, /[ \t]*\n?/y) }];
}

function paragraphSpans(paragraph: Paragraph, text: string, fixedLines: ReadonlySet<string>): Span[] {
  const [start, end] = offsets(paragraph);
  const source = text.slice(start, end);
  const lines = source.split('\n');
  const isTable = lines.some((line) => /^[\s|:-]+$/.test(line) && line.includes('|'));
  const introducesWhatFollows = lines.length === 1 && /[:：][*_]*$/.test(source);
  if (isTable || introducesWhatFollows) return [];

  const spans: Span[] = [];
  let ruleStart = start;
  let lineEnd = start - 1;
  for (const [index, line] of lines.entries()) {
    lineEnd += line.length + 1;
    const isLast = index === lines.length - 1;
    if (!isLast && !ENDS_SENTENCE.test(line) && !fixedLines.has(line.trim())) continue;
    // The blank line after a paragraph goes with it only when the whole paragraph is one rule.
    const trail = isLast && ruleStart === start ? /[ \t]*\n*/y : /[ \t]*\n?/y;
    const textEnd = lineEnd - line.length + line.trimEnd().length;
    spans.push({ start: ruleStart, textStart: ruleStart, textEnd, end: skip(text, lineEnd, trail) });
    ruleStart = lineEnd + 1;
  }
  return spans;
}

function holdsCode(node: Nodes): boolean {
  return node.type === 'code' || ('children' in node && node.children.some(holdsCode));
}

function offsets(node: Nodes): [start: number, end: number] {
  return [node.position?.start.offset ?? 0, node.position?.end.offset ?? 0];
}

function skip(text: string, from: number, sticky: RegExp): number {
  sticky.lastIndex = from;
  return from + (sticky.exec(text)?.[0].length ?? 0);
}
