/** CSS pixels, with `y` pointing down. */
export interface Point {
  x: number;
  y: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
