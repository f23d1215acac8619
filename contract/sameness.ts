import { versionName } from './words.ts';

/** How alike one prompt's pages for different briefs are. */
export interface Sameness {
  /** The mean over each two pages: 0 if they have nothing in common, and 1 if they are one design. */
  alike: number;
  pages: number;
  /** What most of them have in common, such as "4 of 5 have a dark split hero". */
  shared: string[];
}

/** Of an accepted prompt's tracked pages. */
export interface StepSameness extends Sameness {
  /** 0 for v0, and so on. */
  depth: number;
  /** How alike the pages of the prompt before it were, if these are markedly more alike. Otherwise null. */
  roseFrom: number | null;
}

/** Null for a prompt with fewer than two pages to compare. */
export interface SamenessSummary {
  baseline: StepSameness | null;
  incumbent: StepSameness | null;
  /** A sentence for each promotion that made pages markedly more alike, with what it gained. */
  warnings: string[];
}

export const SAMENESS_MEANING = 'How alike the pages for different briefs are, in colour, type and layout';

export const SIMILAR = 0.5;
const ONE_TEMPLATE = 0.65;
/** Between two sets of five varied pages, chance gives such a rise about one time in 20. */
const MARKED_RISE = 0.15;

export function isVaried({ alike }: Sameness): boolean {
  return alike < SIMILAR;
}

export function roseMarkedly(before: Sameness, after: Sameness): boolean {
  return !isVaried(after) && after.alike - before.alike >= MARKED_RISE;
}

export function alikeShare(alike: number): string {
  return `${Math.round(alike * 100)}%`;
}

/** Such as "one template, 82% alike". */
export function samenessLevel(sameness: Sameness): string {
  const level = isVaried(sameness) ? 'varied' : sameness.alike < ONE_TEMPLATE ? 'similar' : 'one template';
  return `${level}, ${alikeShare(sameness.alike)} alike`;
}

export function samenessWords(sameness: Sameness): string {
  return [samenessLevel(sameness), sameness.shared.join('; ')].filter(Boolean).join('. ');
}

/** A line for the first prompt, and one for the last if that is another. */
export function samenessLines({ baseline, incumbent }: SamenessSummary): string[] {
  const steps = baseline?.depth === incumbent?.depth ? [baseline] : [baseline, incumbent];
  return steps.flatMap((step) => (step ? `${versionName(step.depth)}: ${samenessWords(step)}.` : []));
}
