import type { Judge, JudgedPage, Preference, Scorecard } from '../../../../contract/roles.ts';
import type { ItemVerdict, RubricItem } from '../../../../contract/rubric.ts';
import { sureLeanings, type Taste, type TasteItem, tasteWords } from '../../../../contract/taste.ts';
import { TRAITS, type Traits, wishWords } from '../../../../contract/traits.ts';
import { fail } from '../measured/checks/check.ts';
import { writeCritique } from '../measured/critique.ts';
import { assess } from '../measured/judge.ts';
import { pointsLost } from '../measured/overall.ts';
import { missingDesign } from '../measured/survey/missing-design.ts';
import { type Survey, surveyPage } from '../measured/survey/survey.ts';
import { RESTRAINTS } from './craft.ts';
import { tasteItems } from './items.ts';
import { markOf, predict } from './predict.ts';
import { TRAITS_VERSION, traitsOfPage } from './traits/measure.ts';

/** Raise it with any change to how a page is marked by its traits. */
const VERSION = '3';
/** So many of the built-in judge's points for faults halve a mark. */
const HALVING = 3.5;
/** Marks closer than this are a tie. */
const NOTICEABLE = 0.25;

/**
 * The share of its mark that a page keeps for its craft. Sound pages have a fault or two, which must not outweigh the
 * taste, so the first points cost little and the later ones a great deal. A blank or unstyled page keeps none.
 */
export function craftShare(survey: Survey): number {
  return missingDesign(survey.desktop) ? 0 : 0.5 ** ((pointsLost(survey) / HALVING) ** 3);
}

/** To four decimal places, so that pages of a like style are still ranked. */
function overallBy(taste: Taste, traits: Traits, survey: Survey): number {
  return Math.round(1e4 * markOf(taste, traits) * craftShare(survey)) / 1e4;
}

function verdictOn({ id, trait, wish, range }: TasteItem, traits: Traits, survey: Survey): ItemVerdict {
  const noDesign = missingDesign(survey.desktop);
  if (noDesign) return { id, result: 'fail', evidence: noDesign };
  const value = traits[trait];
  if (value === undefined)
    return { id, result: 'fail', evidence: `Nothing on the page shows ${wishWords({ trait, wish })}.` };
  // Every step of a leaning has the same evidence, so that a critique names it once.
  const { low, high } = TRAITS[trait];
  return {
    id,
    result: value >= range[0] && value <= range[1] ? 'pass' : 'fail',
    evidence: `From ${low} (0) to ${high} (100), the page is at ${Math.round(100 * value)}; you like ${wishWords({ trait, wish })}.`,
  };
}

/** Undefined for any other item. */
function verdictOnRestraint({ id, question }: RubricItem, survey: Survey): ItemVerdict | undefined {
  const restraint = RESTRAINTS.find(({ item }) => item.question === question);
  if (!restraint) return undefined;
  const noDesign = missingDesign(survey.desktop);
  const { passed, evidence } = noDesign ? fail(noDesign) : restraint.measure(survey);
  return { id, result: passed ? 'pass' : 'fail', evidence };
}

/** Scores by one frozen taste, and by the built-in judge's measurements for every other item. */
export function tasteJudge(taste: Taste): Judge {
  const items = new Map(tasteItems(taste).map((item) => [item.id, item]));
  const doubt = sureLeanings(taste).length > 0 ? '' : `${tasteWords(taste)} `;
  const look = async (page: JudgedPage): Promise<{ traits: Traits; overall: number }> => {
    const survey = await surveyPage(page);
    const traits = await traitsOfPage(page, survey);
    return { traits, overall: overallBy(taste, traits, survey) };
  };
  return {
    identity: {
      name: 'taste',
      version: `${TRAITS_VERSION}.${VERSION}.${taste.version}`,
    },

    async score({ page, rubric }, { signal }): Promise<Scorecard> {
      signal.throwIfAborted();
      const { assessed: measured, survey } = await assess(page, rubric);
      const traits = await traitsOfPage(page, survey);
      const assessed = measured.map(({ item, verdict }) => {
        const ofTaste = items.get(item.id);
        return {
          item,
          verdict: ofTaste
            ? verdictOn(ofTaste, traits, survey)
            : (verdictOnRestraint(item, survey) ?? verdict),
        };
      });
      return {
        servedBy: null,
        items: assessed.map(({ verdict }) => verdict),
        overall: overallBy(taste, traits, survey),
        critique: doubt + writeCritique(assessed),
      };
    },

    async prefer({ first, second }, { signal }): Promise<Preference> {
      signal.throwIfAborted();
      const [a, b] = await Promise.all([look(first), look(second)]);
      const marks = `The first page gets ${a.overall.toFixed(1)} out of 10 and the second ${b.overall.toFixed(1)}.`;
      if (Math.abs(a.overall - b.overall) < NOTICEABLE)
        return { servedBy: null, choice: 'tie', reason: marks };
      const [choice, side] = a.overall > b.overall ? (['first', 'a'] as const) : (['second', 'b'] as const);
      const byTaste = predict(taste, a.traits, b.traits);
      return {
        servedBy: null,
        choice,
        reason: byTaste.choice === side ? `${marks} ${byTaste.reason}` : marks,
      };
    },
  };
}
