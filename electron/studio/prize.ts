import { existsSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError } from '../../contract/errors.ts';
import type { Genome, Variant } from '../../contract/records.ts';
import { roleLabel } from '../../contract/words.ts';
import { BASELINE_ID } from '../ledger/variants.ts';
import { withMarkedBlock } from '../prize/marked-block.ts';
import { patchOf } from '../prize/patch.ts';
import { type SkillOptions, skillOf } from '../prize/skill.ts';
import { readText, readVerbatim, writeAtomically } from '../workspace/files.ts';
import type { Studio } from './studio.ts';

// The incumbent genome, in the forms in which people take it away.

const GENOME_KEY = 'cultivar-genome';

export function incumbent({ ledger }: Studio): Genome {
  return ledger.variants.genome(ledger.activeLine().incumbentId);
}

/** `original` is the file that v0 came from; by default, the workspace's own copy. */
export function genomePatch(
  studio: Studio,
  original: string = studio.files.path('genome', 'v0', 'system.md'),
): string {
  if (readText(original) !== studio.ledger.variants.genome(BASELINE_ID).text) {
    throw new InputError(
      `${original} is not the text that this workspace began with, so a diff would undo its other changes.`,
    );
  }
  return patchOf(readVerbatim(original), incumbent(studio).text, basename(original));
}

/** It replaces only a text that the ledger holds, such as the one that v0 came from. */
export function saveText(studio: Studio, path: string): string {
  const { variants } = studio.ledger;
  const old = existsSync(path) ? readText(path) : '';
  const isKept = ({ id, status }: Variant): boolean =>
    status === 'accepted' && variants.genome(id).text === old;
  if (old !== '' && !variants.all().some(isKept))
    throw new InputError(
      `${path} holds other text, which would be lost. Name a new file, or add to this one with --as agents.`,
    );
  writeFileSync(path, incumbent(studio).text);
  return path;
}

/** Writes `NAME/SKILL.md` under `parent`. It replaces only a skill that Cultivar wrote. */
export function saveSkill(studio: Studio, parent: string, options: Omit<SkillOptions, 'provenance'>): string {
  const { name, text } = skillOf(incumbent(studio).text, { ...options, provenance: provenance(studio) });
  const path = join(parent, name, 'SKILL.md');
  if (existsSync(path) && !readText(path).includes(`${GENOME_KEY}:`)) {
    throw new InputError(
      `${path} exists, and is not one that Cultivar wrote. Choose another name or folder.`,
    );
  }
  writeAtomically(path, text);
  return path;
}

export function saveMarkedBlock(studio: Studio, path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  const text = withMarkedBlock(stats ? readVerbatim(path) : '', incumbent(studio).text, basename(path));
  // CLAUDE.md is often a link to AGENTS.md, and must stay one.
  writeAtomically(stats ? realpathSync(path) : path, text, stats?.mode);
  return path;
}

function provenance(studio: Studio): Record<string, string> {
  const { ledger } = studio;
  const { incumbentId, setupId } = ledger.activeLine();
  const setup = setupId === null ? null : ledger.lines.setup(setupId);
  return {
    [GENOME_KEY]: incumbent(studio).hash,
    'cultivar-version': `v${ledger.variants.get(incumbentId).depth}`,
    'cultivar-baseline': ledger.variants.get(BASELINE_ID).genomeHash,
    ...(setup && {
      'cultivar-generator': roleLabel(setup.generator),
      'cultivar-judge': roleLabel(setup.judge),
    }),
  };
}
