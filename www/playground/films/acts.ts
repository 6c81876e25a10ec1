// The three acts, along a scripted path.

import type { Sky } from "starwell";
import type { Frame, Scene } from "./scene.js";

/** Seconds. After the well leaves, its followers have time to go home and cool before the end dissolves. */
export const DURATION = 10;
const ARRIVES = 0.8;
const LEAVES = 5.8;

/** Where the pointer is at even intervals, as shares of the box. */
type Path = readonly (readonly [x: number, y: number])[];

const ACROSS: Path = [
  [0.16, 0.66],
  [0.3, 0.44],
  [0.44, 0.58],
  [0.54, 0.42],
  [0.78, 0.56],
  [0.8, 0.48],
];

/** It ends nearly still, since a well has to stay to reveal all of a secret. */
const TO_THE_MIDDLE: Path = [
  [0.16, 0.66],
  [0.3, 0.44],
  [0.46, 0.54],
  [0.48, 0.52],
  [0.5, 0.52],
  [0.51, 0.54],
  [0.52, 0.52],
];

/** A secret with a `radius` of its own shows no more to a well that stays, so the well crosses it. */
function pathOf({ figure, options }: Scene): Path {
  const hasOwnRadius = options.some(([name]) => name === "radius");
  return figure?.isSecret && !hasOwnRadius ? TO_THE_MIDDLE : ACROSS;
}

/** Seconds. The well is near the middle and on the move, with its followers in tow. */
export const BEST_MOMENT = 3.7;

/** Eases from 0 to 1. */
export function ease(share: number): number {
  return (1 - Math.cos(Math.PI * share)) / 2;
}

/** Puts the pointer where it is at this time. */
export function perform(sky: Sky, scene: Scene, { width, height }: Frame, seconds: number): void {
  const path = pathOf(scene);
  const progress = ((path.length - 1) * (seconds - ARRIVES)) / (LEAVES - ARRIVES);
  const from = path[Math.floor(progress)];
  const to = path[Math.floor(progress) + 1];
  if (!from || !to) {
    sky.release(0);
    return;
  }
  const eased = ease(progress % 1);
  const across = from[0] + (to[0] - from[0]) * eased;
  const down = from[1] + (to[1] - from[1]) * eased;
  sky.point(0, width * across, height * down);
}
