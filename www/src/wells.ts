/** What the pointers and the keyboard steer. */
export interface Wells {
  /** Whether the sky is moving. While it is not, gestures and keys belong to the page. */
  isLive(): boolean;
  /** The sky's width and height in CSS pixels. */
  size(): readonly [number, number];
  point(id: number, x: number, y: number): void;
  release(id: number): void;
}
