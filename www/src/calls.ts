// The calls that change a sky, as data that can also be posted to a worker.

import { Sky } from "../generated/starwell.js";

export type { Sky };

type Method = "update" | "resize" | "stretch" | "figure" | "point" | "release" | "tick" | "settle" | "refresh";

export type Call =
  | { [Name in Method]: [Name, ...Parameters<Sky[Name]>] }[Method]
  | [name: "attach", canvas?: HTMLCanvasElement | OffscreenCanvas, isOpaque?: boolean];

/** A sky that paints nowhere until it is attached. */
export function createSky(): Sky {
  const sky = new Sky(new OffscreenCanvas(1, 1) as unknown as HTMLCanvasElement, 0);
  sky.attach();
  return sky;
}

export function perform(sky: Sky, call: Call): unknown {
  // An opaque canvas saves the browser about a tenth of each frame, but stays opaque for life.
  if (call[0] === "attach") call[1]?.getContext("2d", { alpha: !call[2] });
  return Reflect.apply(sky[call[0]], sky, call.slice(1));
}
