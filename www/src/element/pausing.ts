// Whether the sky is paused: by its attribute, or because the visitor asks for reduced motion.

import { isOn } from "../../shared/read.js";
import type { Context } from "../core/context.js";

const REDUCED_MOTION = "(prefers-reduced-motion:reduce)";

/** Set while the visitor's choice stands. Only a library that morphs the page back into its HTML takes it off. */
export const CHOICE_MARK = "data-pressed";

export class Pausing {
  readonly #host: HTMLElement;
  #overridesReducedMotion = false;
  /** What the visitor last chose with the button, until the page chooses otherwise. */
  #choice: boolean | undefined;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  get isPaused(): boolean {
    return this.#isMarkedPaused || (this.isMotionReduced && !this.#overridesReducedMotion);
  }

  get isMotionReduced(): boolean {
    return Boolean(this.#host.ownerDocument.defaultView?.matchMedia?.(REDUCED_MOTION).matches);
  }

  get wasButtonUsed(): boolean {
    return this.#choice !== undefined;
  }

  play(): void {
    this.#overridesReducedMotion = this.isMotionReduced;
    this.#isMarkedPaused = false;
  }

  /** The visitor has pressed the button. */
  toggle(): void {
    this.#choice = !this.isPaused;
    if (this.#choice) this.#isMarkedPaused = true;
    else this.play();
  }

  /** Puts back a choice that a morph has undone, and forgets one that the page has overruled. */
  update(): void {
    const host = this.#host;
    if (this.#choice === undefined) return;
    if (!host.hasAttribute(CHOICE_MARK)) this.#isMarkedPaused = this.#choice;
    if (this.#choice !== this.#isMarkedPaused) this.#choice = undefined;
    host.toggleAttribute(CHOICE_MARK, this.wasButtonUsed);
  }

  get #isMarkedPaused(): boolean {
    return isOn(this.#host.getAttribute("paused"));
  }

  set #isMarkedPaused(isPaused: boolean) {
    if (isPaused) this.#host.setAttribute("paused", "");
    else this.#host.removeAttribute("paused");
  }

  follow({ hostWindow, on, update }: Context): void {
    // A list of its own: in Chromium, reading `matches` can swallow the event of a change.
    on(hostWindow.matchMedia(REDUCED_MOTION), "change", () => {
      this.#overridesReducedMotion = false;
      update();
    });
  }
}
