// The worker's side: it paints the frames that the page sends.

import type { Sky } from "../../generated/starwell.js";
import { createSky, freeSky, init } from "../core/wasm.js";
import { type Request, WORKER_NAME } from "./protocol.js";

/** One for each canvas. They only paint, and are never ticked. */
const skies = new Map<number, Sky>();

export function isOwnWorker(): boolean {
  return !globalThis.document && Reflect.get(globalThis, "name") === WORKER_NAME;
}

/** An error that is reported here reaches the page, which then paints for itself. */
export function serve(): void {
  self.onmessage = ({ data }) =>
    init()
      .then(() => answer(data))
      .catch(reportError);
}

function answer(request: Request): void {
  const { id } = request;
  const sky = skies.get(id) ?? createSky();
  if (request.type === "open") {
    // The wasm takes either kind of canvas.
    const canvas = request.canvas as unknown as HTMLCanvasElement;
    canvas.addEventListener("contextlost", () => reportError(new Error("star-well: the canvas was lost")));
    sky.attach(canvas, request.isOpaque);
    skies.set(id, sky);
  } else if (request.type === "paint") {
    sky.show(request.frame);
    postMessage(id);
  } else {
    freeSky(sky);
    skies.delete(id);
  }
}
