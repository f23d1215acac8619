import { InputError } from '../../contract/errors.ts';
import { splitFrontmatter } from './frontmatter.ts';

const [BEGIN, END] = ['<!-- cultivar:begin -->', '<!-- cultivar:end -->'];
/** An agent reads this file for every task, and a genome is meant for only one. */
const SCOPE =
  '## Landing pages\n\nThe instructions up to the end of this block apply only when you are asked to make a landing page.';

/** `existing` with the genome between our markers. Every other character stays as it was. */
export function withMarkedBlock(existing: string, genome: string, fileName: string): string {
  const eol = existing.includes('\r\n') ? '\r\n' : '\n';
  const body = splitFrontmatter(genome).body.replaceAll(BEGIN, '').replaceAll(END, '').trim();
  const block = [BEGIN, `${SCOPE}\n`, body, END].join('\n').replaceAll('\n', eol);

  const marks = [...existing.matchAll(/(?<=^\uFEFF?)<!-- cultivar:(begin|end) -->(?=[ \t]*$)/gm)];
  const [begin, end] = marks;
  if (!begin) {
    const gap = /^\uFEFF?$/.test(existing) ? '' : eol.repeat(existing.endsWith('\n') ? 1 : 2);
    return existing + gap + block + eol;
  }
  if (!end || marks.map((mark) => mark[1]).join() !== 'begin,end') {
    throw new InputError(
      `${fileName} must have one "${BEGIN}" line and then one "${END}" line, or neither. It was left as it is.`,
    );
  }
  return existing.slice(0, begin.index) + block + existing.slice(end.index + END.length);
}
