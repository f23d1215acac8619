// Tries one task, and says how the page answered.

import { LEAKED_VALUE } from '../../../contract/use.ts';
import { quoted } from '../../gates/wording.ts';
import { callShim } from '../shim/channel.ts';
import { adjust } from './adjust.ts';
import { buttonsOnView, fieldsOnView, formsAmong, isTyped, purposeOf } from './forms.ts';
import { canReach, click, type Field, focus, holds, isDisabled, pressEnter } from './hands.ts';
import { ADDS, COMPUTES, calledBy, GOES_ON, wordsOf } from './names.ts';
import { awaitAnswer, elapse } from './patience.ts';
import { fill, type Sample, sampleName } from './sample-values.ts';
import { look, type Sight, type Watcher } from './sight.ts';
import type { Manner, Task } from './tasks.ts';
import {
  activity,
  COMPLAINT,
  type Course,
  FLEETING,
  HIGHLIGHT,
  leavesTimerStill,
  ofButton,
  ofForm,
  shown,
  stored,
  sumsOf,
  type Tried,
  type Verdict,
  words,
} from './verdicts.ts';
import { aftermath } from './watching.ts';

const MOST_SCREENS = 5;
const MOST_NEIGHBOURS = 4;

function send(control: Element): void {
  if (control.matches('input:not([type="submit"], [type="button"]), textarea')) pressEnter(control);
  else click(control);
}

/** The fields that a press has brought up, as in a dialog or the next step of a form, and what sends them. */
function formOpened(
  earlier: Sight,
  mayLackButton: boolean,
): { control: Element; fields: Field[] } | undefined {
  const known = new Set(earlier.things.map(({ element }) => element));
  const identity = (element: Element): string => element.id + wordsOf(element) + element.className;
  const rebuilt = new Set(
    [...known].filter((each) => !each.isConnected && each.matches('input, textarea, select')).map(identity),
  );
  const fresh = fieldsOnView().filter(
    (field) => !known.has(field) && !rebuilt.has(identity(field)) && canReach(field),
  );
  if (fresh.length === 0) return undefined;
  const forms = [...formsAmong(fresh, buttonsOnView().filter(canReach))];
  const [form] = forms
    .filter(([button]) => !known.has(button) || GOES_ON.test(wordsOf(button)))
    .sort(([, a], [, b]) => b.length - a.length);
  if (form) return { control: form[0], fields: form[1] };
  // New fields in a form that was there already are a new row of it.
  const entry = forms.length === 0 && fresh.find(isTyped);
  return mayLackButton && entry ? { control: entry, fields: fresh.filter(isTyped) } : undefined;
}

/** After Next: fields that were reused for the next step, or a last step that has only a summary and a button. */
function nextStep(earlier: Sight): { control: Element; fields: Field[] } | undefined {
  const buttons = buttonsOnView().filter((button) => purposeOf(button) > 0 && canReach(button));
  const [form] = formsAmong(
    fieldsOnView().filter((field) => field.required && !field.value),
    buttons,
  );
  if (form) return { control: form[0], fields: form[1] };
  const last = buttons.find((button) => !earlier.prose.includes(wordsOf(button)));
  return last && { control: last, fields: [] };
}

/** One filter may rightly show what the last did, as Active does after All. A row is dead only if they all do. */
async function tryNeighbours(control: Element, watcher: Watcher): Promise<Verdict | undefined> {
  const row = control.parentElement;
  for (const neighbour of [...(row?.children ?? [])]
    .filter((each) => each !== control)
    .slice(0, MOST_NEIGHBOURS)) {
    const before = look();
    click(neighbour);
    await awaitAnswer();
    if (watcher.changes(before, look()).some(({ element }) => row && !holds(row, element))) return shown([]);
  }
  return undefined;
}

