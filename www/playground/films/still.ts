// Single pictures of a scene.

import { BEST_MOMENT, perform } from "./acts.js";
import { type Frame, type Scene, startTake } from "./scene.js";

/** Seconds. */
const STEP = 1 / 60;

/** The sky at rest, or in the second act. */
export function still(scene: Scene, frame: Frame, hasVisitor: boolean): HTMLCanvasElement {
  const { sky, canvas } = startTake(scene, frame);
  try {
    for (let seconds = 0; hasVisitor && seconds < BEST_MOMENT; seconds += STEP) {
      perform(sky, seconds, frame);
      sky.tick(STEP);
    }
    sky.draw();
    return canvas;
  } finally {
    sky.free();
  }
}
