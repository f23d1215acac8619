import { finishAnimations } from './animations.ts';
import type { RunSource } from './text.ts';
import { force } from './tree.ts';

const NO_GLYPHS = {
  '-webkit-text-fill-color': 'transparent',
  '-webkit-text-stroke-color': 'transparent',
  'text-shadow': 'none',
};

/** Takes the glyphs of these runs off the screen without moving anything. Returns the way back. */
export function erase(sources: RunSource[]): () => void {
  const undo = sources.flatMap(({ surroundings: { element, glyphPainter } }) => [
    force(element, 'getScreenCTM' in element ? { fill: 'transparent', stroke: 'transparent' } : NO_GLYPHS),
    ...(glyphPainter
      ? [force(glyphPainter, { 'background-image': 'none', 'background-color': 'transparent' })]
      : []),
  ]);
  finishAnimations();
  return () => {
    for (const step of undo.reverse()) step();
    finishAnimations();
  };
}
