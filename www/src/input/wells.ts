// The sky's wells, by the names of what steers them.

import type { WithSky } from "../core/wasm.js";

/** A real pointer's key is its id. Any other is text, so that the two never meet. */
type Key = number | string;

export interface Wells {
  /** The sky's size in CSS pixels. */
  box: { readonly width: number; readonly height: number; readonly isOnScreen?: boolean };
  /** Whether the sky is moving. While it is not, gestures and keys belong to the page. */
  isLive(): boolean;
  point(key: Key, x: number, y: number): void;
  release(key: Key): void;
}

export function createWells(withSky: WithSky, loop: { running: boolean; wake(): void }, box: Wells["box"]): Wells {
  const ids = new Map<Key, number>();
  let lastId = 0;
  return {
    box,
    isLive: () => loop.running,
    point(key, x, y) {
      if (!loop.running) return;
      const id = ids.get(key) ?? ++lastId;
      ids.set(key, id);
      withSky((sky) => sky.point(id, x, y));
      if (!withSky((sky) => sky.pace())) loop.wake();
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
