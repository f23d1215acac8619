import { type DOMAttributes, type MouseEvent, useRef } from 'react';
import type { Command } from '../data/commands.ts';
import { type CameraStore, FITTED, type Point, panned, type Scene, zoomed } from './camera.ts';

/** A press that moves less than this is a click. */
export const DRAG_THRESHOLD = 4;
const ZOOM_STEP = 1.25;

export function pointerAt({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** The wheel and a drag pan; with Ctrl or ⌘, or in a pinch, the wheel zooms. */
export function usePanZoom(camera: CameraStore, scene: Scene): DOMAttributes<HTMLElement> {
  const press = useRef<{ last: Point; isDrag: boolean } | null>(null);
  const release = (): void => {
    press.current = null;
  };
  return {
    onWheel(event) {
      const { deltaX, deltaY } = event;
      const factor = Math.exp(-Math.max(-40, Math.min(40, deltaY)) / 160);
      const at = pointerAt(event);
      const isZoom = event.ctrlKey || event.metaKey;
      camera.setState((now) =>
        isZoom ? zoomed(now, scene, factor, at) : panned(now, scene, { x: deltaX, y: deltaY }),
      );
    },
    onPointerDown(event) {
      if (event.button <= 1) press.current = { last: pointerAt(event), isDrag: false };
    },
    onPointerMove(event) {
      if (!press.current || event.buttons === 0) return release();
      const [{ last, isDrag }, at] = [press.current, pointerAt(event)];
      const by = { x: last.x - at.x, y: last.y - at.y };
      if (!isDrag && Math.hypot(by.x, by.y) < DRAG_THRESHOLD) return;
      // Captured only now, so that a click still reaches what was pressed.
      if (!isDrag) event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { last: at, isDrag: true };
      camera.setState((now) => panned(now, scene, by));
    },
    onPointerUp: release,
    onPointerCancel: release,
  };
}

export function zoomCommands(camera: CameraStore, scene: Scene): Command[] {
  const middle = { x: scene.viewport.width / 2, y: scene.viewport.height / 2 };
  const zoom = (factor: number) => (): void => camera.setState((now) => zoomed(now, scene, factor, middle));
  return [
    { label: 'Zoom in', keys: '=', run: zoom(ZOOM_STEP) },
    { label: 'Zoom out', keys: '-', run: zoom(1 / ZOOM_STEP) },
    { label: 'Zoom to fit', keys: '0', run: () => camera.setState({ zoom: FITTED.zoom, x: 0 }) },
  ];
}
