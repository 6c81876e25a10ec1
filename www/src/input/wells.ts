/** What the pointers, the keyboard and the page steer. */
export interface Wells {
  /** Whether the sky is moving. While it is not, gestures and keys belong to the page. */
  isLive(): boolean;
  /** The sky's width and height in CSS pixels. */
  size(): readonly [number, number];
  /** A real pointer's key is its id. Any other is text, so that the two never meet. */
  point(key: number | string, x: number, y: number): void;
  release(key: number | string): void;
}
