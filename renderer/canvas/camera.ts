import { createStore, type StoreApi } from 'zustand';
import type { Box } from '../../contract/capture.ts';
import type { Size } from '../ui/useSize.ts';

export interface Point {
  x: number;
  y: number;
}

/** The content's point at the top left of the view. With no zoom, the content is fitted. */
export interface Camera extends Point {
  zoom: number | null;
}

/** Canvases that share a store move together. */
export type CameraStore = StoreApi<Camera>;

/** A camera resolved for one canvas: screen = origin + content × scale. */
export interface Frame {
  scale: number;
  origin: Point;
}

export interface Scene {
  content: Size;
  viewport: Size;
  /** The scale at which the content counts as fitted. */
  fit: number;
}

export const MARGIN = 28;
export const FITTED: Camera = { x: 0, y: 0, zoom: null };
const [MIN_ZOOM, MAX_ZOOM] = [0.03, 6];

export function createCamera(start: Camera = FITTED): CameraStore {
  return createStore<Camera>(() => start);
}

export function frameOf(camera: Camera, scene: Scene): Frame {
  const { x, y } = confined(camera, scene);
  const scale = camera.zoom ?? scene.fit;
  const spare = (scene.viewport.width - scene.content.width * scale) / 2;
  // Whole pixels keep a shot sharp.
  return {
    scale,
    origin: { x: Math.round(Math.max(spare, MARGIN) - x * scale), y: Math.round(MARGIN - y * scale) },
  };
}

export function toContent({ scale, origin }: Frame, { x, y }: Point): Point {
  return { x: (x - origin.x) / scale, y: (y - origin.y) / scale };
}

export function toScreen({ scale, origin }: Frame, { x, y, width, height }: Box): Box {
  return { x: origin.x + x * scale, y: origin.y + y * scale, width: width * scale, height: height * scale };
}

/** By screen pixels. */
export function panned(camera: Camera, scene: Scene, by: Point): Camera {
  const { x, y, zoom } = confined(camera, scene);
  const scale = zoom ?? scene.fit;
  return confined({ zoom, x: x + by.x / scale, y: y + by.y / scale }, scene);
}

/** What is under the screen point `at` stays there. */
export function zoomed(camera: Camera, scene: Scene, factor: number, at: Point): Camera {
  const frame = frameOf(camera, scene);
  const anchor = toContent(frame, at);
  const zoom = clamp(frame.scale * factor, MIN_ZOOM, MAX_ZOOM);
  return confined(
    { zoom, x: anchor.x - (at.x - MARGIN) / zoom, y: anchor.y - (at.y - MARGIN) / zoom },
    scene,
  );
}

/** Moves only if the box is out of view, and then to its middle. */
export function revealing(camera: Camera, scene: Scene, box: Box): Camera {
  const { x, y, width, height } = toScreen(frameOf(camera, scene), box);
  const shift = (start: number, length: number, view: number): number =>
    start >= 0 && start + Math.min(length, view / 2) <= view
      ? 0
      : start + Math.min(length, view) / 2 - view / 2;
  return panned(camera, scene, {
    x: shift(x, width, scene.viewport.width),
    y: shift(y, height, scene.viewport.height),
  });
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

function confined({ x, y, zoom }: Camera, { content, viewport, fit }: Scene): Camera {
  const room = (side: keyof Size): number => content[side] - (viewport[side] - 2 * MARGIN) / (zoom ?? fit);
  return { zoom, x: clamp(x, 0, room('width')), y: clamp(y, 0, room('height')) };
}
