import type {
  ComparisonEstimate,
  ComparisonReport,
  ComparisonVerdict,
  ComparisonView,
  ContestReport,
  NamedPrompt,
} from './comparison.ts';
import { BUILTIN, PERSON } from './config.ts';
import { shareWords } from './effect-words.ts';
import { FAULT_NAMES } from './fault-words.ts';
import type { ItemEffect } from './gauntlet.ts';
import type { Tone } from './proof-words.ts';
import { withoutVersion } from './records.ts';
import { describeEstimate, dollars } from './spending-words.ts';
import type { PageView } from './views.ts';
import { counted, generatorLabel, roleLabel, signed } from './words.ts';

// A comparison as the window, the command line, its HTML report and its Markdown summary all say it.

export type FinishedComparison = ComparisonView & { report: ComparisonReport };

export const VERDICT_WORDS: Record<ComparisonVerdict, [name: string, tone: Tone]> = {
  better: ['Better', 'good'],
  worse: ['Worse', 'bad'],
  same: ['The same', 'neutral'],
  unclear: ['Unclear', 'neutral'],
};

export const DEMO_CAVEAT =
  'The demo reads only the rules that it knows, so its pages prove nothing about a real AI.';

export const PROMPT_NAMES: Record<NamedPrompt, string> = {
  none: 'No prompt',
  v0: 'The original prompt',
  incumbent: 'The current prompt',
  leading: 'The current prompt with its unconfirmed changes',
};

const GRAVEST_FIRST: ComparisonVerdict[] = ['worse', 'better', 'unclear', 'same'];

export function estimateWords(estimate: ComparisonEstimate): string {
  return [
    describeEstimate(estimate),
    'The larger the difference, the sooner it stops.',
    ...estimate.warnings,
  ].join(' ');
}

export function sideLetter(side: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + side);
}

/** The contest that speaks for them all: any that is worse, else the best, else one that is still open. */
export function decidingContest({ contests }: ComparisonReport): ContestReport {
  const rank = ({ verdict }: ContestReport): number => GRAVEST_FIRST.indexOf(verdict);
  const size = ({ lead }: ContestReport): number => Math.abs(lead.mean);
  return contests.toSorted((x, y) => rank(x) - rank(y) || size(y) - size(x))[0] as ContestReport;
}

export function comparisonHeadline(report: ComparisonReport): string {
  return report.contests.map((contest) => contestHeadline(contest, report)).join(' ');
}

export function comparisonTitle(report: ComparisonReport): string {
  return report.contests.length > 1 ? `${report.sides.length} sides compared` : comparisonHeadline(report);
}

export function contestHeadline(contest: ContestReport, { margin }: ComparisonReport): string {
  const [a, b] = [sideLetter(contest.a), sideLetter(contest.b)];
  if (contest.noPages === 'both') return `Neither ${a} nor ${b} made a page.`;
  const why = contest.noPages ? `: ${contest.noPages === 'a' ? a : b} made no pages` : '';
  return {
    better: `${b} is better than ${a}${why}.`,
    worse: `${b} is worse than ${a}${why}.`,
    same: `${b} is the same as ${a}, to within ${margin} points.`,
    unclear: `It is unclear whether ${b} is better than ${a}${why}.`,
  }[contest.verdict];
}

export function leadWords({ lead: { mean, low, high } }: ContestReport): string {
  return `${signed(mean)} (${signed(low)} to ${signed(high)})`;
}

/** All that there is to say of one contest. */
export function contestSentences(contest: ContestReport, report: ComparisonReport): string[] {
  return [...tallySentences(contest), ...leadSentences(contest, report)];
}

/** The evidence for a verdict, and for an unclear one what would settle it. */
export function tallySentences({ b, tally, toSettle, verdict, noPages }: ContestReport): string[] {
  if (noPages === 'both') return ['Every answer was empty or held no page. Check the generator.'];
  const settle = toSettle
    ? `If further pairs are like these, about ${counted(toSettle.morePages, 'more page')} would settle it.`
    : 'No number of pages that is allowed would be likely to settle it. Try a wider margin.';
  return [
    `Of ${counted(tally.pairs, 'pair')} of pages, ${sideLetter(b)} won ${tally.wins} and lost ${tally.losses}.`,
    ...(verdict === 'unclear' ? [settle] : []),
  ];
}

/** The size of the lead, which votes do not have. */
export function leadSentences(contest: ContestReport, report: ComparisonReport): string[] {
  const { b, lead, fullLead, noPages } = contest;
  if (noPages === 'both') return [];
  return [
    isScored(report) && `${sideLetter(b)}’s lead is ${leadWords(contest)} points a page.`,
    signed(fullLead) !== signed(lead.mean) &&
      `A pair counts for at most ${report.clip} points; in full, the lead is ${signed(fullLead)}.`,
  ].filter((sentence) => sentence !== false);
}

