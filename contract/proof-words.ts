import type { AuditedRule, AuditedUnit, AuditPlan, CalibrationConclusion, Verification } from './proof.ts';
import type {
  AuditReport,
  CalibrationReport,
  HoldoutReport,
  HoldoutVerdict,
  Interval,
  Proportion,
  UnitEffect,
} from './reports.ts';
import { counted, listed, signed } from './words.ts';

// Reports in plain words, for the window and the command line.

export type Tone = 'good' | 'bad' | 'neutral';

const FINDING_WORDS: Record<UnitEffect['finding'], [name: string, tone: Tone]> = {
  helps: ['Helps', 'good'],
  hurts: ['Hurts', 'bad'],
  'not-shown': ['No effect shown', 'neutral'],
};

const isUnread = ({ rules }: AuditedUnit): boolean => rules.length > 0 && rules.every(({ unread }) => unread);

export function findingWords(unit: AuditedUnit): [name: string, tone: Tone] {
  const { finding, items = [] } = unit;
  if (finding !== 'not-shown') return FINDING_WORDS[finding];
  const [raises, lowers] = [items.some(({ change }) => change > 0), items.some(({ change }) => change < 0)];
  if (raises && lowers) return ['Mixed', 'neutral'];
  if (raises) return ['Helps in part', 'good'];
  if (lowers) return ['Hurts in part', 'bad'];
  return isUnread(unit) ? ['Not read by this generator', 'neutral'] : FINDING_WORDS[finding];
}

export const HOLDOUT_WORDS: Record<HoldoutVerdict, [name: string, tone: Tone]> = {
  confirmed: ['Confirmed', 'good'],
  unconfirmed: ['One judge only', 'neutral'],
  'not-shown': ['Not shown', 'neutral'],
  'reward-hacking': ['Only pleases its judge', 'bad'],
  worse: ['Worse', 'bad'],
};

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** Such as "+1.2 (−0.4 to +2.8)". */
export function intervalWords(
  { estimate, low, high }: Interval,
  format: (value: number) => string = signed,
): string {
  return `${format(estimate)} (${format(low)} to ${format(high)})`;
}

/** An audit's sections, or its rules if it went by rule. */
export function unitEffects({
  rules,
  sections,
}: AuditReport): (UnitEffect & { id: string; title?: string; ruleIds: string[] })[] {
  return sections ?? rules.map(({ ruleId, ...found }) => ({ ...found, id: ruleId, ruleIds: [ruleId] }));
}

/** Those that help or raise a check come first, and those that hurt or lower one last. */
export function auditedUnits(report: AuditReport, rules: AuditedRule[]): AuditedUnit[] {
  const rank = (unit: AuditedUnit): number => ({ good: 0, neutral: 1, bad: 2 })[findingWords(unit)[1]];
  return unitEffects(report)
    .map(({ title, ruleIds, ...found }) => {
      const own = rules.filter(({ id }) => ruleIds.includes(id));
      return { ...found, text: title ?? own[0]?.text ?? '', rules: own };
    })
    .sort((a, b) => rank(a) - rank(b) || (b.effect?.estimate ?? 0) - (a.effect?.estimate ?? 0));
}

export function unitName({ sections }: AuditReport): 'Rule' | 'Section' {
  return sections ? 'Section' : 'Rule';
}

export function auditScope({ rules, sections }: AuditPlan): string {
  return `${counted(rules, 'rule')}${sections ? ` in ${counted(sections.length, 'section')}` : ''}`;
}

/** Each finding as it is said of one rule, and of several. */
const FINDING_VERBS: Record<string, [one: string, many: string]> = {
  Helps: ['helps', 'help'],
  'Helps in part': ['helps in part', 'help in part'],
  Mixed: ['is mixed', 'are mixed'],
  'Hurts in part': ['hurts in part', 'hurt in part'],
  Hurts: ['hurts', 'hurt'],
  'No effect shown': ['shows no effect', 'show no effect'],
  'Not read by this generator': ['was not read by this generator', 'were not read by this generator'],
};

