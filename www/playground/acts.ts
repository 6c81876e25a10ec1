// The three acts, along a scripted path. The clip and the README's animation play it.

import type { Sky } from "starwell";

/** Seconds. */
export const DURATION = 8;
const ARRIVES = 0.8;
const LEAVES = 5.4;

/** Where the pointer rests on its way, as shares of the box. */
const STOPS = [
  [0.16, 0.66],
  [0.3, 0.44],
  [0.46, 0.58],
  [0.56, 0.42],
  [0.88, 0.56],
] as const;

/** Puts the pointer where it is at this time. */
export function perform(sky: Sky, seconds: number, width: number, height: number): void {
  const progress = ((STOPS.length - 1) * (seconds - ARRIVES)) / (LEAVES - ARRIVES);
  const [from, to] = [STOPS[Math.floor(progress)], STOPS[Math.floor(progress) + 1]];
  if (!from || !to) {
    sky.release(0);
    return;
  }
  const eased = (1 - Math.cos(Math.PI * (progress % 1))) / 2;
  sky.point(0, width * (from[0] + (to[0] - from[0]) * eased), height * (from[1] + (to[1] - from[1]) * eased));
}
