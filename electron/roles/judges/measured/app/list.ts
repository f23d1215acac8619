import * as use from './function.ts';
import * as looks from './looks.ts';
import * as questions from './questions.ts';
import type { AppCheck } from './survey.ts';

interface Measurable {
  question: string;
  measure: AppCheck;
}

/** Whether it works. None passes unless something does, so they hold for an unstyled app too. */
export const WORKING: Measurable[] = [
  { question: questions.MAIN_ACTION, measure: use.mainAction },
  { question: questions.KEY_ACTIONS, measure: use.keyActions },
  { question: questions.FORMS_WORK, measure: use.formsWork },
  { question: questions.BUTTONS_RESPOND, measure: use.buttonsRespond },
  { question: questions.INPUTS_RESPOND, measure: use.inputsRespond },
  { question: questions.NO_ERRORS, measure: use.noErrors },
  { question: questions.KEEPS_STATE, measure: use.keepsState },
];

/** What only using the app can show, and sizes, which a model can only guess from a shot. */
export const EXACT_OF_APPS: Measurable[] = [
  ...WORKING,
  { question: questions.FORM_GUIDANCE, measure: use.formGuidance },
  { question: questions.LABELLED_FIELDS, measure: use.labelledFields },
  { question: questions.NAMED_CONTROLS, measure: use.namedControls },
  { question: questions.KEYBOARD, measure: use.keyboard },
  { question: questions.LEGIBLE_TEXT, measure: looks.legibleText },
  { question: questions.TYPE_LEVELS, measure: looks.typeLevels },
  { question: questions.ALIGNED_LAYOUT, measure: looks.alignedLayout },
  { question: questions.CONSISTENT_CONTROLS, measure: looks.consistentControls },
  { question: questions.PHONE_FIT, measure: looks.phoneFit },
  { question: questions.TAP_TARGETS, measure: looks.tapTargets },
  { question: questions.REAL_CONTENT, measure: looks.realContent },
];

/** What code only estimates. */
export const ESTIMATED_OF_APPS: Measurable[] = [
  { question: questions.CLEAR_ACTION, measure: use.clearAction },
  { question: questions.EMPTY_STATES, measure: use.emptyStates },
  { question: questions.USES_SCREEN, measure: looks.usesScreen },
  { question: questions.PURPOSEFUL_COLOUR, measure: looks.purposefulColour },
];
