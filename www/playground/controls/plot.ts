// The spring's two plots. Lengths are the units of their viewBox.

import { Sky } from "starwell";
import { SPRING } from "../../shared/choices.js";
import { find, write } from "../dom.js";
import type { Tuning } from "../tuning/tuning.js";
import { follow, jump, type Point, STEPS_PER_SECOND } from "./response.js";

/** The pointer runs right for 14 steps, turns down for 6, and stops. */
const TURN = Array.from({ length: 6 * STEPS_PER_SECOND }, (_, step): Point => {
  const stepsRight = Math.min(step, 14);
  const stepsDown = Math.min(step - stepsRight, 6);
  return [12 + 7.5 * stepsRight, 22 + 7.5 * stepsDown];
});

/** One unit across for each step, with room above for the widest overshoot. */
const jumpPoint = (share: number, step: number): Point => [step, 102 - 52 * share];

function trace(selector: string, points: readonly Point[]): void {
  find(selector).setAttribute("points", points.join(" "));
}

export function plotSpring(tuning: Tuning): void {
  const sky = new Sky(document.createElement("canvas"));
  sky.set("meteors", 0);
  trace("#jump-pointer", [jumpPoint(1, 0), jumpPoint(1, 3 * STEPS_PER_SECOND)]);
  trace("#turn-pointer", TURN.slice(0, 21));

  tuning.watch(() => {
    for (const name of SPRING) sky.set(name, Number(tuning.get(name)));
    const { shares, overshoot, settling } = jump(sky);
    trace("#jump-well", shares.slice(0, 3 * STEPS_PER_SECOND + 1).map(jumpPoint));
    trace("#turn-well", follow(sky, TURN));
    write(find("#overshoot"), `${Math.round(100 * overshoot)}%`);
    write(find("#settling"), `${settling.toFixed(2)} s`);

    const asked = Number(tuning.get("predict"));
    const inForce = sky.set("predict", asked);
    write(find("#predict-state"), inForce < asked ? `stable only up to ${Number(inForce.toFixed(2))}` : "");
  });
}
