import type { Block, Change, Rule, RuleBlock } from '../../contract/genome.ts';
import type { Genome } from '../../contract/records.ts';
import { shortHash } from '../base/hash.ts';

export function genomeOf(blocks: Block[]): Genome {
  const text = textOf(blocks);
  return { hash: shortHash(text), text, blocks };
}

export function isRule(block: Block): block is RuleBlock {
  return 'ruleId' in block;
}

export function rulesOf(genome: Genome, locked: ReadonlySet<string>): Rule[] {
  return genome.blocks
    .filter(isRule)
    .map(({ ruleId, text }) => ({ id: ruleId, text, locked: locked.has(ruleId) }));
}

/** Everything but the changed rules stays as it was, byte for byte. */
export function applyChanges(genome: Genome, changes: readonly Change[]): Genome {
  return genomeOf(changes.reduce(applyChange, genome.blocks));
}

function applyChange(blocks: Block[], { ruleId, before, after }: Change): Block[] {
  if (before === null) return after === null ? blocks : appendRule(blocks, ruleId, after);
  return blocks.flatMap((block) => {
    if (!isRule(block) || block.ruleId !== ruleId) return [block];
    return after === null ? [] : [{ ...block, text: after }];
  });
}

function appendRule(blocks: Block[], ruleId: string, text: string): Block[] {
  const last = blocks.at(-1);
  const continuesList = last !== undefined && isRule(last) && last.lead === '- ';
  const breaksWanted = blocks.length === 0 ? 0 : continuesList ? 1 : 2;
  const tail = textOf(blocks).slice(-2);
  const breaksPresent = tail === '\n\n' ? 2 : Number(tail.endsWith('\n'));
  const gap = '\n'.repeat(Math.max(0, breaksWanted - breaksPresent));
  return [...blocks, ...(gap ? [{ text: gap }] : []), { ruleId, lead: '- ', text, trail: '\n' }];
}

function textOf(blocks: readonly Block[]): string {
  return blocks.map((block) => (isRule(block) ? block.lead + block.text + block.trail : block.text)).join('');
}