/** By the rubric, and not by which page was preferred. */
function isScored({ sides }: ComparisonReport): boolean {
  return sides.some(({ score }) => score);
}

/** Those whose interval excludes zero. */
export function movedItems({ items }: ContestReport): ItemEffect[] {
  return items.filter(({ low, high }) => low > 0 || high < 0);
}

// In each table, the first row is the heading. A table with nothing to show has no rows at all.

export function itemTable(contest: ContestReport, { titles }: ComparisonView, most = Infinity): string[][] {
  const moved = movedItems(contest);
  const largest = moved
    .toSorted((x, y) => Math.abs(y.change) - Math.abs(x.change) || x.change - y.change)
    .slice(0, most);
  const name =
    moved.length > most
      ? `The ${most} checks that moved most, of ${moved.length}`
      : 'Design check that moved';
  const rows = moved
    .filter((item) => largest.includes(item))
    .map(({ id, change, low, high }) => [
      titles[id] ?? id,
      shareWords(change),
      `${shareWords(low)} to ${shareWords(high)}`,
    ]);
  return rows.length > 0 ? [[name, 'Pages that pass', 'Likely range'], ...rows] : [];
}

export function sideTable({ sides, report }: FinishedComparison): string[][] {
  const isMany = report.contests.length > 1;
  const heading = ['Prompt', 'Average checks passed', 'Broken pages', 'Cost', 'Time per page'];
  const rows = report.sides.map(({ pages, gateFailures, score }, side) => {
    const { letter, name, generator, use } = sides[side] as ComparisonView['sides'][number];
    const contest = report.contests.find(({ b }) => b === side);
    const standing = contest
      ? [`${VERDICT_WORDS[contest.verdict][0]}, against ${sideLetter(contest.a)}`, leadWords(contest)]
      : ['–', '–'];
    return [
      `${letter}: ${Object.hasOwn(PROMPT_NAMES, name) ? PROMPT_NAMES[name as NamedPrompt] : name}`,
      score ? `${score.passes.toFixed(1)} of ${Math.round(score.outOf)}` : '–',
      `${gateFailures} of ${pages}`,
      typeof use?.usd === 'number'
        ? dollars(use.usd)
        : withoutVersion(generator) === BUILTIN
          ? 'free'
          : 'unknown',
      use ? `${(use.seconds / pages).toFixed(1)} s` : '–',
      ...(isMany ? standing : []),
    ];
  });
  return [[...heading, ...(isMany ? ['Verdict', 'Lead'] : [])], ...rows];
}

export function pagesCompared({ sides }: ComparisonReport): number {
  return sides.reduce((sum, { pages }) => sum + pages, 0);
}

/** What the figures mean, and what they do not prove. */
export function comparisonNotes({ sides, judge, report }: FinishedComparison): string[] {
  const generators = [...new Set(sides.map(({ generator }) => generatorLabel(generator)))];
  const twins = report.contests.filter(
    ({ a, b }) => sides[a]?.genome === sides[b]?.genome && sides[a]?.generator === sides[b]?.generator,
  );
  return [
    ...twins.map(
      ({ a, b }) => `${sideLetter(a)} and ${sideLetter(b)} are identical, so any difference is luck.`,
    ),
    sides.some(({ generator }) => withoutVersion(generator) === BUILTIN) && DEMO_CAVEAT,
    `${counted(pagesCompared(report), 'page')}. Generator: ${generators.join(', ')}. Judge: ${judge === PERSON ? 'a person, voting blind' : roleLabel(judge)}.`,
    `${pointWords(report)}A page that fails a basic check, such as by overflowing a phone, loses its pair. Equal prompts are called better or worse at most 1 time in 20${report.contests.length > 1 ? ', over the whole table' : ''}.`,
    report.contests.some((contest) => movedItems(contest).length > 0) &&
      'Single checks carry no such guarantee: about one of them may seem to move by luck.',
  ].filter((note) => note !== false);
}

function pointWords(report: ComparisonReport): string {
  if (isScored(report)) return 'A point is one design check. ';
  const couldBePreferred = report.sides.every(({ pages, gateFailures }) => gateFailures < pages);
  return couldBePreferred ? `Being preferred counts for ${Number(report.voteLead.toFixed(1))} points. ` : '';
}

export function pageCaption(letter: string, page: PageView | null): string {
  if (!page) return `${letter} · already settled`;
  const { score, failures } = page;
  const passes = score && `passes ${score.passes} of ${score.assessed}`;
  return [letter, passes, failures[0] && FAULT_NAMES[failures[0].gate].toLowerCase()]
    .filter(Boolean)
    .join(' · ');
}