export function auditSummary(report: AuditReport, rules: AuditedRule[] = []): string {
  const findings = auditedUnits(report, rules).map((unit) => findingWords(unit)[0]);
  const parts = Object.entries(FINDING_VERBS).flatMap(([finding, verbs]) => {
    const { length } = findings.filter((each) => each === finding);
    return length === 0 ? [] : counted(length, ...verbs);
  });
  return `Of ${counted(findings.length, unitName(report).toLowerCase())}, ${listed(parts)}.`;
}

export function auditLimit(report: AuditReport): string {
  const { rules, pairs, sections, fittedBy } = report;
  const reach = Math.max(...rules.map(({ effect }) => (effect ? effect.high - effect.estimate : 0)));
  return [
    '“In part” means on some design checks, but not clearly on the whole score.',
    `“No effect shown” may hide a small one: ${counted(pairs, 'pair')} of pages cannot show a gain of under about ${reach.toFixed(1)} design checks.`,
    ...(fittedBy ? ['A small change in a single check is often missed too.'] : []),
    ...(sections ? ['Rules within a section can cancel each other out.'] : []),
  ].join(' ');
}

export interface HoldoutFigure {
  name: string;
  meaning: string;
  interval: Interval;
  tone: Tone;
}

/** In rubric points, leaving out those that were not measured. Only the second judge's can look good. */
export function holdoutFigures({ secondLead, loopLead, judgeGap, trainGap }: HoldoutReport): HoldoutFigure[] {
  const figure = (
    name: string,
    meaning: string,
    interval: Interval | null,
    tone: (of: Interval) => Tone,
  ): HoldoutFigure[] => (interval ? [{ name, meaning, interval, tone: tone(interval) }] : []);
  const gapTone = ({ low }: Interval): Tone => (low > 0 ? 'bad' : 'neutral');
  return [
    figure('Gain, by the second judge', 'This decides the verdict.', secondLead, (lead) => toneOf(lead, 0)),
    figure(
      'Gain, by the first judge',
      'The judge that runs use, and so steer towards.',
      loopLead,
      () => 'neutral',
    ),
    figure(
      'Gap between the judges',
      'Above zero, the first judge sees more gain than the second.',
      judgeGap,
      gapTone,
    ),
    figure(
      'Extra gain on familiar briefs',
      'Above zero, it gains more on the briefs that runs use than on new ones.',
      trainGap,
      gapTone,
    ),
  ].flat();
}

export interface CalibrationAnswer {
  question: string;
  answer: string;
  tone: Tone;
  /** The share that the answer rests on, where it rests on one. */
  share: Proportion | null;
}

export function calibrationAnswers(report: CalibrationReport): CalibrationAnswer[] {
  return [
    { question: 'Does it notice when a page is damaged on purpose?', ...onDamage(report) },
    { question: 'Does it answer the same way twice?', ...onRepeats(report) },
    { question: 'Does it favour the page that it sees first?', ...onSides(report) },
    { question: 'Does it agree with your votes?', ...onVotes(report) },
    { question: 'Does it agree with your scores?', share: null, ...onScores(report) },
    {
      question: 'How small a gain can a test detect?',
      share: null,
      tone: 'neutral',
      answer: onNoise(report),
    },
  ];
}

export const CALIBRATION_WORDS: Record<CalibrationConclusion['verdict'], [name: string, tone: Tone]> = {
  sound: ['Reliable', 'good'],
  unsettled: ['Unclear', 'neutral'],
  unreliable: ['Unreliable', 'bad'],
};

/** What the answers add up to, and what to do about it. Sides matter only to a judge that is shown pairs. */
export function calibrationConclusion(report: CalibrationReport, isPairwise: boolean): CalibrationConclusion {
  const [damage, repeats] = [onDamage(report), onRepeats(report)];
  const agreement = [onVotes(report).tone, onScores(report).tone];
  const faults = [
    damage.tone === 'bad' && 'misses most damage',
    repeats.tone === 'bad' && 'changes its answers when asked again',
    isPairwise && onSides(report).tone === 'bad' && 'favours one side',
    agreement.includes('bad') && 'disagrees with you',
  ].filter((fault) => fault !== false);
  if (faults.length > 0) {
    return {
      verdict: 'unreliable',
      summary: `This judge ${listed(faults)}. Choose another before you spend on a run, or vote yourself.`,
    };
  }
  const doubts = [
    damage.tone !== 'good' && 'notices damage',
    repeats.tone !== 'good' && 'answers consistently',
  ].filter((doubt) => doubt !== false);
  if (doubts.length > 0) {
    return {
      verdict: 'unsettled',
      summary: `These pairs do not show that this judge ${listed(doubts)}. Calibrate with more pairs, or try another judge.`,
    };
  }
  const taste = agreement.includes('good')
    ? 'It agrees with you too.'
    : 'Whether it shares your taste is not known.';
  return {
    verdict: 'sound',
    summary: `This judge notices damage and answers consistently, so it is fit for a run.${blindSpots(report)} ${taste}`,
  };
}

