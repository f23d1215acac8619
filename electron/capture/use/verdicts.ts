// From what a page showed to whether a control works.
import type { Answer, Attempt } from '../../../contract/use.ts';
import { quoted } from '../../gates/wording.ts';
import { type Activity, callShim } from '../shim/channel.ts';
import { isChoiceForButton, onlyHighlightMoved } from './echoes.ts';
import { hasMoreToShow } from './forms.ts';
import { canReach, type Field, holds } from './hands.ts';
import { WORKS_OUT, wordsOf } from './names.ts';
import { hasAnimatedCanvas, type Sight, type Sighting, type Watcher } from './sight.ts';
import type { Task } from './tasks.ts';

export interface Tried extends Omit<Attempt, 'mayIdle'> {
  /** Text that shows its result, to be looked for after a reload. */
  traces: string[];
  leaks: string[];
  /** The name of an entry that was counted and not shown, and so is taken to be on another page or tab. */
  unseen?: string;
  /** For a search that hid something: whether the page said that nothing was found. */
  explainsEmpty?: boolean;
  /** Where the result should depend on its numbers: those that it was given, and all that it then showed and stored. */
  sums?: { numbers: string; outcome: string };
}

export type Verdict = { answer: Answer; seen: string } & Partial<
  Pick<Tried, 'traces' | 'explainsEmpty' | 'sums' | 'unseen' | 'sort' | 'label'>
>;

