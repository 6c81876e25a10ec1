// Single pictures of a scene.

import type { Sky } from "starwell";
import { OPTIONS } from "../../generated/options.js";
import { presetValues } from "../../shared/presets.js";
import { BEST_MOMENT, perform } from "./acts.js";
import { type Frame, type Scene, startTake } from "./scene.js";

/** Seconds. */
const STEP = 1 / 60;

/** Below the room that a figure may fill, as shares of the box. */
const BESIDE_FIGURE = [0.76, 0.87] as const;

/** CSS pixels: more than the diagonal of any frame. */
const WHOLE_FRAME = 2000;

/** The sky at rest, or with a well in it. */
export function still(scene: Scene, frame: Frame, hasWell: boolean): HTMLCanvasElement {
  const { sky, canvas } = startTake(scene, frame);
  try {
    if (hasWell) playToBestMoment(sky, scene, frame);
    sky.draw();
    return canvas;
  } finally {
    sky.free();
  }
}

function playToBestMoment(sky: Sky, scene: Scene, frame: Frame): void {
  if (scene.figure) showWholeFigure(sky, scene, frame);
  for (let seconds = 0; seconds < BEST_MOMENT; seconds += STEP) {
    if (!scene.figure) perform(sky, scene, frame, seconds);
    sky.tick(STEP);
  }
}

/** A well that reveals all of a secret, and takes nothing from any other figure. */
function showWholeFigure(sky: Sky, scene: Scene, { width, height }: Frame): void {
  // The `radius` would turn a default of `followers` off, and the loose meteors with it.
  sky.set("followers", followersOf(scene));
  sky.set("radius", scene.figure?.isSecret ? WHOLE_FRAME : 0);
  sky.set("strength", 1);
  sky.point(0, width * BESIDE_FIGURE[0], height * BESIDE_FIGURE[1]);
}

function followersOf({ preset, options }: Scene): number {
  const given = Object.fromEntries(options);
  const byDefault = "radius" in given ? 0 : (presetValues(preset).followers ?? OPTIONS.followers.default);
  return Number(given.followers ?? byDefault);
}
