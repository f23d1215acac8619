import type { Standing } from './gauntlet.ts';
import type { Change } from './genome.ts';
import type { MutationStatus } from './records.ts';
import type { PageView, TrackedScore } from './views.ts';

// Wording that the window, the command line and the report share.

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}

const LIST = new Intl.ListFormat('en-GB');

/** Such as "a, b and c". */
export function listed(parts: Iterable<string>): string {
  return LIST.format(parts);
}

/** With a real minus sign, and a plus for gains. */
export function signed(value: number, digits = 1): string {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : `${value > 0 ? '+' : '−'}${size}`;
}

const RISK = new Intl.NumberFormat('en', {
  style: 'percent',
  maximumSignificantDigits: 2,
  roundingMode: 'ceil',
});

/** Such as "3.5%". It rounds up, so it never understates a risk, but not for a floating-point crumb. */
export function riskPercent(chance: number): string {
  return RISK.format(Number(chance.toPrecision(8)));
}

/** A role's `NAME@VERSION` as people should read it. */
export function roleLabel(role: string): string {
  const name = role.replace(/@[^@]*$/, '');
  return name === 'builtin' ? 'built-in' : name;
}

/** As `roleLabel`, for a generator or a proposer: with no model, those two are the demo. */
export function generatorLabel(role: string): string {
  return roleLabel(role).replace(/^built-in$/, 'demo');
}

/** What a page adds to a mean of scores, where one that did not render passes nothing. */
export function pagePasses({ score, state, shots }: PageView): number | null {
  return score?.passes ?? (state === 'captured' && !shots ? 0 : null);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toLocaleString('en', { maximumFractionDigits: 1 })} MB`;
}

export function tallyWords({ wins, losses, pairs }: Pick<Standing, 'wins' | 'losses' | 'pairs'>): string {
  const ties = pairs - wins - losses;
  return `${wins} won, ${losses} lost${ties > 0 ? `, ${ties} tied` : ''}`;
}

/** The pooled screen, which weighs each item. Classic, confirms and release 0.1.0's screen count totals. */
export function isByItem({ effects }: Standing): boolean {
  return effects !== undefined;
}

/** The screen claims no more certainty than the odds at its floor and its bar. */
export function chanceItHelps({ value, floor, bar }: Standing): string {
  const percent = (odds: number): string => `${Math.round((100 * odds) / (1 + odds))}%`;
  if (value >= bar) return `over ${percent(bar)}`;
  return value <= floor ? `under ${percent(floor)}` : percent(value);
}

/** A mutation's screen. Pooled pages carry many mutations, so who won a pair says little of any one. */
export function screenWords(standing: Standing): string {
  const lead = signed(standing.meanLead);
  if (isByItem(standing)) return `about ${lead} points a page, going by ${counted(standing.pairs, 'page')}`;
  return `${tallyWords(standing)}, about ${lead} points a page`;
}

export function changeWords({ before, after }: Pick<Change, 'before' | 'after'>): string {
  return after ?? `Remove: ${before}`;
}

/** The gauntlet's two stages. */
export const STAGE_NAMES = { screen: 'First look', confirm: 'Final test' } as const;

/** How a change fared in each stage that it reached. */
export function stageWords(screen: Standing | null, confirm: Standing | null | undefined): string[] {
  return [
    ...(screen ? [`${STAGE_NAMES.screen}: ${screenWords(screen)}`] : []),
    ...(confirm ? [`${STAGE_NAMES.confirm}: ${tallyWords(confirm)}`] : []),
  ];
}

/** Each outcome has one name, at whichever stage it came. The reason beside it says which. */
export const STATUS_NAMES: Record<MutationStatus, string> = {
  queued: 'Queued',
  screening: 'Being tested',
  survived: 'In final test',
  confirming: 'In final test',
  promoted: 'Kept',
  dropped: 'Not kept',
  rejected: 'Not kept',
  unconfirmed: 'Unconfirmed',
  void: 'Not tested',
};

export function versionName(depth: number): string {
  return depth === 0 ? 'Original prompt' : `Version ${depth}`;
}

/** Such as "21.8 of 27". */
export function scoreWords({ passes, assessed }: Pick<TrackedScore, 'passes' | 'assessed'>): string {
  return `${passes.toFixed(1)} of ${Math.round(assessed)}`;
}

/** Such as "passes 22 of 27 design checks". Null for a page that has no score yet. */
export function pageScoreWords(page: PageView): string | null {
  if (!page.score) return pagePasses(page) === 0 ? 'did not render' : null;
  return `passes ${page.score.passes} of ${counted(page.score.assessed, 'design check')}`;
}

export function checkWords(title: string): string {
  return `the design check “${title}”`;
}