export const COMPLAINT =
  /\b(required|invalid|not valid|must|can(?:no|['’])t be|at least|missing|already|(?:please )(?:enter|select|choose|fill|add|provide|pick)|(?:enter|select|choose|pick|add|give|type) (?:an?|your|the|some|it)\b.*|needs? an?|is empty)\b/i;

export const FAILURE = /\b(could(?: not|n['’]t)|can(?:no|['’])t|unable|failed|invalid|error)\b/i;
const STARTS = /^\W*start\b/i;
const TALLY = /^\d+ ?(%|votes?)?$/;
const TIMER = /^\d+:\d\d(:\d\d)?(\.\d+)?$/;

export const stored = (): string => JSON.stringify({ ...localStorage });
const mentions = (text: string, marker: string): boolean => text.toLowerCase().includes(marker.toLowerCase());
export const words = (things: Sighting[]): string[] => things.map(({ text }) => text);

export function activity(): Pick<Activity, 'errors' | 'answers' | 'alerts' | 'prompts' | 'mailed'> {
  return callShim(window, 'activity', null) ?? { errors: 0, answers: 0, alerts: 0, prompts: 0, mailed: '' };
}

export function shown(added: Sighting[]): Verdict {
  const seen = added[0] ? `shows ${quoted(added[0].text, 40)}` : 'changes what is shown';
  return { answer: 'works', seen, traces: words(added) };
}

export const NOTHING: Verdict = { answer: 'nothing', seen: 'changes nothing that can be seen' };
export const HIGHLIGHT: Verdict = { answer: 'hollow', seen: 'only takes the highlight' };
export const FLEETING: Verdict = { answer: 'fleeting', seen: 'changes nothing that lasts' };

/** What the page showed while a button, and any form that it led to, was worked. */
export interface Course {
  watcher: Watcher;
  /** Before anything was done, and before each press. */
  earlier: [Sight, ...Sight[]];
  soon: Sight;
  later: Sight;
  /** The last control pressed, with its fields. */
  control: Element;
  fields: Field[];
  markers: string[];
  /** The marker in the first field for plain words, which is what an entry is known by. */
  title: string | undefined;
  /** One of the controls promised a new entry. */
  adds: boolean;
  wasStored: boolean;
}

export function ofForm({
  watcher,
  earlier,
  soon,
  later,
  control,
  fields,
  markers,
  title,
  adds,
  wasStored,
}: Course): Verdict {
  const before = earlier.at(-1) as Sight;
  const added = watcher.newText(earlier, later).filter(({ element }) => !holds(control, element));
  const entry = added.find(({ text }) => markers.some((marker) => mentions(text, marker)));
  const complaint = watcher.newText(earlier, soon).find(({ text }) => COMPLAINT.test(text));
  if (complaint && !entry && fields.some((field) => field.value && canReach(field)))
    return { answer: 'refused', seen: `refuses plausible values, with ${quoted(complaint.text, 60)}` };
  if (entry && adds && title && !added.some(({ text }) => mentions(text, title)))
    return { answer: 'hollow', seen: 'shows the entry without the name that it was given' };
  if (entry) return { ...shown([entry]), traces: markers };
  if (markers.some((marker) => mentions(activity().mailed, marker)))
    return { answer: 'works', seen: 'hands what was entered to a mail program' };

  // A page that answers while it is typed into has left its button nothing to do.
  const live = watcher
    .newText([earlier[0]], later)
    .filter(({ text }) => /\d/.test(text) || markers.some((marker) => mentions(text, marker)));
  const isLive =
    control.matches('input:not([type="submit"]), textarea') || (WORKS_OUT.test(wordsOf(control)) && !adds);
  if (isLive && added.length === 0 && live.length > 0) return shown(live);

  const changes = watcher.changes(before, later).filter(({ element }) => !holds(control, element));
  const isUntouched = changes.length === 0 && watcher.changes(before, soon).length === 0;
  const isRedrawn = changes.some(
    ({ element }) =>
      element.isConnected &&
      element.matches('canvas, svg *, img') &&
      !element.closest('button') &&
      canReach(element.closest('svg') ?? element),
  );
  if (adds) {
    // An entry may land on another page of a long table, but then the figures move.
    const isCounted =
      added.length >= (markers.length > 0 ? 2 : 1) && added.some(({ text }) => /\d/.test(text));
    const isLost = wasStored && title !== undefined && !mentions(stored(), title);
    const isElsewhere = !title || isRedrawn || mentions(document.body.textContent, title) || hasMoreToShow();
    if (isCounted && isElsewhere && !isLost) return { ...shown(added), unseen: title };
    // The fields were an editor's, which showed the words at once, and the button has begun the next entry.
    if (title && mentions(later.prose, title) && added.length > 0)
      return { ...shown(added), traces: markers };
    return isUntouched ? NOTHING : { answer: 'hollow', seen: 'never shows what was entered' };
  }
  if (added.length > 0) return shown(added);
  if (isRedrawn) return shown([]);
  // Settings are saved with little to show for it.
  const isKept =
    markers.length === 0 ||
    fields.some((field) => mentions(field.value, markers[0] ?? '') && canReach(field));
  if (wasStored && isKept && !isUntouched)
    return { answer: 'works', seen: 'saves what was entered', traces: markers };
  return isUntouched ? NOTHING : { answer: 'hollow', seen: 'shows no result' };
}

export function sumsOf(numbers: string, later: Sight): Tried['sums'] {
  if (!numbers || hasAnimatedCanvas()) return undefined;
  return { numbers, outcome: later.things.map(({ text, looks }) => text + looks).join() + stored() };
}

/** Part of a button, or a box of buttons. */
const isOfButtons = ({ element, text }: Sighting): boolean =>
  Boolean(element.closest('button')) ||
  (!text && element.children.length > 0 && [...element.children].every((child) => child.matches('button')));

export function ofButton(
  { watcher, earlier, soon, later, control, wasStored }: Course,
  task: Task,
  isMain: boolean,
): Verdict {
  const before = earlier.at(-1) as Sight;
  const changes = watcher.changes(before, later);
  const added = watcher.newText([before], later);
  if (changes.length === 0) return watcher.changes(before, soon).length > 0 ? FLEETING : NOTHING;
  const place = before.things.find(({ element }) => element === control)?.place;
  const isOwn = (thing: Sighting): boolean => `${thing.place}/`.startsWith(`${place}/`);
  const isKeptChoice = wasStored && !control.matches('[role="tab"]');
  if (place && onlyHighlightMoved(changes, added, place) && !isKeptChoice && !isChoiceForButton(control))
    return HIGHLIGHT;
  const own = words(before.things.filter(isOwn));
  const hasTally = own.some((text) => TALLY.test(text)) && own.some((text) => /^\P{L}*\p{L}\D*$/u.test(text));
  // A toggle or a counter is its own result. A Start that only turns into Pause has started nothing,
  // and a choice that shows a tally has not been counted.
  const isOwnResult =
    ((task.isRepeated || control.matches('[aria-pressed], [aria-checked]')) && !hasTally) ||
    added.some(({ text }) => /\d/.test(text));
  if (isMain && !isOwnResult && changes.every((thing) => isOwn(thing) || isOfButtons(thing)))
    return { answer: 'hollow', seen: 'changes only the buttons themselves' };
  return shown(added.toSorted((a, b) => Number(isOwn(a)) - Number(isOwn(b))));
}

/** A Start beside a timer has worked only if some figure has moved, whatever else the page says. */
export function leavesTimerStill({ watcher, earlier, later }: Course, name: string): boolean {
  return (
    STARTS.test(name) &&
    earlier[0].things.some(({ text }) => TIMER.test(text)) &&
    later.things.some(({ text }) => TIMER.test(text)) &&
    !watcher.newText(earlier, later).some(({ text }) => /\d/.test(text))
  );
}
