import { type NativeImage, nativeImage } from 'electron';
import type { Box } from '../../../contract/capture.ts';
import { bottom, right } from '../../gates/geometry.ts';
import type { Bitmap } from '../paint/ink.ts';

export const JPEG_QUALITY = 88;
const JPEG_BLOCK = 16;

/** JPEG compresses in blocks, so two shots that share their blocks have the same noise. */
export function widenToBlocks(box: Box): Box {
  const down = (edge: number): number => Math.floor(edge / JPEG_BLOCK) * JPEG_BLOCK;
  const up = (edge: number): number => Math.ceil(edge / JPEG_BLOCK) * JPEG_BLOCK;
  const [x, y] = [down(box.x), down(box.y)];
  return { x, y, width: up(right(box)) - x, height: up(bottom(box)) - y };
}

/** A decoded JPEG. Only the parts that are read are copied out, since text covers little of a page. */
export class Shot implements Bitmap {
  readonly box: Box;
  readonly #image: NativeImage;

  constructor(jpeg: Buffer, { x, y }: Box) {
    this.#image = nativeImage.createFromBuffer(jpeg);
    if (this.#image.isEmpty()) throw new Error('gave an empty shot');
    this.box = { x, y, ...this.#image.getSize() };
  }

  read(box: Box): Uint8Array {
    return this.#crop(box).toBitmap();
  }

  toJpeg(box: Box): Uint8Array {
    return this.#crop(box).toJPEG(JPEG_QUALITY);
  }

  #crop(box: Box): NativeImage {
    return this.#image.crop({ ...box, x: box.x - this.box.x, y: box.y - this.box.y });
  }
}
