import { TASTE } from './config.ts';
import { gainWords } from './effect-words.ts';
import type { RunResult } from './result.ts';
import { describeSpend, timeSpan } from './spending-words.ts';
import { counted, generatorLabel, listed, riskPercent, roleLabel, scoreWords } from './words.ts';

// What a run came to, as the window, the command line and the report say it.

export function resultHeadline({ status, tested, kept, unconfirmed, taste }: RunResult): string {
  const stopped = status === 'stopped' ? 'The run was stopped. ' : '';
  const gain = taste.length > 0 ? 'moved towards your taste' : 'got better';
  if (kept.length > 0)
    return `${stopped}The prompt ${gain}: ${kept.length} of ${counted(tested, 'change')} kept`;
  if (unconfirmed.length > 0)
    return `${stopped}Nothing is confirmed yet, but ${counted(unconfirmed.length, 'change')} may help`;
  if (tested > 0) return `${stopped}No change was kept, of ${tested} tested`;
  return `${stopped}No change has been tested to the end`;
}

export function scoreSentence(result: RunResult): string {
  const { taste } = result;
  return `${passesSentence(result)}${taste.length > 0 ? ` The list of checks is tailored to your liking for ${listed(taste)}.` : ''}`;
}

function passesSentence({ before, after, kept }: RunResult): string {
  if (!before) return 'No pages have been scored yet.';
  const average = `On average, its ${counted(before.perPage.length, 'sample page')}`;
  if (after)
    return `${average} now pass ${scoreWords(after)} design checks, against ${before.passes.toFixed(1)} before.`;
  if (kept.length > 0) return 'Pages of the new prompt have not been scored yet.';
  return `The prompt is unchanged. ${average} pass ${scoreWords(before)} design checks.`;
}

export function pageCaptions({ kept, after }: RunResult): [before: string, after: string] {
  return kept.length > 0 || after ? ['Before', 'After'] : ['Current prompt', 'With some unconfirmed changes'];
}

export function isDemo({ generator }: RunResult): boolean {
  return generatorLabel(generator) === 'demo';
}

export function certaintyWords(result: RunResult): string[] {
  const { kept, leading, sameFamily } = result;
  return [
    ...finalTestWords(result),
    ...(leading && kept.length === 0
      ? [`The unconfirmed changes are a best guess. ${gainWords(leading)}`]
      : []),
    ...(sameFamily
      ? ['The judge and the model that proposed the changes are related, so it may favour them.']
      : []),
    ...(isDemo(result)
      ? ['This was the demo, with no AI. To learn whether the changes help a real AI, test them with one.']
      : []),
  ];
}

function judgedBy(judge: string): string {
  const name = roleLabel(judge);
  return name === TASTE ? 'going by what Cultivar learnt of your taste' : `as scored by the ${name} judge`;
}

function finalTestWords({ finalTests, chanceOfLuck, judging, judge, tested, kept }: RunResult): string[] {
  const passed = finalTests.filter((test) => test.passed);
  if (finalTests.length === 0)
    return ['No change has been through the final test on fresh pages, which it must pass to be kept.'];
  const total = (name: 'wins' | 'pairs'): number =>
    (passed.length > 0 ? passed : finalTests).reduce((sum, test) => sum + test[name], 0);
  const won =
    judging === 'person'
      ? `${total('wins')} of your ${counted(total('pairs'), 'blind vote')}`
      : `${total('wins')} of ${counted(total('pairs'), 'comparison')} with the old one, ${judgedBy(judge)}`;
  if (passed.length === 0) {
    const doubt = tested > 0 ? ' A small gain can be missed.' : '';
    return [`In the final test, the changed prompt won ${won}. That was not enough to keep it.${doubt}`];
  }
  const tests = passed.length === 1 ? 'a final test' : `${passed.length} final tests`;
  const failed = finalTests.length - passed.length;
  // Each further test is one more chance for luck.
  const luck = chanceOfLuck <= 0.1 ? 'That is unlikely to be luck' : 'In so many tests, that could be luck';
  return [
    `In ${tests} on fresh pages, the new prompt won ${won}.${failed > 0 ? ` ${counted(failed, 'other final test')} did not pass.` : ''}`,
    `${luck}: with no real gain, the chance of passing is at most ${riskPercent(chanceOfLuck)}.`,
    ...(kept.length > passed.length
      ? ['The kept changes won as a group, so some of them may matter little.']
      : []),
  ];
}

export function costWords({ pagesMade, activeMs, spends }: RunResult): string {
  const minutes = activeMs / 60_000;
  const money =
    spends.length === 0 ? 'Free: no AI was used.' : `Models: ${spends.map(describeSpend).join('; ')}.`;
  return `${money} Made ${counted(pagesMade, 'page')} in ${timeSpan({ low: minutes, high: minutes })}.`;
}

export type NextStep = 'continue' | 'prove' | 'models' | 'export' | 'holdout' | 'pin' | 'run';

/** The most useful first. */
export function nextSteps(result: RunResult): NextStep[] {
  const canProve = result.leading !== null && result.leading.pagesToProve !== null;
  const steps: (NextStep | false)[] = [
    result.status === 'stopped' && 'continue',
    canProve && 'prove',
    isDemo(result) && 'models',
    result.depth > 0 && 'export',
    !isDemo(result) && result.depth > 0 && 'holdout',
    result.status !== 'stopped' && 'run',
    'pin',
  ];
  return steps.filter((step) => step !== false).slice(0, 3);
}

export const NEXT_STEP_WORDS: Record<NextStep, [action: string, why: string]> = {
  continue: ['Run again', 'It finishes these changes, and adds more.'],
  prove: ['Prove it', 'Give the unconfirmed changes a final test.'],
  export: ['Export the prompt', 'Use it in your own tools.'],
  models: ['Choose an AI', 'Run again with a real AI, in place of the demo.'],
  holdout: ['Double-check it', 'Test it on briefs that it has never seen.'],
  run: ['Try more changes', 'The next run starts from this prompt.'],
  pin: ['Comment on a page', 'Your comments steer the next run.'],
};
