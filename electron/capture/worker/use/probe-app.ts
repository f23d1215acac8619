import { AFTER_ACTION, type Attempt, isFaulty, type Usage } from '../../../../contract/use.ts';
import type { Variation } from '../../use/sample-values.ts';
import type { PlannedTask } from '../../use/user.ts';
import type { Tried } from '../../use/verdicts.ts';
import { type Session, unlessStuck } from './session.ts';

const MOST_TASKS = 12;
/** Those that may rightly do nothing are tried only for errors. */
const MOST_ASIDES = 3;
/** How many tasks besides the main one are tried again on a fresh page, having seemed dead. */
const MOST_RETRIALS = 4;
/** Each takes the whole time limit. */
const MOST_FREEZES = 2;

type Result = Tried & Attempt;

async function openApp(session: Session): Promise<void> {
  await session.open();
  await session.ask('dismissGreeting', undefined);
}

/** Null if the page does not offer the task as it now stands. */
async function tryTask(
  session: Session,
  task: PlannedTask,
  isMain: boolean,
  variation: Variation = 'none',
): Promise<Result | null> {
  const { key, label, sort, mayIdle } = task;
  const tried = await unlessStuck<Tried | null>(session.ask('tryTask', { key, isMain, variation }), (why) => {
    session.tab.close();
    return { label, sort, answer: 'freezes', seen: `fails: ${why}`, traces: [], leaks: [] };
  });
  const thrown = tried?.answer === 'throws' && { seen: `throws “${session.lastError}”` };
  return tried && { ...tried, mayIdle, ...thrown };
}

/**
 * A control may need something done first: a tab that is not yet left, a meal that has no ingredient. A form may
 * need other choices than its own, as when the slot that it offers first is taken.
 */
async function tryAfterLeadUp(session: Session, task: PlannedTask, isMain: boolean): Promise<Result | null> {
  await openApp(session);
  for (const key of task.leadUp) {
    await tryTask(session, { ...task, key }, false);
    if (session.tab.closed) return null;
  }
  return tryTask(session, task, isMain, 'choices');
}

const seemsDead = (result: Result | null): boolean =>
  result !== null && !['works', 'throws', 'freezes'].includes(result.answer);

/** A fresh page has the same clock and random numbers, so only the numbers typed can make the two differ. */
function ignoresNumbers({ sums: one }: Result, { sums: other }: Result): boolean {
  return Boolean(one && other && one.numbers !== other.numbers && one.outcome === other.outcome);
}

/** The text that shows after a reload, and that the page did not have on arrival. */
async function textKept(session: Session, onArrival: string[]): Promise<string[]> {
  const after = await session.reload().then(() => session.ask('readText', undefined));
  return after.filter((text) => !onArrival.includes(text)).map((text) => text.toLowerCase());
}

/** The other tasks are tried one after another, on a page that holds the main action's result where it can. */
async function tryOthers(session: Session, others: PlannedTask[]): Promise<Result[]> {
  const results: Result[] = [];
  let retrials = 0;
  const workingGrids = new Set<string | null>();
  for (const task of others) {
    if (results.filter(({ answer }) => answer === 'freezes').length >= MOST_FREEZES) break;
    // Its other cells may be locked, or already set.
    if (task.grid && workingGrids.has(task.grid)) continue;
    let result = session.tab.closed ? null : await tryTask(session, task, false);
    if (!result) {
      await openApp(session);
      result = await tryTask(session, task, false);
    }
    if (result && seemsDead(result) && isFaulty(result) && retrials++ < MOST_RETRIALS) {
      const again = await tryAfterLeadUp(session, task, false);
      if (again && !seemsDead(again)) result = again;
    }
    if (result) results.push(result);
    if (result?.answer === 'works') workingGrids.add(task.grid);
  }
  return results;
}

/** Finds out whether an app works, knowing nothing of what it is for. */
export async function probeApp(
  session: Session,
): Promise<{ usage: Usage; shots: Record<string, Uint8Array> }> {
  await openApp(session);
  const onArrival = await session.ask('readText', undefined);
  const plan = await session.ask('planTasks', undefined);
  const access = await session.ask('surveyAccess', undefined);
  const asides = plan.tasks.filter(({ mayIdle }) => mayIdle).slice(0, MOST_ASIDES);
  const [main, ...others] = [...plan.tasks.filter(({ mayIdle }) => !mayIdle).slice(0, MOST_TASKS), ...asides];
  const usage: Usage = {
    attempts: [],
    main: plan.main,
    survivesReload: false,
    guides: null,
    explainsEmpty: null,
    leaks: [],
    access,
  };
  if (!main) return { usage, shots: {} };

  const isSendable = main.sort !== 'input';
  const guides = isSendable ? await unlessStuck(session.ask('tryEmpty', main.key), () => false) : null;
  await openApp(session);
  let first = await tryTask(session, main, true);
  // One of a set of choices needs no other before it, unless it is the one that is chosen already.
  const mayNeedLeadUp = main.leadUp.length > 0 && (!main.isRepeated || first?.answer === 'nothing');
  if (seemsDead(first) && (mayNeedLeadUp || first?.sort !== 'button')) {
    const again = await tryAfterLeadUp(session, main, true);
    if (again && (!seemsDead(again) || first?.answer === 'nothing')) first = again;
  }
  const shots: Record<string, Uint8Array> = session.tab.closed
    ? {}
    : { [AFTER_ACTION]: await session.shoot() };
  const kept = first?.answer === 'works' ? await unlessStuck(textKept(session, onArrival), () => []) : [];
  const isKept = (trace: string): boolean => kept.some((text) => text.includes(trace.toLowerCase()));
  if (first?.unseen && isKept(first.unseen))
    first = { ...first, answer: 'hollow', seen: 'shows what was entered only after a reload' };
  const gone: Result = { ...main, answer: 'nothing', seen: 'cannot be reached', traces: [], leaks: [] };
  const results = [first ?? gone];
  if (first?.answer !== 'freezes') {
    await openApp(session);
    const second = await tryTask(session, main, true, 'numbers');
    if (first?.answer === 'works' && second && ignoresNumbers(first, second))
      results[0] = { ...first, answer: 'hollow', seen: 'gives the same result whatever numbers are entered' };
    results.push(...(await tryOthers(session, others)));
  }
  return {
    usage: {
      ...usage,
      attempts: results.map(({ label, sort, answer, seen, mayIdle }) => ({
        label,
        sort,
        answer,
        seen,
        mayIdle,
      })),
      survivesReload: first?.traces.some(isKept) ?? false,
      guides,
      explainsEmpty: results.find(({ explainsEmpty }) => explainsEmpty !== undefined)?.explainsEmpty ?? null,
      leaks: [...new Set(results.flatMap(({ leaks }) => leaks))].slice(0, 5).map((text) => text.slice(0, 80)),
    },
    shots,
  };
}
