/** Where a measurement lies between a trait's two ends, from 0 to 1. */
export function between(value: number, low: number, high: number): number {
  return Math.round(1000 * Math.min(1, Math.max(0, (value - low) / (high - low)))) / 1000;
}

/** The part of a scale, at each end, that is bent. */
const SHOULDER = 0.12;

/** As `between`, for a measurement that has no bounds. It nears the ends slowly, so pages past them keep their order. */
export function along(value: number, low: number, high: number): number {
  const place = (value - low) / (high - low);
  const bent = (fromEnd: number): number => SHOULDER / (2 - fromEnd / SHOULDER);
  if (place < SHOULDER) return between(bent(place), 0, 1);
  return between(place > 1 - SHOULDER ? 1 - bent(1 - place) : place, 0, 1);
}

/** The first screen counts for four times as much as the whole page, since it is what people see and vote on. */
export function impression(firstScreen: number, whole: number): number {
  return (4 * firstScreen + whole) / 5;
}
