import type { RubricItem } from '../../../../contract/rubric.ts';
import { contradictedBy } from '../../../../contract/steering.ts';
import { type Leaning, TASTE_CATEGORY, type Taste, type TasteItem } from '../../../../contract/taste.ts';
import { wishWords } from '../../../../contract/traits.ts';
import { capitalised } from '../../../../contract/words.ts';
import { plainForm } from '../measured/checks/list.ts';
import * as questions from '../measured/checks/questions.ts';
import { sum } from '../measured/survey/tally.ts';
import { RESTRAINTS } from './craft.ts';

/** About as many as the items of craft that are kept. A taste with many sides has more, for its fewest steps. */
const ITEMS = 14;
const STEPS = { fewest: 3, most: 6 };

/** Bundled questions that ask for one look among many. A taste has its own answer to those. */
const MATTERS_OF_TASTE = new Set(
  [
    questions.COMPLETE_FIRST_SCREEN,
    questions.VARIED_LAYOUTS,
    questions.BEYOND_CARDS,
    questions.DISPLAY_SCALE,
    questions.HERO_IMAGERY,
    questions.FINISHED_PICTURE,
    questions.SUSTAINED_IMAGERY,
    questions.OWN_PALETTE,
    questions.COMPOSED_HERO,
    questions.COMMITTED_COLOUR,
    questions.TONAL_BANDS,
  ].map(plainForm),
);

const AGAINST_LOUDNESS = [questions.CALM_COLOUR, questions.DISCIPLINED_ACCENT];

/** Each step asks for more than the last, so that a page earns something for coming part of the way. */
function stepsTowards({ trait, wish }: Leaning, steps: number): TasteItem[] {
  const words = wishWords({ trait, wish });
  return Array.from({ length: steps }, (_, step): TasteItem => {
    const strictness = step / (steps - 1);
    const slack =
      Math.round(100 * (wish === 'middle' ? 0.35 - 0.2 * strictness : 0.7 - 0.5 * strictness)) / 100;
    const ranges = { low: [0, slack], middle: [0.5 - slack, 0.5 + slack], high: [1 - slack, 1] } as const;
    return {
      id: `taste-${trait}-${wish}-${step + 1}`,
      category: TASTE_CATEGORY,
      title: `${capitalised(words)} (your taste, step ${step + 1} of ${steps})`,
      question: `Does the page show ${words}, to step ${step + 1} of ${steps}?`,
      trait,
      wish,
      range: [...ranges[wish]],
    };
  });
}

/** What a run climbs towards: the leanings that are likelier than not, or its best guesses while none is. */
export function leaningsInForce({ leanings }: Taste): Leaning[] {
  const likely = leanings.filter(({ chance }) => chance > 0.5);
  return likely.length > 0 ? likely : leanings;
}

/** The taste as rubric items. A leaning has more of them the more it counts. */
export function tasteItems(taste: Taste): TasteItem[] {
  const leanings = leaningsInForce(taste);
  const total = sum(leanings, ({ weight }) => weight);
  return leanings.flatMap((leaning) => {
    const steps = Math.round((ITEMS * leaning.weight) / total);
    return stepsTowards(leaning, Math.min(STEPS.most, Math.max(STEPS.fewest, steps)));
  });
}

/** The rubric that the taste judge scores by: the taste, with a workspace's items of craft and its own. */
export function rubricWith(taste: Taste, rubric: RubricItem[]): RubricItem[] {
  const items = tasteItems(taste).map(({ id, category, title, question }) => ({
    id,
    category,
    title,
    question,
  }));
  const asks = (item: RubricItem, question: string): boolean =>
    plainForm(item.question) === plainForm(question);
  const contradicted = contradictedBy(leaningsInForce(taste));
  const isKept = (item: RubricItem): boolean =>
    item.category !== TASTE_CATEGORY &&
    !MATTERS_OF_TASTE.has(plainForm(item.question)) &&
    // Loud colour is a fault, except to someone who has shown that they like it.
    !(AGAINST_LOUDNESS.some((question) => asks(item, question)) && contradicted.has(item.id)) &&
    items.every(({ id }) => id !== item.id);
  const asCraft = (item: RubricItem): RubricItem => ({
    ...item,
    ...RESTRAINTS.find(({ partOf }) => asks(item, partOf))?.item,
  });
  return [...items, ...rubric.filter(isKept).map(asCraft)];
}
