// The one worker that paints for every sky that has `worker`. It gets frames, and runs no simulation.

import { Painter } from "../../generated/starwell.js";
import { init, type WithSky } from "../core/wasm.js";
import { contextOf } from "./context.js";

/** The function that holds this whole script: see scripts/lib/bundle.ts. */
declare function starwell(): void;

const WORKER_NAME = "star-well painter";

const refusal = new AbortController();

/** Aborts when the worker is refused or fails. From then on every sky is painted in the page. */
export const refused: AbortSignal = refusal.signal;

/** It ends with its last canvas, since only that gives its memory back. */
let shared: { worker: Worker; address: string } | undefined;
let canvases = 0;

function startWorker(): typeof shared {
  const address = URL.createObjectURL(new Blob([`(${starwell})()`], { type: "text/javascript" }));
  try {
    const worker = new Worker(address, { name: WORKER_NAME });
    worker.onerror = (event) => {
      event.preventDefault();
      refusal.abort();
    };
    return { worker, address };
  } catch {
    URL.revokeObjectURL(address);
    queueMicrotask(() => refusal.abort());
    return undefined;
  }
}

export interface WorkerCanvas {
  /** A worker that falls behind gets the newest frame when it is free. */
  draw(): void;
  close(): void;
}

export function handToWorker(canvas: HTMLCanvasElement, isOpaque: boolean, withSky: WithSky, onPainted: () => void) {
  const [{ port1: port, port2 }, offscreen] = [new MessageChannel(), canvas.transferControlToOffscreen()];
  if (!canvases++) shared = startWorker();
  shared?.worker.postMessage([offscreen, isOpaque], [offscreen, port2]);

  let [isBusy, isDue] = [false, false];
  const draw = (): void => {
    isDue = isBusy;
    const frame = !isBusy && withSky((sky) => sky.frame());
    if (frame) port.postMessage(frame, [frame.buffer]);
    isBusy = true;
  };
  port.onmessage = () => {
    isBusy = false;
    if (isDue) draw();
    onPainted();
  };
  const close = (): void => {
    port.onmessage = null;
    port.postMessage(null);
    if (--canvases || !shared) return;
    shared.worker.terminate();
    URL.revokeObjectURL(shared.address);
  };
  return { draw, close } satisfies WorkerCanvas;
}

/** The worker's side. Each canvas comes with a port, which brings its frames and then `null`. */
export function servePainter(): void {
  if (globalThis.document || Reflect.get(globalThis, "name") !== WORKER_NAME) return;
  const serve = (canvas: HTMLCanvasElement, isOpaque: boolean, port: MessagePort): void => {
    const painter = new Painter(canvas, contextOf(canvas, isOpaque));
    canvas.addEventListener("contextlost", () => reportError(new Error("star-well: the canvas was lost")));
    port.onmessage = ({ data: frame }) => {
      if (frame) return port.postMessage(painter.paint(frame));
      painter.free();
      canvas.width = 0;
      port.close();
    };
  };
  self.onmessage = ({ data: [canvas, isOpaque], ports: [port] }) =>
    init()
      .then(() => serve(canvas, isOpaque, port as MessagePort))
      .catch(reportError);
}
