import { create } from 'zustand';
import type { Box, Device } from '../../contract/capture.ts';
import type { PinChanges } from '../../contract/ipc/feedback.ts';
import type { Pin } from '../../contract/records.ts';
import { act } from '../data/act.ts';
import { bridge } from '../data/api.ts';
import { useQuery } from '../data/query.ts';

interface Step {
  pinId: number;
  undo: PinChanges;
  redo: PinChanges;
}

interface PinState {
  selected: Pin['id'] | null;
  /** The selected pin's editor is open. */
  isEditing: boolean;
  /** What a click on the page drops. Null leaves clicks and drags to the camera. */
  tool: Pin['sentiment'] | null;
  /** Changes on their way to the ledger, shown at once. */
  unsaved: { pinId: number; changes: PinChanges }[];
  past: Step[];
  future: Step[];
}

const START: PinState = { selected: null, isEditing: false, tool: null, unsaved: [], past: [], future: [] };

export const usePinState = create<PinState>(() => START);

/** Changes are saved one after another, so that a quick undo cannot overtake what it undoes. */
let saving: Promise<unknown> = Promise.resolve();

export function usePins(pageId: number): Pin[] {
  const stored = useQuery('pin.list', { pageId }, { on: ['pin-saved'] }).data ?? [];
  const unsaved = usePinState((state) => state.unsaved);
  return stored
    .map(
      (pin): Pin =>
        Object.assign(
          {},
          pin,
          ...unsaved.filter(({ pinId }) => pinId === pin.id).map(({ changes }) => changes),
        ),
    )
    .filter((pin) => !pin.deleted);
}

export function selectPin(selected: number | null, isEditing = false): void {
  usePinState.setState({ selected, isEditing });
}

export async function addPin(
  pageId: number,
  device: Device,
  box: Box,
  sentiment: Pin['sentiment'],
): Promise<void> {
  const added = await act('pin.add', { pageId, device, box, sentiment, comment: '', rubricItem: null });
  if (!added) return;
  remember({ pinId: added.value.id, undo: { deleted: true }, redo: { deleted: false } });
  selectPin(added.value.id, true);
}

export function changePin(pin: Pin, changes: PinChanges): void {
  const undo = Object.fromEntries(Object.keys(changes).map((field) => [field, pin[field as keyof Pin]]));
  if (JSON.stringify(undo) === JSON.stringify(changes)) return;
  remember({ pinId: pin.id, undo, redo: changes });
  save(pin.id, changes);
}

export function undo(): void {
  const { past, future } = usePinState.getState();
  const step = past.at(-1);
  if (!step) return;
  usePinState.setState({
    past: past.slice(0, -1),
    future: [...future, step],
    selected: step.pinId,
    isEditing: false,
  });
  save(step.pinId, step.undo);
}

export function redo(): void {
  const { past, future } = usePinState.getState();
  const step = future.at(-1);
  if (!step) return;
  usePinState.setState({
    past: [...past, step],
    future: future.slice(0, -1),
    selected: step.pinId,
    isEditing: false,
  });
  save(step.pinId, step.redo);
}

function remember(step: Step): void {
  usePinState.setState(({ past }) => ({ past: [...past, step], future: [] }));
}

function save(pinId: number, changes: PinChanges): void {
  const entry = { pinId, changes };
  usePinState.setState(({ unsaved }) => ({ unsaved: [...unsaved, entry] }));
  saving = saving.then(async () => {
    await act('pin.change', entry);
    usePinState.setState(({ unsaved }) => ({ unsaved: unsaved.filter((other) => other !== entry) }));
  });
}

bridge.listen((push) => {
  if (push.kind === 'workspace-switched') usePinState.setState(START);
});
