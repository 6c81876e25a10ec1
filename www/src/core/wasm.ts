// The wasm instance that every sky on a page shares: loading it, and giving up on it.

import instantiate, { Sky } from "../../generated/starwell.js";
import { nextTask } from "../../shared/task.js";

/** Deflated, in base64. It stands at the end of the script: see scripts/lib/bundle.ts. */
declare function packedWasm(): string;

let loading: Promise<void> | undefined;

/** Gives what `call` returns, or undefined if there is no sky or the call has stopped it. */
export type WithSky = <Answer>(call: (sky: Sky) => Answer) => Answer | undefined;

/** Whether `init` has finished. */
export let isLoaded = false;

/** Loads the WebAssembly that `Sky` needs. It makes no request, and may be called any number of times. */
export function init(): Promise<void> {
  loading ??= load();
  return loading;
}

/** Waits for the wasm. Those who had to wait go on in a task each, so that the page does not stall for all at once. */
export async function takeTurn(): Promise<void> {
  if (isLoaded) return;
  await init();
  await nextTask();
}

async function load(): Promise<void> {
  const packed = Uint8Array.from(atob(packedWasm()), (character) => character.charCodeAt(0));
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("deflate"));
  await instantiate({ module_or_path: await new Response(stream).arrayBuffer() });
  isLoaded = true;
}

/** A sky that paints nowhere until it is attached to a canvas. */
export function createSky(): Sky {
  const sky = new Sky(new OffscreenCanvas(1, 1) as unknown as HTMLCanvasElement, 0);
  sky.detach();
  return sky;
}

/** Whether nothing goes on in a sky but its orbits and its blinking. Only then does it ask for a slower pace. */
export function isResting(sky: Sky): boolean {
  return sky.pace() !== undefined;
}

export function freeSky(sky: Sky): void {
  try {
    sky.detach();
    sky.free();
  } catch {
    // After a trap its memory cannot be had back, and the trap has been reported.
  }
}

const failure = new AbortController();

/** Aborts when wasm has failed. A trap leaves the whole instance in doubt, so every sky stops. */
export const failed: AbortSignal = failure.signal;

/** Reports what a call to a sky has thrown. Only a trap concerns the other skies. */
export function report(error: unknown): void {
  if (error instanceof WebAssembly.RuntimeError) fail(error);
  else console.error(`star-well: this sky has stopped. (${error})`);
}

/** Reports the first failure, with its cure. */
export function fail(error: unknown): void {
  if (failed.aborted) return;
  let advice = "stopped. Reload the page to start again.";
  if (!globalThis.WebAssembly) {
    advice = "is missing. Turn it on in the browser (Lockdown Mode turns it off).";
  } else if (!isLoaded) {
    advice =
      "did not load. Add 'wasm-unsafe-eval' to script-src in the Content Security Policy, or update the browser.";
  }
  console.error(`star-well: WebAssembly ${advice} (${error})`);
  failure.abort();
}