async function press(task: Task, watcher: Watcher, { isMain, variation }: Manner): Promise<Verdict> {
  let { control, fields } = task;
  const earlier: Course['earlier'] = [look()];
  const typed: Sample[] = [];
  let [adds, isForm, label] = [false, false, task.label];
  for (let screen = 1; ; screen++) {
    isForm ||= fields.length > 0;
    const name = wordsOf(control);
    typed.push(...(await fill(fields, variation)));
    // Typing may have made the page rebuild its button.
    if (!control.isConnected) control = buttonsOnView().find((each) => wordsOf(each) === name) ?? control;
    adds ||= ADDS.test(name);
    canReach(control);
    focus(control);
    await (fields.length > 0 ? awaitAnswer() : elapse(0));
    const form = (control as Field).form;
    const invalid =
      fields.length > 0 && form && !form.noValidate ? form.querySelector(':invalid:not(fieldset)') : null;
    if (invalid)
      return {
        label,
        sort: 'form',
        answer: 'refused',
        seen: `refuses a plausible value for ${calledBy(invalid)}`,
      };
    if (isDisabled(control)) return { label, answer: isForm ? 'refused' : 'nothing', seen: 'stays disabled' };

    const [before, storage, { answers, prompts }] = [look(), stored(), activity()];
    earlier.push(before);
    const reply = sampleName();
    callShim(window, 'answerPrompts', reply.value);
    send(control);
    const { soon, later } = await aftermath();
    if (activity().prompts > prompts) {
      typed.push(reply);
      isForm ||= adds;
    }
    const markers = typed.flatMap(({ marker }) => marker ?? []);
    const course = {
      watcher,
      earlier,
      soon,
      later,
      control,
      fields,
      markers,
      title: typed.find(({ sort }) => sort === 'words')?.marker,
      adds,
      wasStored: stored() !== storage,
    };
    const verdict = isForm ? ofForm(course) : ofButton(course, task, isMain);
    const goesOn =
      screen < MOST_SCREENS &&
      (!isForm || GOES_ON.test(name) || verdict.answer !== 'works' || (screen === 1 && markers.length === 0));
    const isMidway = isForm && GOES_ON.test(name) && verdict.answer === 'works';
    const next = goesOn && (formOpened(before, adds && screen === 1) ?? (isMidway && nextStep(before)));
    if (next) {
      ({ control, fields } = next);
      label = `${task.label}, then ${calledBy(control)},`;
      continue;
    }
    if (verdict === HIGHLIGHT) return { label, ...((await tryNeighbours(control, watcher)) ?? verdict) };
    if (verdict.answer === 'works' && leavesTimerStill(course, name))
      return { label, answer: 'hollow', seen: 'leaves the timer standing' };
    // An alert, a scroll or a sound is an answer that leaves no trace.
    const isFelt = !course.wasStored && verdict.answer === 'nothing' && activity().answers > answers;
    if (!isForm) return { label, ...(isFelt ? FLEETING : verdict) };
    // An entry or a sum should depend on its numbers. Two sign-ups, or two wrong guesses, may well get one answer.
    const isSum = adds || (markers.length === 0 && COMPUTES.test(name));
    const numbers = typed.filter(({ sort }) => isSum && sort === 'number');
    return { label, sort: 'form', ...verdict, sums: sumsOf(numbers.map(({ value }) => value).join(), later) };
  }
}

export async function attempt(task: Task, watcher: Watcher, manner: Manner): Promise<Tried> {
  const leaked = (): string[] => words(look().things).filter((text) => LEAKED_VALUE.test(text));
  const [{ errors }, leakedBefore] = [activity(), leaked()];
  const verdict = await (task.sort === 'input' ? adjust : press)(task, watcher, manner);
  const leaks = leaked().filter((text) => !leakedBefore.includes(text));
  const tried = { label: task.label, sort: task.sort, traces: [], leaks, ...verdict };
  if (activity().errors > errors) return { ...tried, answer: 'throws', seen: 'throws an error' };
  // A result of "NaN" is no result.
  return leaks[0] && tried.answer === 'works'
    ? { ...tried, answer: 'hollow', seen: `shows ${quoted(leaks[0], 40)}` }
    : tried;
}

/** Sends a task's form with nothing in it, and says whether the page asks for what it needs. Null if it has no such form. */
export async function asksForInput(task: Task, watcher: Watcher): Promise<boolean | null> {
  const needsInput = (fields: Field[]): boolean => fields.some((field) => isTyped(field) && !field.value);
  let form: Pick<Task, 'control' | 'fields'> | undefined = task;
  if (!needsInput(task.fields)) {
    const before = look();
    send(task.control);
    await awaitAnswer();
    form = formOpened(before, false);
  }
  if (!form || !needsInput(form.fields)) return null;
  const { control, fields } = form;
  const owner = (control as Field).form;
  const isChecked =
    owner && !owner.noValidate && control.matches('[type="submit"], button:not([type]), input');
  if (isDisabled(control) || (isChecked && owner.matches(':invalid'))) return true;
  canReach(control);
  focus(control);
  const before = look();
  const { alerts } = activity();
  send(control);
  await awaitAnswer();
  return (
    activity().alerts > alerts ||
    fields.some((field) => field.ariaInvalid === 'true' || field.matches(':user-invalid')) ||
    watcher.newText([before], look()).some(({ text }) => COMPLAINT.test(text))
  );
}
