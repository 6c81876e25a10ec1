// What the page and the worker say to each other. They use the worker's own `postMessage`, since WebKit can close
// a `MessagePort` in silence.

/** By this the script knows that it is running in the worker. */
export const WORKER_NAME = "star-well painter";

/** `id` names a canvas. The worker answers each frame with that id, once it has painted it. */
export type Request = { id: number } & (
  | { type: "open"; canvas: OffscreenCanvas; isOpaque: boolean }
  | { type: "paint"; frame: Float64Array }
  | { type: "close" }
);
