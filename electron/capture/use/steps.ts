// The part of a brief's steps that is done inside the page. Each returns why it failed, or null.
import type { Step } from '../../../contract/steps.ts';
import { quoted } from '../../gates/wording.ts';
import { findAll } from '../page/tree.ts';
import { buttonsOnView, fieldsOnView } from './forms.ts';
import { canReach, click, enter, type Field, faceOf, isDisabled } from './hands.ts';
import { MATCHED, wholeWords } from './matching.ts';
import { visibleLabelOf, wordsOf } from './names.ts';
import { awaitAnswer } from './patience.ts';
import { isOnView, look, tidy } from './sight.ts';

/** Playwright finds elements by role and name in another world, and points them out by an event. */
let matched: Element[] = [];
export function listenForMatches(): void {
  matched = [];
  addEventListener(MATCHED, noteMatch, true);
}
function noteMatch(event: Event): void {
  matched.push(event.composedPath()[0] as Element);
}

async function select(control: Element, wanted: string): Promise<string | null> {
  const best = <E extends Element>(options: E[]): E | undefined =>
    options.find(({ textContent }) => tidy(textContent).toLowerCase() === wanted.toLowerCase()) ??
    options.find(({ textContent }) => wholeWords(wanted).test(textContent));
  if (control.matches('select')) {
    const option = best([...(control as HTMLSelectElement).options].filter(({ disabled }) => !disabled));
    if (option) enter(control, option.value);
    return option ? null : `it has no option ${quoted(wanted)}`;
  }
  click(control);
  await awaitAnswer();
  const option = best(findAll('[role="option"], [role="menuitemradio"]').filter(isOnView));
  if (!option || !canReach(option)) return `it has no option ${quoted(wanted)}`;
  click(option);
  return null;
}

const isChecked = (control: Element): boolean => control.matches(':checked, [aria-checked="true"]');

type Action = Extract<Step, { target: unknown }>;

/** The controls that a sighted person knows by this name. That a screen reader does not is another item's concern. */
function seenAs({ verb, target }: Action): Element[] {
  const name = wholeWords(target.name);
  if (verb === 'click') return buttonsOnView().filter((button) => name.test(wordsOf(button)));
  const isTicked = verb === 'check' || verb === 'uncheck';
  return fieldsOnView().filter(
    (field) =>
      /^(checkbox|radio)$/.test(field.type) === isTicked &&
      [visibleLabelOf(field), field.getAttribute('placeholder')].some((words) => name.test(words ?? '')),
  );
}

export async function act(step: Action): Promise<string | null> {
  const named = matched.filter((each) => isOnView(faceOf(each)));
  const onView = named.length > 0 ? named : seenAs(step);
  if (onView.length === 0)
    return `there is no ${step.target.role ?? 'control'} named ${quoted(step.target.name)}`;
  const control = onView.find((each) => !isDisabled(each) && canReach(each));
  if (!control) return onView.every(isDisabled) ? 'it is disabled' : 'something lies over it';
  // A brief cannot know whether a number will be asked for by a field or by a list.
  if (step.verb === 'select' || (step.verb === 'type' && control.matches('select')))
    return select(control, step.value);
  if (step.verb === 'type') {
    if (!control.matches('input, textarea, [contenteditable]') || control.matches('[readonly]'))
      return 'it cannot be typed into';
    enter(control, step.value);
    return step.value && (control as Field).value === '' ? 'it does not take that value' : null;
  }
  if (step.verb === 'click' || isChecked(control) !== (step.verb === 'check')) click(control);
  return null;
}

export function isShowing({ target }: Extract<Step, { verb: 'expect' }>): boolean {
  if (target.role) return matched.some((each) => isOnView(faceOf(each)));
  const pattern = wholeWords(target.name);
  const { prose, things } = look();
  const holder = things.find(({ text }) => pattern.test(text));
  // So that the shot shows it.
  if (holder) canReach(holder.element);
  return holder !== undefined || pattern.test(prose);
}
