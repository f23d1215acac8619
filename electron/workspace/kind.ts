import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../contract/errors.ts';
import { GATES, type Gate } from '../../contract/gates.ts';
import { type Kind, kindFileSchema, LANDING, type Viewports } from '../../contract/kind.ts';
import { appRoot, resourcePath } from '../base/paths.ts';
import { readJson, validate } from './files.ts';

export const KIND_FILES = ['kind.json', 'rubric.json', 'prompts.json', 'system.md'] as const;
export type KindFile = (typeof KIND_FILES)[number];

/** The app's own folder is a landing workspace, so it holds the landing kind's briefs. */
const LANDING_BRIEFS = join(appRoot, 'prompts.json');

export function bundledKinds(): Kind[] {
  return readdirSync(resourcePath('kinds'))
    .filter((name) => !name.startsWith('.'))
    .map((name) => readKind(null, name));
}

/** One of a kind's files: the workspace's own in `kinds/NAME`, else the bundled one. */
export function kindFile(workspace: string | null, name: string, file: KindFile): string {
  const roots = [...(workspace === null ? [] : [join(workspace, 'kinds')]), resourcePath('kinds')];
  const found = roots.map((root) => join(root, name, file)).find(existsSync);
  const path = found ?? (name === LANDING && file === 'prompts.json' ? LANDING_BRIEFS : undefined);
  if (path) return path;
  const known = roots
    .filter(existsSync)
    .flatMap((root) => readdirSync(root).filter((each) => existsSync(join(root, each, 'kind.json'))));
  if (known.includes(name)) throw new InputError(`The ${name} kind needs the file kinds/${name}/${file}.`);
  throw new InputError(
    `There is no kind "${name}". Choose ${[...new Set(known)].join(' or ')}, or ${workspace === null ? 'use a workspace that has' : 'write'} kinds/${name}/kind.json.`,
  );
}

/** With no workspace, it is one of the bundled kinds. `lenient` are the gates that the workspace has made findings. */
export function readKind(workspace: string | null, name: string, lenient: Gate[] = []): Kind {
  const json = readJson(kindFile(workspace, name, 'kind.json'));
  const { words, viewports, probes, gates, gatesAsFindings } = validate(
    kindFileSchema,
    json,
    `kinds/${name}/kind.json`,
  );
  // A page that does not render must lose, whatever the file lists.
  const listed = new Set([...gates, ...gatesAsFindings, probes.includes('play') ? 'draws' : 'render']);
  // In one order, so that rearranging a file does not make it another set-up.
  const checked = (Object.keys(GATES) as Gate[]).filter((gate) => listed.has(gate));
  const reported = checked.filter((gate) => gatesAsFindings.includes(gate) || lenient.includes(gate));
  return {
    name,
    words,
    viewports: viewports as Viewports,
    probes: [...new Set(probes)],
    gates: checked.filter((gate) => !reported.includes(gate)),
    ...(reported.length > 0 && { gatesAsFindings: reported }),
  };
}
