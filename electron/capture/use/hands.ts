// What a person does to a control. The events are made here, since a real pointer's would depend on timing.
import { centre, middle } from '../../gates/geometry.ts';
import { lineage } from '../page/tree.ts';
import { elapse } from './patience.ts';
import { isOnView, noteTyping } from './sight.ts';

export type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const SPREADS = { bubbles: true, cancelable: true, composed: true };
/** A page can capture only a pointer that exists, and the mouse is always the first. */
const MOUSE = { ...SPREADS, pointerType: 'mouse', pointerId: 1, isPrimary: true };

export const holds = (outer: Element, inner: Element): boolean =>
  lineage(inner).some((each) => each === outer);

export const isDisabled = (control: Element): boolean => control.matches(':disabled, [aria-disabled="true"]');

/** A styled checkbox hides its input, and is pressed by its label. */
export function faceOf(control: Element): Element {
  return isOnView(control) ? control : ((control as Field).labels?.[0] ?? control);
}

function middleOf(element: Element): { clientX: number; clientY: number } {
  const box = element.getClientRects()[0] ?? element.getBoundingClientRect();
  return { clientX: centre(box), clientY: middle(box) };
}

function topmostAt(element: Element): Element | null {
  const { clientX, clientY } = middleOf(element);
  return (element.getRootNode() as Document).elementFromPoint(clientX, clientY);
}

/** Whether it shows with nothing over it, such as a dialog's backdrop. It is scrolled to if need be. */
export function canReach(control: Element): boolean {
  const face = faceOf(control);
  if (!face.isConnected || !isOnView(face)) return false;
  const isOnTop = (): boolean => {
    const top = topmostAt(face);
    if (!top) return false;
    // A disabled button often lets the pointer through, and a floating label lies over its field.
    return (
      holds(face, top) ||
      (isDisabled(control) && holds(top, face)) ||
      top.closest('label')?.control === control
    );
  };
  if (isOnTop()) return true;
  face.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  return isOnTop();
}

export function focus(control: Element): void {
  (control as HTMLElement).focus?.({ preventScroll: true });
}

export function click(control: Element): void {
  const face = faceOf(control);
  const top = topmostAt(face);
  const target = top && holds(face, top) ? top : face;
  const pointer = { ...MOUSE, ...middleOf(face), view: window, detail: 1 };
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
    const isAllowed = target.dispatchEvent(
      new PointerEvent(type, { ...pointer, buttons: Number(type.endsWith('down')) }),
    );
    if (type === 'mousedown' && isAllowed) focus(control);
  }
}

/** Draws a line out from the middle of a surface. */
export async function stroke(surface: Element): Promise<void> {
  const { clientX, clientY } = middleOf(surface);
  for (const [step, phase] of ['down', 'move', 'move', 'move', 'up'].entries()) {
    const at = {
      clientX: clientX + 20 * step,
      clientY: clientY + 12 * step,
      buttons: Number(phase !== 'up'),
    };
    for (const device of ['pointer', 'mouse'])
      surface.dispatchEvent(new PointerEvent(device + phase, { ...MOUSE, ...at, view: window }));
    await elapse(20);
  }
}

function announce(field: Element, ...types: string[]): void {
  for (const type of types) field.dispatchEvent(new Event(type, SPREADS));
}

/** Replaces what the field holds. */
export function enter(field: Element, value: string): void {
  noteTyping(field);
  focus(field);
  const { isContentEditable, ownerDocument } = field as HTMLElement;
  if (isContentEditable) {
    ownerDocument.getSelection()?.selectAllChildren(field);
    ownerDocument.execCommand('insertText', false, value);
    return;
  }
  // From this world the value is set behind React's back, as typing sets it, so React sees the change.
  (field as Field).value = value;
  announce(field, 'input');
  field.dispatchEvent(new KeyboardEvent('keyup', { ...SPREADS, key: value.at(-1) }));
  announce(field, 'change');
}

export function pressEnter(field: Element): void {
  const key = { ...SPREADS, key: 'Enter', code: 'Enter', keyCode: 13, which: 13 };
  const isAllowed = ['keydown', 'keypress'].every((type) =>
    field.dispatchEvent(new KeyboardEvent(type, key)),
  );
  if (isAllowed && field.matches('input')) (field as Field).form?.requestSubmit();
  field.dispatchEvent(new KeyboardEvent('keyup', key));
}

export function giveFile(field: HTMLInputElement, file: File): void {
  const transfer = new DataTransfer();
  transfer.items.add(file);
  field.files = transfer.files;
  announce(field, 'input', 'change');
}

/** By HTML's drag and drop. `zones` are tried in turn, until one says that it takes the drop. */
export async function drag(thing: Element, zones: Element[]): Promise<void> {
  const dataTransfer = new DataTransfer();
  const send = async (target: Element, type: string): Promise<boolean> => {
    const isClaimed = !target.dispatchEvent(
      new DragEvent(type, { ...SPREADS, ...middleOf(target), dataTransfer }),
    );
    await elapse(20);
    return isClaimed;
  };
  await send(thing, 'dragstart');
  for (const zone of zones) {
    await send(zone, 'dragenter');
    if (await send(zone, 'dragover')) {
      await send(zone, 'drop');
      break;
    }
  }
  await send(thing, 'dragend');
}
