// The seam between the element and its sky. The simulation always runs here, so the page gets its answers
// at once. The painting is done here too, or by a twin in a worker.

import type { OptionName } from "../../generated/options.js";
import { OPTION_NAMES } from "../../shared/read.js";
import { fail } from "../core/wasm.js";
import { type Call, createSky, perform, type Sky } from "./calls.js";
import { Twin } from "./worker.js";

interface Audience {
  /** Puts a new canvas in place of the old. */
  newCanvas(): HTMLCanvasElement;
  onPainted(): void;
  /** This sky cannot go on. Others can. */
  onFault(): void;
}

/** The kind of canvas that a sky needs. */
export type Pixels = "none" | "opaque" | "translucent";

export class Runner {
  readonly #audience: Audience;
  #sky: Sky | undefined;
  #twin: Twin | undefined;
  #pixels: Pixels = "none";
  /** Whether more has changed since the last paint than what moves by itself. */
  #isStale = false;

  constructor(audience: Audience, inWorker: boolean) {
    this.#audience = audience;
    if (inWorker)
      this.#twin = new Twin(
        () => this.#painted(),
        () => this.#paintHere(),
      );
  }

  start(): void {
    this.#sky = this.#guard(createSky);
  }

  get isStarted(): boolean {
    return Boolean(this.#sky);
  }

  /** Whether the page has pixels of its own that show the sky. */
  get isPaintedHere(): boolean {
    return !this.#twin && this.#pixels !== "none";
  }

  /** Whether a worker has nothing left to paint. Its memory never shrinks, so only its end gives that back. */
  get hasIdleWorker(): boolean {
    return Boolean(this.#twin?.hasWorker) && this.#pixels === "none";
  }

  /** Reads from the sky. */
  ask<Answer>(question: (sky: Sky) => Answer): Answer | undefined {
    const sky = this.#sky;
    return sky && this.#guard(() => question(sky));
  }

  /** The value in force of an option. */
  value(name: OptionName): number | undefined {
    return this.ask((sky) => sky.value(OPTION_NAMES.indexOf(name)));
  }

  /** Moves the sky on. */
  move(...call: Call): unknown {
    this.#twin?.tell(call);
    return this.ask((sky) => perform(sky, call));
  }

  /** Changes the sky in a way that needs it all painted again. */
  change(...call: Call): unknown {
    this.#isStale = true;
    return this.move(...call);
  }

  /** Paints what has changed, on a canvas of this kind. */
  show(pixels: Pixels): void {
    if (pixels !== this.#pixels) {
      this.#pixels = pixels;
      this.renewCanvas();
    } else if (this.#isStale) {
      this.paint();
    }
  }

  renewCanvas(): void {
    const canvas = this.#audience.newCanvas();
    const [kept, isOpaque] = [this.#pixels === "none" ? undefined : canvas, this.#pixels === "opaque"];
    if (this.#twin) this.#twin.attach(kept, isOpaque);
    else this.move("attach", kept, isOpaque);
    this.#isStale = true;
    this.paint();
  }

  paint(): void {
    const isWhole = this.#isStale;
    this.#isStale = false;
    this.#twin?.paint(isWhole);
    if (!this.isPaintedHere) return;
    this.move("refresh", isWhole);
    this.#painted();
  }

  close(): void {
    const sky = this.#sky;
    this.#sky = undefined;
    this.#twin?.close();
    this.#twin = undefined;
    try {
      sky?.attach();
      sky?.free();
    } catch {
      // After a trap its memory cannot be had back, and the trap has been reported.
    }
  }

  #painted(): void {
    if (this.#sky && this.#pixels !== "none") this.#audience.onPainted();
  }

  #paintHere(): void {
    if (!this.#twin) return;
    this.#twin.close();
    this.#twin = undefined;
    this.renewCanvas();
  }

  /** Nothing is thrown into the host page. Only a trap is every sky's concern. */
  #guard<Answer>(call: () => Answer): Answer | undefined {
    try {
      return call();
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) fail(error);
      else console.error(`star-well: this sky has stopped. (${error})`);
      this.#audience.onFault();
      return undefined;
    }
  }
}