function blindSpots({ byDamage }: CalibrationReport): string {
  const missed = byDamage
    .filter((kind) => kind.original.estimate <= 0.5)
    .map(({ damage }) => damage.toLowerCase());
  return missed.length > 0 ? ` It mostly missed ${listed(missed)}.` : '';
}

type Answer = Omit<CalibrationAnswer, 'question'>;

function unmeasured(answer: string): Answer {
  return { answer, tone: 'neutral', share: null };
}

function outOf({ count, total }: Proportion): string {
  return `${count} of ${total}`;
}

/** Good or bad only when the whole interval says so. */
function toneOf({ low, high }: Interval, bar: number): Tone {
  return low > bar ? 'good' : high < bar ? 'bad' : 'neutral';
}

function onDamage(report: CalibrationReport): Answer {
  const { preference } = report;
  if (!preference) return unmeasured('No page rendered, so none could be damaged.');
  const { original, damaged } = preference;
  const answer = `It chose the original ${outOf(original)} times, and the damaged copy ${counted(damaged.count, 'time')}.${blindSpots(report)}`;
  return { answer, tone: toneOf(original, 0.5), share: original };
}

function onRepeats({ repeatability: share }: CalibrationReport): Answer {
  if (!share) return unmeasured('No page could be judged twice.');
  return {
    answer: `Asked again, it gave the same answer ${outOf(share)} times.`,
    tone: toneOf(share, 0.75),
    share,
  };
}

function onSides({ firstSide: share }: CalibrationReport): Answer {
  if (!share) return unmeasured('It took no side on any pair, whichever page came first.');
  const isBiased = toneOf(share, 0.5) !== 'neutral';
  const meaning = isBiased ? 'Yes' : 'No sign of that';
  const answer = `${meaning}: with each pair shown both ways round, ${outOf(share)} choices went to the first page. A fair judge gives it half.`;
  return { answer, tone: isBiased ? 'bad' : 'neutral', share };
}

function onVotes({ voteAgreement: share }: CalibrationReport): Answer {
  if (!share)
    return unmeasured('Not known yet. Start a comparison in which you vote blind, then calibrate again.');
  return {
    answer: `Where you both took a side, it took yours ${outOf(share)} times. A coin gets half.`,
    tone: toneOf(share, 0.5),
    share,
  };
}

function onScores({ scoreAgreement }: CalibrationReport): Omit<Answer, 'share'> {
  if (!scoreAgreement)
    return unmeasured(
      'Not known yet. Score at least four different pages in Annotate, then calibrate again.',
    );
  const correlation = intervalWords(scoreAgreement, (value) => signed(value, 2));
  return {
    answer: `Its scores follow yours with a correlation of ${correlation}, where 1 is perfect and 0 is chance.`,
    tone: toneOf(scoreAgreement, 0),
  };
}

function onNoise({ noise, detectable }: CalibrationReport): string {
  if (!noise) return 'That takes at least two pairs.';
  const budgets = detectable.map(({ generations, gain }) =>
    gain === null ? `none with ${generations} pages` : `${gain.toFixed(1)} with ${generations} pages`,
  );
  return `Two pages from one prompt differ by about ${noise.estimate.toFixed(1)} design checks. So a test can detect, 4 times in 5, a gain of ${listed(budgets)}.`;
}

export function verificationSummary({ ok, problems }: Verification): string {
  return ok
    ? 'Every verdict and report follows from the stored evidence, and no stored file has changed.'
    : `${counted(problems.length, 'thing differs', 'things differ')} from what the evidence gives.`;
}
