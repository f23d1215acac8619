import type { Rgb } from '../../../contract/capture.ts';

export function blend(over: Rgb, under: Rgb, alpha: number): Rgb {
  const mix = (channel: 0 | 1 | 2): number =>
    Math.round(over[channel] * alpha + under[channel] * (1 - alpha));
  return [mix(0), mix(1), mix(2)];
}
