// The worker's side: it paints the frames that the page sends.

import { FrameCanvas } from "../../generated/starwell.js";
import { init } from "../core/wasm.js";
import { type Request, WORKER_NAME } from "./protocol.js";

const canvases = new Map<number, FrameCanvas>();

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
  if (request.type === "open") {
    // The wasm takes either kind of canvas.
    const canvas = request.canvas as unknown as HTMLCanvasElement;
    canvas.addEventListener("contextlost", () => reportError(new Error("star-well: the canvas was lost")));
    canvases.set(id, new FrameCanvas(canvas, request.isOpaque));
  } else if (request.type === "paint") {
    canvases.get(id)?.paint(request.frame);
    postMessage(id);
  } else {
    canvases.get(id)?.close();
    canvases.delete(id);
  }
}
