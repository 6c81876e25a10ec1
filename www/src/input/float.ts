// Where a finger's well goes, so that the finger does not hide it.

import { clamp } from "../../shared/clamp.js";
import type { Point } from "./point.js";
import type { Area } from "./visible.js";

/** CSS pixels from a finger to its well, which clears a thumb. */
const DISTANCE = 64;

/** CSS pixels that a well keeps from the edge that it floats towards. */
const MARGIN = 24;

/** Seconds. A well starts at the touch, and a quick tap is over before it rises. */
const DELAY = 0.1;

export class Float {
  /** Seconds since the finger got its well. */
  #age = 0;
  /** Which way the well goes when there is no room above: 1 for right, -1 for left, or 0 at first. */
  #side = 0;

  /** Above the finger, and inside the area. Near the top edge it swings out to the side, towards the middle. */
  place(finger: Point, { left, top, width, height }: Area, seconds: number): Point {
    this.#age += seconds;
    if (this.#age < DELAY) return finger;

    const x = clamp(finger.x - left, 0, width);
    const y = clamp(finger.y - top, 0, height);
    const topMargin = Math.min(MARGIN, height / 2);
    const up = Math.min(DISTANCE, y - topMargin);
    const isNearASide = Math.min(x, width - x) < DISTANCE + MARGIN;
    const hasRoomAbove = up === DISTANCE;
    // Along the top edge it keeps its side, or it would jump across the finger in the middle of the sky.
    const maySwitchSide = hasRoomAbove || isNearASide || this.#side === 0;
    if (maySwitchSide) this.#side = x < width / 2 ? 1 : -1;

    const roomAside = this.#side > 0 ? width - x : x;
    const aside = clamp(Math.sqrt(DISTANCE ** 2 - up ** 2), 0, roomAside - MARGIN);
    return { x: left + x + this.#side * aside, y: top + y - up };
  }
}
