// Whether the sky is paused: by its attribute, or because the visitor asks for reduced motion.

import type { Context } from "../core/context.js";

const REDUCED_MOTION = "(prefers-reduced-motion:reduce)";

export class Pausing {
  readonly #host: HTMLElement;
  #overridesReducedMotion = false;
  /** What the visitor last chose with the button, until the page chooses otherwise. */
  choice: boolean | undefined;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  get isPaused(): boolean {
    return this.#host.hasAttribute("paused") || (this.#isMotionReduced && !this.#overridesReducedMotion);
  }

  play(): void {
    this.#overridesReducedMotion = this.#isMotionReduced;
    this.#host.removeAttribute("paused");
  }

  toggle(): void {
    this.choice = !this.isPaused;
    if (this.choice) this.#host.setAttribute("paused", "");
    else this.play();
  }

  /** A morph resets the attribute along with all the rest, and that is no choice of the page's. */
  reconcile(wasMorphed: boolean): void {
    if (this.choice === undefined) return;
    if (wasMorphed) this.#host.toggleAttribute("paused", this.choice);
    else if (this.choice !== this.#host.hasAttribute("paused")) this.choice = undefined;
  }

  follow({ view, on }: Context, onChange: () => void): void {
    // A list of its own: in Chromium, reading `matches` can swallow the event of a change.
    on(view.matchMedia(REDUCED_MOTION), "change", () => {
      this.#overridesReducedMotion = false;
      onChange();
    });
  }

  get #isMotionReduced(): boolean {
    return Boolean(this.#host.ownerDocument.defaultView?.matchMedia?.(REDUCED_MOTION).matches);
  }
}
