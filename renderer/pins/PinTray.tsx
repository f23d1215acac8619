import { Redo2, Undo2 } from 'lucide-react';
import { type PointerEvent, type ReactElement, useEffect, useState } from 'react';
import type { Pin } from '../../contract/votes.ts';
import type { Point } from '../canvas/camera.ts';
import { DRAG_THRESHOLD } from '../canvas/usePanZoom.ts';
import { useCommands } from '../data/commands.ts';
import { Button } from '../ui/Button.tsx';
import { keysLabel } from '../ui/Keys.tsx';
import { nextStep, redo, undo, usePinState } from './pin-store.ts';
import './pins.css';

type Sentiment = Pin['sentiment'];
type Drop = CustomEvent<{ at: Point; sentiment: Sentiment }>;

const DROP_EVENT = 'pin-drop';
const TOOLS = {
  dislike: { label: 'Pin a dislike', keys: 'D' },
  like: { label: 'Pin a like', keys: 'L' },
};

/** Calls back, in the element's own coordinates, when a pin from the tray is let go over it. */
export function onPinDrop(
  element: HTMLElement,
  handle: (at: Point, sentiment: Sentiment) => void,
): () => void {
  const listener = (event: Event): void => {
    const { at, sentiment } = (event as Drop).detail;
    const { left, top } = element.getBoundingClientRect();
    handle({ x: at.x - left, y: at.y - top }, sentiment);
  };
  element.addEventListener(DROP_EVENT, listener);
  return () => element.removeEventListener(DROP_EVENT, listener);
}

/** Pins to drag onto a page, or to arm so that a click drops one. `armed` is the tool that a screen starts with. */
export function PinTray({ armed }: { armed: Sentiment | null }): ReactElement {
  const state = usePinState();
  useEffect(() => {
    usePinState.setState({ tool: armed });
    return () => usePinState.setState({ tool: null, selected: null, isEditing: false });
  }, [armed]);
  const undoing = { label: 'Undo', keys: 'Mod+Z', disabled: !nextStep(state, 'past') };
  const redoing = { label: 'Redo', keys: 'Mod+Shift+Z', disabled: !nextStep(state, 'future') };
  useCommands([
    { ...undoing, run: undo },
    { ...redoing, run: redo },
  ]);
  return (
    <fieldset className="pin-tray" aria-label="Pins">
      <TrayPin sentiment="dislike" />
      <TrayPin sentiment="like" />
      {(armed || !undoing.disabled || !redoing.disabled) && (
        <>
          <Button look="quiet" icon={Undo2} {...undoing} onClick={undo} />
          <Button look="quiet" icon={Redo2} {...redoing} onClick={redo} />
        </>
      )}
    </fieldset>
  );
}

function TrayPin({ sentiment }: { sentiment: Sentiment }): ReactElement {
  const { label, keys } = TOOLS[sentiment];
  const isArmed = usePinState(({ tool }) => tool === sentiment);
  const [drag, setDrag] = useState<{ from: Point; at: Point | null } | null>(null);
  const toggle = (): void => usePinState.setState({ tool: isArmed ? null : sentiment });
  useCommands([{ label: isArmed ? 'Stop pinning' : label, keys, run: toggle }]);

  const pointOf = ({ clientX: x, clientY: y }: PointerEvent): Point => ({ x, y });
  return (
    <button
      type="button"
      className="tray-pin"
      aria-pressed={isArmed}
      title={`${label}: drag it onto the page, or press, then click or drag on the page · ${keysLabel(keys)}`}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag({ from: pointOf(event), at: null });
      }}
      onPointerMove={(event) => {
        const at = pointOf(event);
        if (drag && (drag.at || Math.hypot(at.x - drag.from.x, at.y - drag.from.y) >= DRAG_THRESHOLD))
          setDrag({ ...drag, at });
      }}
      onPointerUp={(event) => {
        const at = pointOf(event);
        const dropped = new CustomEvent(DROP_EVENT, { bubbles: true, detail: { at, sentiment } });
        if (drag?.at) document.elementFromPoint(at.x, at.y)?.dispatchEvent(dropped);
        else if (drag) toggle();
        setDrag(null);
      }}
      onPointerCancel={() => setDrag(null)}
      onKeyDown={(event) => event.key === 'Escape' && setDrag(null)}
      // The pointer is handled above; this is Enter or Space.
      onClick={(event) => event.detail === 0 && toggle()}
    >
      <span className="pin-badge" data-look={sentiment} />
      {label}
      {drag?.at && (
        <span
          className="pin-badge pin-ghost"
          data-look={sentiment}
          style={{ left: drag.at.x, top: drag.at.y }}
        />
      )}
    </button>
  );
}
