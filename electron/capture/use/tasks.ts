// What there is to try on a page. It is decided by looks alone, so a broken main action is still the main action.
import type { Attempt } from '../../../contract/use.ts';
import { area } from '../../gates/geometry.ts';
import { boxOf, findAll, lineage, styleOf, viewport } from '../page/tree.ts';
import {
  buttonsOnView,
  DROP_DOWN,
  fieldsOnView,
  formsAmong,
  isSearch,
  isSideshow,
  isTyped,
  purposeOf,
} from './forms.ts';
import { type Field, faceOf, isDisabled } from './hands.ts';
import { ADDS, calledBy, LEAVES, REMOVES, TAKES_BACK, wordsOf } from './names.ts';
import type { Variation } from './sample-values.ts';
import { isBlank, isOnView } from './sight.ts';

export interface Task extends Pick<Attempt, 'label' | 'sort' | 'mayIdle'> {
  /** Finds it again on another load of the page: its words, and on a second line its place among its like. */
  key: string;
  control: Element;
  fields: Field[];
  /** The same for the controls of every row of a list. */
  family: string;
  /** It is one of several alike, such as the cells of a grid. */
  isRepeated: boolean;
  /** It is one of very many, which will share one handler. */
  isCell: boolean;
  prominence: number;
}

export interface Manner {
  isMain: boolean;
  variation: Variation;
}

const CURRENT =
  '[aria-selected="true"], [aria-current]:not([aria-current="false"]), [role="radio"][aria-checked="true"], .active, .selected';
const PASSIVE = `${CURRENT}, [type="checkbox"], [type="radio"], [type="color"], a[href="#"], form ${DROP_DOWN}`;
/** The only sort of file that the probe has to give. */
const TABLE_UPLOAD = 'input[type="file"][accept*="csv" i]';
/** Of a family that is larger than a toolbar, a few stand for all. */
const LARGEST_TOOLBAR = 6;
const SAMPLED = 2;

function familyOf(control: Element): string {
  return [...lineage(control).take(4)]
    .map((each, level) => each.localName + (level < 3 ? (each.classList[0] ?? '') : ''))
    .join('<');
}

function isLarge(canvas: Element): boolean {
  // A chart takes the size of its wrapper only once it is drawn.
  const frame = canvas.matches(':only-child') ? (canvas.parentElement ?? canvas) : canvas;
  return isOnView(canvas) && area(boxOf(frame)) >= area(viewport()) / 10;
}

/** It asks to be drawn on, or has nothing on it. */
function awaitsDrawing(canvas: Element): boolean {
  const mayAwaitFile = findAll(`[type="file"]:not(${TABLE_UPLOAD})`).length > 0;
  return styleOf(canvas).cursor === 'crosshair' || (isBlank(canvas) && !mayAwaitFile);
}

/** A checkbox that shares a row with a button belongs to an entry. Any other may be an option, which is read later. */
function ticksEntry(control: Element): boolean {
  return (
    control.matches('[type="checkbox"]') &&
    lineage(control)
      .drop(1)
      .take(2)
      .some((row) => row.querySelectorAll('input').length === 1 && row.querySelector('button') !== null)
  );
}

function prominenceOf(control: Element, sort: Task['sort'], fields: Field[]): number {
  const box = boxOf(faceOf(control));
  const inView = box.y + scrollY < viewport().height ? 1 : 0;
  const words = wordsOf(control);
  if (control.matches('[type="file"]')) return /import|restore/i.test(words + control.id) ? 0 : 3.5;
  // The main action of a keypad.
  if (words === '=') return 8;
  if (sort === 'input')
    return (
      (control.matches(`[type="range"], [type="number"], select, [draggable], ${DROP_DOWN}`) ? 2 : 0.5) +
      inView
    );
  const purpose = control.matches('input[type="text"], input:not([type])')
    ? 3
    : Math.min(3, purposeOf(control));
  if (purpose === 0 && isSideshow(words)) return REMOVES.test(words) || TAKES_BACK.test(words) ? -2 : -1;
  const size = Math.min(1, area(box) / 8000);
  const typing = fields.some((field) => isTyped(field) && !field.value) ? 1.5 : fields.length > 0 ? 0.5 : 0;
  return (
    1.2 * purpose +
    typing +
    Number(ADDS.test(words)) * 0.5 +
    inView +
    size -
    Number(Boolean(control.closest('nav, footer')))
  );
}

