import { Option } from 'commander';
import { effectSentences } from '../../../contract/effect-words.ts';
import { InputError } from '../../../contract/errors.ts';
import {
  type AuditedUnit,
  type AuditRequest,
  type AuditView,
  MAX_PROOF_PAIRS,
} from '../../../contract/proof.ts';
import {
  auditedUnits,
  auditLimit,
  auditScope,
  auditSummary,
  findingWords,
  intervalWords,
  unitName,
} from '../../../contract/proof-words.ts';
import type { UnitEffect } from '../../../contract/reports.ts';
import { describeEstimate } from '../../../contract/spending-words.ts';
import type { ShownEffect } from '../../../contract/views.ts';
import { counted } from '../../../contract/words.ts';
import { offerBaseline, parseBaseline, readGenomeSource, recordOrigin } from '../../studio/folders.ts';
import { estimatePages, requireFitRoles } from '../../studio/models.ts';
import { auditEffects, auditPlan } from '../../studio/views/audit.ts';
import { oneLine, table } from '../output.ts';
import { prove, seedOption } from '../prove.ts';
import { type AddCommand, type Session, wholeNumber } from '../session.ts';

interface Flags extends AuditRequest {
  seed?: number;
  estimate?: boolean;
}

/** An effect whose example is the folders of its two pages, within the workspace. */
type Effect = Omit<ShownEffect, 'example'> & { example: { with: string; without: string } | null };
type EffectsByUnit = Record<string, Effect[]>;

const MOST_NAMED = 30;

export const addCommands: AddCommand = (program, act) => {
  program
    .command('audit')
    .description('find what each rule or section of the incumbent does, in total and to each design check')
    .argument(
      '[prompt]',
      'a prompt file, or a skill as a folder or zip, which becomes v0 of a new --workspace',
    )
    .addOption(
      new Option('--by <UNIT>', 'by default, section for a long prompt').choices(['rule', 'section']),
    )
    .option('--section <HEADING>', 'audit only the rules under this heading, or in a range such as r12-r30')
    .option('--pairs <N>', 'more pairs show smaller effects', wholeNumber(1, MAX_PROOF_PAIRS))
    .option('--estimate', 'show what the audit should take, and do not start it')
    .addOption(seedOption())
    .action(
      act(async (session, file: string | undefined, { pairs, by, section, seed, estimate }: Flags) => {
        if (file !== undefined) await startFrom(session, file);
        const request = { pairs, by, section };
        return estimate ? printEstimate(session, request) : audit(session, request, seed);
      }),
    );
};

async function audit(session: Session, request: AuditRequest, seed: number | undefined): Promise<void> {
  const { ledger } = await session.studio();
  const folderOf = ({ page }: { page: { id: number } }): string => `runs/${ledger.pages.get(page.id).folder}`;
  const withFolders = ({ example, ...effect }: ShownEffect): Effect => ({
    ...effect,
    example: example && { with: folderOf(example.withRule), without: folderOf(example.withoutRule) },
  });
  const effectsOf = ({ runId }: AuditView): EffectsByUnit =>
    Object.fromEntries(
      Object.entries(auditEffects(ledger, runId)).map(([id, own]) => [id, own.map(withFolders)]),
    );
  return prove(session, 'audit', {
    request,
    seed,
    describe: (view) => describe(view, effectsOf(view)),
    fields: (view) => fields(view, effectsOf(view)),
  });
}

async function printEstimate(session: Session, request: AuditRequest): Promise<void> {
  const studio = await session.studio();
  requireFitRoles(studio, session.overrides, ['generator', 'judge']);
  const plan = auditPlan(studio, request);
  const pages = 2 * plan.pairs;
  const estimate = await estimatePages(studio, session.overrides, pages);
  const sections = (plan.sections ?? []).map(({ id, title, ruleIds }) => [
    id,
    counted(ruleIds.length, 'rule'),
    oneLine(title),
  ]);
  const { caps, billedUsd, minutes } = estimate;
  const fits =
    billedUsd.high <= (caps.usd ?? Infinity) &&
    pages <= (caps.generations ?? Infinity) &&
    minutes.high <= (caps.minutes ?? Infinity);
  const warnings = fits
    ? []
    : ['It would pause at a cap, and reports only at its end. Raise the cap, or give fewer --pairs.'];
  session.output.result({ ...estimate, ...plan, pages, warnings }, () =>
    [
      `An audit of ${auditScope(plan)} takes ${counted(plan.pairs, 'pair')}.`,
      ...(sections.length > 0 ? table(sections) : []),
      describeEstimate(estimate),
      ...warnings,
    ].join('\n'),
  );
}

async function startFrom(session: Session, file: string): Promise<void> {
  const source = await readGenomeSource(file);
  const { hash } = await parseBaseline(source.files);
  const isTaken = offerBaseline(session.folder, source.files);
  const studio = await session.studio();
  const { ledger } = studio;
  if (isTaken) recordOrigin(studio, source);
  if (ledger.variants.get(ledger.activeLine().incumbentId).genomeHash !== hash) {
    throw new InputError(
      `${session.folder} already holds another prompt. Name a new folder with --workspace.`,
    );
  }
}

function fields({ report, rules }: AuditView, effects: EffectsByUnit): object {
  const shown = (found: UnitEffect, id: string): object => ({
    ...found,
    items: found.items && (effects[id] ?? []),
  });
  return {
    rules: report?.rules.map((found) => ({
      ...shown(found, found.ruleId),
      ...rules.find(({ id }) => id === found.ruleId),
    })),
    sections: report?.sections?.map((found) => shown(found, found.id)),
  };
}

function describe({ report, rules }: AuditView, effects: EffectsByUnit): string | null {
  if (!report) return null;
  const units = auditedUnits(report, rules);
  const rows = units.map((unit) => [
    unit.id,
    findingWords(unit)[0],
    unit.effect ? intervalWords(unit.effect) : '',
    oneLine(unit.text),
  ]);
  const next = units.findLast(
    (unit) => unit.rules.length > 1 && (unit.finding !== 'not-shown' || effects[unit.id]),
  );
  const suggested = rules.filter((rule) => rule.suggested).map(({ id }) => id);
  return [
    auditSummary(report, rules),
    ...table([[unitName(report), 'Finding', 'Rubric points (95%)', 'Text'], ...rows]),
    ...units.flatMap((unit) => describeItems(unit, effects[unit.id] ?? [])),
    '',
    auditLimit(report),
    ...(next
      ? [`\`cultivar audit --section ${next.id}\` goes on to the rules of “${oneLine(next.text)}”.`]
      : []),
    ...(suggested.length > 0
      ? [
          `\`cultivar prune\` tests the prompt without ${suggested.length > MOST_NAMED ? `${suggested.length} rules that showed no benefit` : suggested.join(', ')}.`,
        ]
      : []),
  ].join('\n');
}

function describeItems({ id, text }: AuditedUnit, effects: Effect[]): string[] {
  if (effects.length === 0) return [];
  const [largest] = effects
    .filter(({ example }) => example)
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  const pair = largest?.example
    ? [`See “${largest.title}” with it: ${largest.example.with}`, `and without: ${largest.example.without}`]
    : [];
  return [
    '',
    `${id}: ${oneLine(text)}`,
    ...[...effectSentences(effects), ...pair].map((line) => `  ${line}`),
  ];
}
