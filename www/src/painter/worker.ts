// The page's side of the one worker that paints for every sky that has `worker`. It runs no simulation.

import type { WithSky } from "../core/wasm.js";
import { type Request, WORKER_NAME } from "./protocol.js";

/** The function that holds this whole script: see scripts/lib/bundle.ts. */
declare function starwell(): void;

const refusal = new AbortController();

/** Aborts when the worker is refused or fails. From then on every sky is painted in the page. */
export const refused: AbortSignal = refusal.signal;

/** It ends with its last canvas, since only that gives its memory back. */
let worker: Worker | undefined;
let scriptAddress = "";

/** For each canvas that the worker has, what to do when it has painted a frame. */
const listeners = new Map<number, () => void>();
let lastId = 0;

function startWorker(): void {
  scriptAddress = URL.createObjectURL(new Blob([`(${starwell})()`], { type: "text/javascript" }));
  try {
    worker = new Worker(scriptAddress, { name: WORKER_NAME });
  } catch {
    queueMicrotask(() => refusal.abort());
    return;
  }
  worker.onmessage = ({ data: id }) => listeners.get(id)?.();
  worker.onerror = (event) => {
    event.preventDefault();
    refusal.abort();
  };
}

function stopWorker(): void {
  worker?.terminate();
  worker = undefined;
  URL.revokeObjectURL(scriptAddress);
}

function send(request: Request, ...transferred: Transferable[]): void {
  worker?.postMessage(request, transferred);
}

export interface WorkerCanvas {
  /** A worker that falls behind gets the newest frame when it is free. */
  draw(): void;
  close(): void;
}

export function handToWorker(
  element: HTMLCanvasElement,
  isOpaque: boolean,
  withSky: WithSky,
  onPainted: () => void,
): WorkerCanvas {
  lastId++;
  const id = lastId;
  const canvas = element.transferControlToOffscreen();
  if (listeners.size === 0) startWorker();
  send({ id, type: "open", canvas, isOpaque }, canvas);

  let isBusy = false;
  let isFrameWaiting = false;
  const draw = (): void => {
    if (isBusy) {
      isFrameWaiting = true;
      return;
    }
    isFrameWaiting = false;
    isBusy = true;
    const frame = withSky((sky) => sky.frame());
    if (frame) send({ id, type: "paint", frame }, frame.buffer);
  };
  const hearPainted = (): void => {
    // The first picture reaches the page after the answer does. No event tells of it, but it gives the canvas a width.
    if (element.width === 0) {
      setTimeout(() => listeners.get(id)?.());
      return;
    }
    isBusy = false;
    if (isFrameWaiting) draw();
    onPainted();
  };
  listeners.set(id, hearPainted);

  const close = (): void => {
    send({ id, type: "close" });
    listeners.delete(id);
    if (listeners.size === 0) stopWorker();
  };
  return { draw, close };
}