/** Every task on the page as it stands, in the page's order. */
export function allTasks(): Task[] {
  const [fields, buttons] = [fieldsOnView(), buttonsOnView()];
  const forms = formsAmong(fields, buttons);
  const sent = new Set([...forms.values()].flat());
  const isLoneEntry = (field: Field): boolean => field.type === 'text' && isTyped(field) && !field.value;
  const others = [
    ...findAll(`[draggable="true"], ${DROP_DOWN}`).filter(isOnView),
    ...findAll<Field>(TABLE_UPLOAD),
    ...findAll('canvas').filter(isLarge),
  ];
  const found = [
    ...buttons.map(
      (control) =>
        ({
          control,
          sort: forms.has(control) ? 'form' : 'button',
          fields: forms.get(control) ?? [],
        }) as const,
    ),
    ...fields
      .filter((field) => !sent.has(field))
      .map((control) =>
        isLoneEntry(control)
          ? ({ control, sort: 'form', fields: [control] as Field[] } as const)
          : ({ control, sort: 'input', fields: [] as Field[] } as const),
      ),
    ...others.map((control) => ({ control, sort: 'input', fields: [] as Field[] }) as const),
  ];
  const families = Map.groupBy(found, ({ control }) => familyOf(control));
  const named = new Map<string, number>();
  return found.map(({ control, sort, fields: own }) => {
    const [family, words] = [familyOf(control), wordsOf(control)];
    const name = `${sort} ${family} ${words.replace(/[\d.,%]+/g, '').slice(0, 40)}`;
    named.set(name, (named.get(name) ?? 0) + 1);
    const alike = families.get(family)?.length ?? 0;
    const isPassive = control.matches(PASSIVE) && !(alike > 1 && ticksEntry(control));
    const isAside =
      sort === 'button' && (isDisabled(control) || TAKES_BACK.test(words) || LEAVES.test(words));
    return {
      ...{ control, sort, fields: own, family, key: `${calledBy(control)}\n${name} ${named.get(name)}` },
      label:
        control.matches('[draggable="true"]') && sort === 'input'
          ? `Dragging ${calledBy(control)}`
          : calledBy(control),
      mayIdle: isPassive || isAside,
      isCell: alike > 2 * LARGEST_TOOLBAR,
      isRepeated: alike > 2,
      prominence:
        prominenceOf(control, sort, own) -
        (isPassive || isAside ? 2 : 0) +
        Number(sort === 'input' && isSearch(control as Field)) / 2,
    };
  });
}

/** A counter changes its words, and a tab its class, so either half of a key may have to do. */
export function taskWith(key: string): Task | undefined {
  const tasks = allTasks();
  const sharing = (half: number): Task[] =>
    tasks.filter((task) => task.key.split('\n')[half] === key.split('\n')[half]);
  const namesakes = sharing(0);
  return tasks.find((task) => task.key === key) ?? (namesakes.length === 1 ? namesakes[0] : sharing(1)[0]);
}

/** The most prominent first, and each thing once: the same button in the next row is not tried again. */
export function tasksWorthTrying(tasks: Task[]): Task[] {
  const chosen = [...Map.groupBy(tasks, ({ family }) => family).values()].flatMap((family) => {
    const distinct = family
      .filter(
        ({ key, control }) => key.endsWith(' 1') && (!control.matches('canvas') || awaitsDrawing(control)),
      )
      .sort((a, b) => b.prominence - a.prominence);
    return distinct.slice(0, mostToTry(distinct));
  });
  return tasks.filter((task) => chosen.includes(task)).sort((a, b) => b.prominence - a.prominence);
}

/** Of one family's tasks, the most prominent first. */
function mostToTry(family: Task[]): number {
  const [first] = family;
  if (first?.control.matches('[draggable="true"]')) return 1;
  if (first && ticksEntry(first.control) && !first.mayIdle) return 1;
  const isToolbar = new Set(family.map(({ control }) => control.parentElement)).size === 1;
  return isToolbar || family.length <= LARGEST_TOOLBAR ? LARGEST_TOOLBAR + SAMPLED : SAMPLED;
}

/** What may have to come before a task can do anything: another form, the choice beside it, or a chart's data. */
export function leadUpTo(task: Task, tasks: Task[]): Task[] {
  const usable = tasks.filter(
    (each) => each !== task && each.sort !== 'input' && !isSideshow(wordsOf(each.control)),
  );
  if (wordsOf(task.control) === '=')
    return ['7', '+', '8'].flatMap((key) => tasks.find(({ control }) => wordsOf(control) === key) ?? []);
  if (task.control.matches('canvas'))
    return tasksWorthTrying(tasks)
      .filter((each) => each !== task)
      .slice(0, 1);
  const precedes = ({ control }: Task): boolean =>
    Boolean(control.compareDocumentPosition(task.control) & Node.DOCUMENT_POSITION_FOLLOWING);
  const sibling = usable.find(({ control }) => control.parentElement === task.control.parentElement);
  const earlier = usable.filter(precedes);
  const data = tasks.find(
    ({ control }) =>
      control !== task.control &&
      (control.matches('[type="file"]') || /\b(sample|example|demo)\b/i.test(wordsOf(control))),
  );
  return [
    ...new Set([data, earlier.findLast(({ sort }) => sort === 'form'), sibling ?? earlier.at(-1)]),
  ].filter((each) => each !== undefined);
}
