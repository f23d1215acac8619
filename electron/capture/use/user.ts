// The inspector's steps for using a page. The worker's side is in worker/use/.
import type { Box } from '../../../contract/capture.ts';
import type { Attempt, Usage } from '../../../contract/use.ts';
import { bottom } from '../../gates/geometry.ts';
import { boxOf, findAll, force, viewport } from '../page/tree.ts';
import { callShim } from '../shim/channel.ts';
import { surveyAccess } from './access.ts';
import { asksForInput, attempt } from './attempt.ts';
import { buttonsOnView, fieldsOnView, isTyped, standsOut } from './forms.ts';
import { canReach, click, faceOf, holds } from './hands.ts';
import { DISMISSES, wordsOf } from './names.ts';
import { awaitAnswer, clock, elapse } from './patience.ts';
import { isOnView, look } from './sight.ts';
import { act, isShowing, listenForMatches } from './steps.ts';
import { allTasks, leadUpTo, type Manner, type Task, tasksWorthTrying, taskWith } from './tasks.ts';
import type { Tried } from './verdicts.ts';
import { watch } from './watching.ts';

export interface PlannedTask extends Pick<Attempt, 'label' | 'sort' | 'mayIdle'> {
  key: string;
  /** The same for all the cells of one grid, and null for anything else. */
  grid: string | null;
  isRepeated: boolean;
  /** The keys of what may have to be done first. */
  leadUp: string[];
}

function reachable(key: string): Task | undefined {
  const task = taskWith(key);
  return task && (task.control.matches('[type="file"]') || canReach(task.control)) ? task : undefined;
}

export const user = {
  awaitAnswer,
  elapse,
  clock,
  surveyAccess,
  listenForMatches,
  act,
  isShowing,

  errorCount: (): number => callShim(window, 'activity', null)?.errors ?? 0,

  /** Closes a dialog that only greets the user, and would keep the app out of reach. */
  async dismissGreeting(): Promise<void> {
    const dialog = findAll('dialog, [role="dialog"]').find(isOnView);
    if (!dialog || fieldsOnView().some((field) => isTyped(field) && holds(dialog, field))) return;
    const closer = buttonsOnView().find((each) => holds(dialog, each) && DISMISSES.test(wordsOf(each)));
    if (!closer) return;
    click(closer);
    await awaitAnswer();
  },

  /** What is worth trying, the main action first. */
  planTasks(): { tasks: PlannedTask[]; main: Usage['main'] } {
    const all = allTasks();
    const inView = new Set(all.filter(({ control }) => bottom(boxOf(faceOf(control))) <= viewport().height));
    const tasks = tasksWorthTrying(all).filter(
      ({ control }) => control.matches('[type="file"]') || canReach(control),
    );
    const [first] = tasks;
    return {
      tasks: tasks.map((task) => {
        const { key, label, sort, mayIdle, isRepeated } = task;
        return {
          key,
          label,
          sort,
          mayIdle,
          isRepeated,
          grid: task.isCell ? task.family : null,
          leadUp: leadUpTo(task, all).map((each) => each.key),
        };
      }),
      // Only a button is expected to be filled with colour.
      main: first
        ? {
            isInView: inView.has(first),
            standsOut:
              first.sort === 'input' ||
              first.isRepeated ||
              first.control.matches('input') ||
              standsOut(first.control),
          }
        : null,
    };
  },

  /** Null if the page, as it now stands, does not offer the task. */
  async tryTask({ key, ...manner }: Manner & { key: string }): Promise<Tried | null> {
    if (!reachable(key)) return null;
    const watcher = await watch();
    const task = reachable(key);
    return task ? attempt(task, watcher, manner) : null;
  },

  async tryEmpty(key: string): Promise<boolean | null> {
    const watcher = await watch();
    const task = reachable(key);
    return task ? asksForInput(task, watcher) : null;
  },

  /** Every piece of text on the page. */
  readText: (): string[] => look().things.flatMap(({ text }) => text || []),

  /** The part of the page that is on the screen, made ready for a shot. */
  async holdStill(): Promise<Box> {
    await elapse(0);
    for (const field of findAll(':focus')) force(field, { 'caret-color': 'transparent' });
    return { x: scrollX, y: scrollY, width: innerWidth, height: innerHeight };
  },
};
