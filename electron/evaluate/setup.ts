import { isDeepStrictEqual } from 'node:util';
import type { Brief } from '../../contract/brief.ts';
import type { Asset } from '../../contract/capture.ts';
import type { Judging } from '../../contract/config.ts';
import type { Kind } from '../../contract/kind.ts';
import { type Setup, withoutVersion } from '../../contract/records.ts';
import type { PageRoles, RoleIdentity } from '../../contract/roles.ts';
import type { RubricItem } from '../../contract/rubric.ts';
import type { Taste } from '../../contract/taste.ts';
import { shortHash } from '../base/hash.ts';
import { CAPTURE_VERSION, USE_VERSION } from '../capture/version.ts';
import { enabledItems, rubricHash } from '../workspace/rubric.ts';
import { requireItems } from './answers.ts';

export interface SetupParts {
  kind: Kind;
  roles: PageRoles;
  /** The `generator` of an earlier set-up, in place of that of `roles`. */
  keptGenerator?: string;
  judging: Judging;
  rubric: RubricItem[];
  briefs: Brief[];
  assets: Asset[];
  /** A page that failed for want of a package must not be compared with one that could fetch it. */
  usesPackages: boolean;
  sameFamily: boolean;
  /** The user's own check: its name, the mark of its scripts, and the items that it adds. */
  check?: { name: string; mark: string; items: RubricItem[] } | null;
  taste?: Taste;
}

export function describeSetup({
  kind,
  roles,
  keptGenerator,
  judging,
  rubric,
  briefs,
  assets,
  usesPackages,
  sameFamily,
  check,
  taste,
}: SetupParts): Setup {
  // The generator is told the assets' names; the browser is served their contents.
  const fingerprint = (describe: (asset: Asset) => unknown): string =>
    assets.length === 0 ? '' : `+${shortHash(JSON.stringify(assets.map(describe))).slice(0, 8)}`;
  const stepped = briefs.filter((brief) => !brief.disabled && brief.steps?.length);
  for (const brief of stepped) requireItems(brief.steps ?? [], rubric, `prompts.json, brief "${brief.id}"`);
  const steps = stepped.map((brief) => JSON.stringify([brief.prompt, brief.steps]));
  const setup = {
    generator:
      keptGenerator ?? roleKey(roles.generator) + fingerprint((asset) => [asset.name, asset.standsInFor]),
    judge: roleKey(roles.judge),
    content: roleKey(roles.content),
    judging,
    capture:
      CAPTURE_VERSION +
      (kind.probes.includes('use') || steps.length > 0 ? `.${USE_VERSION}` : '') +
      // Among the versions, so that unfinished work goes on once a check is mended.
      (check?.mark ? `.${check.mark}` : '') +
      kindFingerprint(kind) +
      (steps.length > 0 ? `+${shortHash(steps.toSorted().join()).slice(0, 8)}` : '') +
      fingerprint((asset) => [asset.name, asset.standsInFor, asset.hash]) +
      (usesPackages ? '+packages' : '') +
      (check
        ? `+${shortHash(JSON.stringify([check.name, ...check.items.map(({ id }) => id)])).slice(0, 8)}`
        : ''),
    rubricHash: rubricHash(rubric),
    // No judge or person is asked a check's items, so they are marked in the capture and not in that hash.
    rubric: [...enabledItems(rubric), ...(check?.items ?? [])],
    briefs: briefs.filter((brief) => !brief.disabled),
    sameFamily,
  };
  const briefsAsTested = setup.briefs.map(({ id, split, prompt }) => [id, split, prompt]);
  return {
    id: shortHash(JSON.stringify({ ...setup, rubric: null, briefs: briefsAsTested })),
    kind,
    ...setup,
    // Its version is part of the judge's, and so of the id.
    ...(taste && { taste }),
  };
}

/**
 * Whether two set-ups differ only in the versions of what measures a page: the capture, the judge and the
 * content check. The user has then changed nothing, and every stored page is still the page that was asked for.
 */
export function isUpgrade(then: Setup, now: Setup): boolean {
  const chosen = ({
    generator,
    judge,
    content,
    judging,
    capture,
    rubricHash,
    briefs,
    sameFamily,
    taste,
  }: Setup): unknown[] => [
    [
      generator,
      withoutVersion(judge),
      withoutVersion(content),
      judging,
      rubricHash,
      sameFamily,
      taste?.version,
    ],
    capture.split('+').slice(1),
    briefs.map(({ id, split, prompt }) => [id, split, prompt]),
  ];
  // The kind's words are in its roles' versions, and only a release can also change the capture's.
  const isReworded = then.capture === now.capture && !isDeepStrictEqual(then.kind.words, now.kind.words);
  return then.id !== now.id && !isReworded && isDeepStrictEqual(chosen(then), chosen(now));
}

/** The landing kind's fingerprint when it was the only kind. Captures made then have none in their version. */
const FIRST_KIND = '4504f3ae';

/** The kind's words are left out: they are in the versions of the roles that use them. */
function kindFingerprint({ name, viewports, probes, gates, gatesAsFindings = [] }: Kind): string {
  const hash = shortHash(JSON.stringify([name, viewports, probes, gates, ...gatesAsFindings])).slice(0, 8);
  return hash === FIRST_KIND ? '' : `+${hash}`;
}

export function roleKey({ identity }: { identity: RoleIdentity }): string {
  return `${identity.name}@${identity.version}`;
}
