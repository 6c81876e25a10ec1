// How the real spring answers a pointer.

import type { Sky } from "starwell";

export type Point = readonly [x: number, y: number];

export const STEPS_PER_SECOND = 60;

/** CSS pixels: so far that the spring's snap to rest plays no part. */
const JUMP = 1000;

/** The slowest spring has settled long before this. */
const JUMP_STEPS = 20 * STEPS_PER_SECOND;

/** A well has settled once it stays within this share of the jump. */
const SETTLED = 0.02;

/** Where the well is after each step, for a pointer that visits these points, one a step. */
export function follow(sky: Sky, pointer: readonly Point[]): Point[] {
  const path = pointer.map(([pointerX, pointerY]): Point => {
    sky.point(0, pointerX, pointerY);
    sky.tick(1 / STEPS_PER_SECOND);
    const [x = 0, y = 0] = sky.wells();
    return [x, y];
  });
  sky.release(0);
  return path;
}

export interface Jump {
  /** The share of the jump that is covered after each step. */
  shares: number[];
  /** As a share of the jump. */
  overshoot: number;
  /** Seconds. */
  settling: number;
}

export function jump(sky: Sky): Jump {
  const pointer = Array.from({ length: JUMP_STEPS }, (_, step): Point => [step ? JUMP : 0, 0]);
  const shares = follow(sky, pointer).map(([x]) => x / JUMP);
  const lastUnsettled = shares.findLastIndex((share) => Math.abs(share - 1) > SETTLED);
  return {
    shares,
    overshoot: Math.max(1, ...shares) - 1,
    settling: (lastUnsettled + 1) / STEPS_PER_SECOND,
  };
}
