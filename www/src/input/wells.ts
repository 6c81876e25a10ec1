// The sky's wells, by the names of what steers them.

import { isResting, type WithSky } from "../core/wasm.js";
import type { Point } from "./point.js";

/** A real pointer's key is its id. Any other is text, so that the two never meet. */
type Key = number | string;

/** The sky's size in CSS pixels, and whether it can be seen. */
export interface Box {
  readonly width: number;
  readonly height: number;
  readonly isOnScreen?: boolean;
}

export interface Wells {
  box: Box;
  /** Whether the sky is moving. While it is not, gestures and keys belong to the page. */
  isLive(): boolean;
  /** Whether a well there would borrow from an open figure. */
  isFigureInReach(at: Point): boolean;
  point(key: Key, at: Point): void;
  /** Gives a well a new key, unless that key has one already. */
  handOver(from: Key, to: Key): void;
  release(key: Key): void;
}

export function createWells(withSky: WithSky, loop: { running: boolean; wake(): void }, box: Box): Wells {
  const ids = new Map<Key, number>();
  let lastId = 0;
  return {
    box,
    isLive: () => loop.running,
    isFigureInReach: ({ x, y }) => Boolean(withSky((sky) => sky.isFigureInReach(x, y))),
    point(key, { x, y }) {
      if (!loop.running) return;
      if (!ids.has(key)) {
        lastId++;
        ids.set(key, lastId);
      }
      withSky((sky) => sky.point(ids.get(key) as number, x, y));
      if (!withSky(isResting)) loop.wake();
    },
    handOver(from, to) {
      const id = ids.get(from);
      if (!id || ids.has(to)) return;
      ids.delete(from);
      ids.set(to, id);
    },
    release(key) {
      const id = ids.get(key);
      if (!id) return;
      ids.delete(key);
      withSky((sky) => sky.release(id));
      loop.wake();
    },
  };
}
