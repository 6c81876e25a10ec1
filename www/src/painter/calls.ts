// The calls that change a sky, as data that can also be posted to a worker.

import { Sky } from "../../generated/starwell.js";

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
  if (call[0] !== "attach") return Reflect.apply(sky[call[0]], sky, call.slice(1));
  // An opaque canvas saves the browser about a tenth of each frame, but stays opaque for life.
  const canvas = call[1] as HTMLCanvasElement | undefined;
  return sky.attach(canvas, canvas?.getContext("2d", { alpha: !call[2], willReadFrequently: needsSoftware() }));
}

/** WebKitGTK now and then crashes a page that shows a canvas painted through the GPU: webkit.org/b/304134. */
function needsSoftware(): boolean | undefined {
  return /Linux.*WebKit\/6/.test(navigator.userAgent) || undefined;
}
