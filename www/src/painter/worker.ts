// A sky's twin in a worker. It is told every call, and the simulation is exact, so the two never differ.

import { init } from "../core/wasm.js";
import { type Call, createSky, perform } from "./calls.js";

/** The function that holds this whole script: see scripts/lib/bundle.ts. */
declare function starwell(): void;

const WORKER_NAME = "star-well twin";

export class Twin {
  readonly #onPainted: () => void;
  readonly #onRefused: () => void;
  #worker: Worker | undefined;
  #calls: Call[] = [];
  #canvases: OffscreenCanvas[] = [];
  /** The paint that waits for the worker to finish the last: true if it must be whole. */
  #due: boolean | undefined;
  #isBusy = false;

  constructor(onPainted: () => void, onRefused: () => void) {
    this.#onPainted = onPainted;
    this.#onRefused = onRefused;
  }

  get hasWorker(): boolean {
    return Boolean(this.#worker);
  }

  /** The call is sent with the next paint. */
  tell(call: Call): void {
    this.#calls.push(call);
  }

  attach(canvas: HTMLCanvasElement | undefined, isOpaque: boolean): void {
    try {
      const offscreen = canvas?.transferControlToOffscreen();
      if (offscreen) {
        this.#canvases.push(offscreen);
        this.#worker ??= this.#start();
      }
      this.tell(["attach", offscreen, isOpaque]);
    } catch {
      queueMicrotask(this.#onRefused);
    }
  }

  /** A worker that falls behind skips paints, and never a step. */
  paint(isWhole: boolean): void {
    this.#due ||= isWhole;
    if (this.#isBusy || !this.#worker) return;
    this.tell(["refresh", this.#due]);
    this.#worker.postMessage(this.#calls.splice(0), this.#canvases.splice(0));
    this.#due = undefined;
    this.#isBusy = true;
  }

  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #start(): Worker {
    const address = URL.createObjectURL(new Blob([`(${starwell})()`], { type: "text/javascript" }));
    const worker = new Worker(address, { name: WORKER_NAME });
    const hear = (isPainted: boolean): void => {
      if (!this.#worker) return;
      URL.revokeObjectURL(address);
      this.#isBusy = false;
      const isOfOldCanvas = this.#canvases.length > 0;
      if (isPainted && this.#due !== undefined) this.paint(false);
      if (!isPainted) this.#onRefused();
      else if (!isOfOldCanvas) this.#onPainted();
    };
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      hear(false);
    };
    return worker;
  }
}

/** In a twin's worker, answers each batch of calls with whether it could be done. */
export function serveTwin(): void {
  if (globalThis.document || Reflect.get(globalThis, "name") !== WORKER_NAME) return;
  const loading = init().then(createSky);
  self.onmessage = async ({ data }: MessageEvent<Call[]>) => {
    try {
      const sky = await loading;
      for (const call of data) {
        if (call[0] === "attach") call[1]?.addEventListener("contextlost", () => postMessage(false));
        perform(sky, call);
      }
      postMessage(true);
    } catch {
      postMessage(false);
    }
  };
}
