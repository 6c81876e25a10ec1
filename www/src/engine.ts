// The wasm instance that every sky on a page shares: loading it, and giving up on it.

import { imports, packedWasm, Sky as RustSky, start } from "../generated/bindings.js";

export { moveSky } from "../generated/bindings.js";

let loading: Promise<void> | undefined;
let isLoaded = false;

/** Loads the WebAssembly that `Sky` needs. It makes no request, and may be called any number of times. */
export function init(): Promise<void> {
  loading ??= load();
  return loading;
}

async function load(): Promise<void> {
  const packed = Uint8Array.from(atob(packedWasm), (character) => character.charCodeAt(0));
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("deflate"));
  const { instance } = await WebAssembly.instantiate(await new Response(stream).arrayBuffer(), imports);
  start(instance.exports);
  isLoaded = true;
}

/** A sky on a 2D canvas. Call `tick` and `draw` once a frame, and `free` when it is done with. */
export class Sky extends RustSky {
  /** A sky of the canvas's size. With no seed it is a random one. */
  constructor(canvas: HTMLCanvasElement, seed?: number) {
    if (!isLoaded) throw new Error("Sky needs `await init()` first");
    super(canvas, seed);
  }
}

const failure = new AbortController();

/** Aborts when wasm has failed. A trap leaves the whole instance in doubt, so every sky stops. */
export const failed: AbortSignal = failure.signal;

/** Reports the first failure, with its cure. */
export function fail(error: unknown): void {
  if (failed.aborted) return;
  let advice = "WebAssembly stopped. Reload the page to start again.";
  if (!globalThis.WebAssembly) {
    advice = "WebAssembly is missing. Turn it on in the browser (Lockdown Mode turns it off).";
  } else if (!isLoaded) {
    advice =
      "WebAssembly did not load. Add 'wasm-unsafe-eval' to script-src in the Content Security Policy, or update the browser.";
  }
  console.error(`star-well: ${advice} (${error})`);
  failure.abort();
}

/** Runs a call into wasm, so that nothing is thrown into the host page. */
export function guard<Result>(call: () => Result): Result | undefined {
  try {
    return call();
  } catch (error) {
    fail(error);
    return undefined;
  }
}
