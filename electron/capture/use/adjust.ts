// Tries what needs no button: a slider, a filter, a search, an upload or something to drag.

import { quoted } from '../../gates/wording.ts';
import { boxOf, findAll, lineage, styleOf } from '../page/tree.ts';
import { beyondEcho, isChoiceForButton } from './echoes.ts';
import { DROP_DOWN, isSearch } from './forms.ts';
import { click, drag, enter, focus, giveFile, pressEnter, stroke } from './hands.ts';
import { hasWords } from './names.ts';
import { awaitAnswer, elapse } from './patience.ts';
import { sampleFor, sampleTable } from './sample-values.ts';
import { hasAnimatedCanvas, isBlank, isOnView, look, noteTyping, type Watcher } from './sight.ts';
import type { Manner, Task } from './tasks.ts';
import { FAILURE, NOTHING, shown, stored, type Verdict } from './verdicts.ts';
import { aftermath } from './watching.ts';

/** The other columns of a board, and what lies in them, or else the thing's own neighbours. */
function dropZones(thing: Element): Element[] {
  const isBeside = (a: Element, b: Element): boolean =>
    a !== b && a.localName === b.localName && Math.abs(boxOf(a).y - boxOf(b).y) < 8;
  for (const box of lineage(thing).drop(1).take(4)) {
    const column = [...(box.parentElement?.children ?? [])].find((other) => isBeside(box, other));
    if (column)
      return [...column.querySelectorAll('div, ul, ol, section')].reverse().slice(0, 30).concat(column);
  }
  return [...(thing.parentElement?.children ?? [])].filter((each) => each !== thing).reverse();
}

async function chooseAnother(dropDown: Element): Promise<void> {
  click(dropDown);
  await awaitAnswer();
  const option = findAll('[role="option"]:not([aria-selected="true"], [aria-disabled="true"])').find(
    (each) => isOnView(each) && each.textContent.trim() !== dropDown.textContent.trim(),
  );
  if (option) click(option);
}

/** A canvas has to take a line, unless the app has drawn on it by now. */
async function draw(canvas: Element, watcher: Watcher): Promise<Verdict> {
  const before = look();
  await stroke(canvas);
  const { later } = await aftermath();
  if (watcher.changes(before, later).length > 0 || hasAnimatedCanvas()) return shown([]);
  // What WebGL draws cannot be read back.
  if (!(canvas as HTMLCanvasElement).getContext('2d')) return shown([]);
  if (isBlank(canvas)) return { answer: 'nothing', seen: 'stays blank' };
  return styleOf(canvas).cursor === 'crosshair' ? NOTHING : shown([]);
}

export async function adjust(
  { control }: Task,
  watcher: Watcher,
  { isMain, variation }: Manner,
): Promise<Verdict> {
  if (control.matches('canvas')) return draw(control, watcher);
  const field = control as HTMLInputElement;
  const [wasSearch, value] = [control.matches('input') && isSearch(field), field.value];
  const isTicked = /^(checkbox|radio)$/.test(field.type);
  const isDragged = !control.matches(`input, select, textarea, ${DROP_DOWN}`);
  if (control.matches('input, select, textarea') && !isTicked) noteTyping(field);
  focus(control);
  await elapse(0);
  const [before, storage] = [look(), stored()];
  if (field.type === 'file') giveFile(field, sampleTable());
  else if (control.matches(DROP_DOWN)) await chooseAnother(control);
  else if (isDragged) await drag(control, dropZones(control));
  else if (isTicked) click(field);
  else enter(field, wasSearch ? 'zqxjv' : sampleFor(field, variation).value);
  if (wasSearch) pressEnter(field);
  const { later } = await aftermath();
  const changes = watcher.changes(before, later).filter(({ element }) => element !== control || !isTicked);
  const added = watcher.newText([before], later);
  if (wasSearch) {
    enter(field, value);
    pressEnter(field);
    await awaitAnswer();
  }
  // Only a setting can be saved with nothing to show for it.
  const isSaved = !isMain && !isDragged && !wasSearch && stored() !== storage;
  if (changes.length === 0) return isSaved ? { answer: 'works', seen: 'is saved' } : NOTHING;
  const failure = field.type === 'file' && added.find(({ text }) => FAILURE.test(text));
  if (failure) return { answer: 'refused', seen: `refuses a plain table, with ${quoted(failure.text, 60)}` };
  const isSetting = control.matches(`input[type="range"], input[type="number"], select, ${DROP_DOWN}`);
  if (isSetting && beyondEcho(changes, control, [value, field.value]).length === 0 && !hasAnimatedCanvas()) {
    // Any but the main one may only be waiting for a button, or be kept for later.
    if (isMain || (stored() === storage && !isChoiceForButton(control)))
      return { answer: 'hollow', seen: 'changes only its own figure' };
  }
  const explains = added.some(
    ({ text }) =>
      hasWords(text.replace(/[\d\W]|\bof\b/g, '')) &&
      /\p{L}{2,}\s+\p{L}{2,}|\b0 \p{L}|empty|nothing/iu.test(text),
  );
  return { ...shown(added), ...(wasSearch && { explainsEmpty: explains }) };
}
