import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useCommands } from '../data/commands.ts';
import { Button } from '../ui/Button.tsx';
import type { CameraStore, Scene } from './camera.ts';
import { zoomCommands } from './usePanZoom.ts';
import './canvas.css';

/** One for each camera. It floats over a corner of the canvas, and gives zooming its keys. */
export function ZoomControl({ camera, scene }: { camera: CameraStore; scene: Scene }): ReactElement {
  const scale = useStore(camera, ({ zoom }) => zoom ?? scene.fit);
  const commands = zoomCommands(camera, scene);
  const [zoomIn, zoomOut, fit] = commands.map(({ label, keys, run }) => ({ label, keys, onClick: run }));
  useCommands(commands);
  return (
    <div className="zoom-control small">
      <Button look="quiet" icon={Minus} {...zoomOut} />
      <Button look="quiet" {...fit} label={`${Math.round(scale * 100)}%: zoom to fit`}>
        {Math.round(scale * 100)}%
      </Button>
      <Button look="quiet" icon={Plus} {...zoomIn} />
    </div>
  );
}
