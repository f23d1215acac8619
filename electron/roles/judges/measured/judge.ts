import { setImmediate as breathe } from 'node:timers/promises';
import type { Judge, JudgedPage, Preference, Scorecard } from '../../../../contract/roles.ts';
import { type ItemVerdict, type RubricItem, withAnswers } from '../../../../contract/rubric.ts';
import { WORKING } from './app/list.ts';
import { overallOfApp } from './app/overall.ts';
import { surveyApp } from './app/survey.ts';
import { fail, type Measurement } from './checks/check.ts';
import { appCheckFor, checkFor } from './checks/list.ts';
import { type Assessed, writeCritique } from './critique.ts';
import { overallMark } from './overall.ts';
import { missingDesign } from './survey/missing-design.ts';
import { type Survey, surveyPage } from './survey/survey.ts';

/** Raise it with any change that can alter a verdict, so that old and new scores are never compared. */
const VERSION = '4';

function verdictOn<S>(
  id: string,
  check: ((survey: S) => Measurement) | undefined,
  survey: S,
  noDesign: string | undefined,
): ItemVerdict {
  if (!check) {
    return {
      id,
      result: 'not-assessed',
      evidence: 'The built-in judge has no measurement for this question.',
    };
  }
  const needsDesign = !WORKING.some(({ measure }) => measure === (check as unknown));
  const { passed, evidence } = noDesign && needsDesign ? fail(noDesign) : check(survey);
  return { id, result: passed ? 'pass' : 'fail', evidence };
}

type Assessment = { assessed: Assessed[]; overall: number; survey: Survey };

export async function assess(page: JudgedPage, rubric: RubricItem[]): Promise<Assessment> {
  return page.usage
    ? measure(await surveyApp(page, page.usage), rubric, appCheckFor, overallOfApp)
    : measure(await surveyPage(page), rubric, checkFor, overallMark);
}

async function measure<S extends Survey>(
  survey: S,
  rubric: RubricItem[],
  checkOf: (question: string) => ((survey: S) => Measurement) | undefined,
  mark: (survey: S) => number,
): Promise<Assessment> {
  const noDesign = missingDesign(survey.desktop);
  const assessed: Assessed[] = [];
  for (const item of rubric) {
    await breathe();
    assessed.push({ item, verdict: verdictOn(item.id, checkOf(item.question), survey, noDesign) });
  }
  await breathe();
  return { assessed, survey, overall: noDesign ? 0 : mark(survey) };
}

async function passedTitles(page: JudgedPage, rubric: RubricItem[]): Promise<string[]> {
  const { assessed } = await assess(page, rubric);
  const verdicts = withAnswers(
    assessed.map(({ verdict }) => verdict),
    page,
  );
  const passes = (item: RubricItem): boolean =>
    verdicts.some(({ id, result }) => id === item.id && result === 'pass');
  return rubric.filter(passes).map(({ title }) => title);
}

/** Measures craft from the shots and the painted text. It never reads the brief. */
export const builtinJudge: Judge = {
  identity: { name: 'builtin', version: VERSION },

  async score({ page, rubric }, { signal }): Promise<Scorecard> {
    signal.throwIfAborted();
    const { assessed, overall } = await assess(page, rubric);
    return {
      servedBy: null,
      items: assessed.map(({ verdict }) => verdict),
      overall,
      critique: writeCritique(assessed),
    };
  },

  async prefer({ first, second, rubric }, { signal }): Promise<Preference> {
    signal.throwIfAborted();
    const [a, b] = await Promise.all([passedTitles(first, rubric), passedTitles(second, rubric)]);
    if (a.length === b.length)
      return { servedBy: null, choice: 'tie', reason: `Both pass ${a.length} items.` };
    const [choice, winner, loser] =
      a.length > b.length ? (['first', a, b] as const) : (['second', b, a] as const);
    const lead = winner.filter((title) => !loser.includes(title)).join('; ');
    return {
      servedBy: null,
      choice,
      reason: `The ${choice} page passes ${winner.length} items against ${loser.length}. Only it passes: ${lead}.`,
    };
  },
};
