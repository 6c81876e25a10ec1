/** CSS pixels, with `y` pointing down. */
export interface Point {
  x: number;
  y: number;
}
