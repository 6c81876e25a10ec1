// A pointer that the arrow keys steer.

import type { Context } from "../core/context.js";
import type { Wells } from "./wells.js";

const KEY = "keyboard";

/** CSS pixels a second, while a key is down. */
const SPEED = 340;

/** CSS pixels. The quickest tap of a key still goes this far. */
const NUDGE = 14;

type Direction = readonly [right: number, down: number];

const DIRECTIONS: Readonly<Record<string, Direction>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Keyboard {
  readonly #wells: Wells;
  readonly #keysDown = new Set<Direction>();
  #position: readonly [number, number] | undefined;
  /** A click also gives focus, but whoever clicked still expects the arrows to scroll. */
  #wasClicked = false;

  constructor({ host, view, on }: Context, wells: Wells) {
    this.#wells = wells;
    on(host, "keydown", (event: KeyboardEvent) => this.#press(event));
    on(host, "keyup", ({ key }: KeyboardEvent) => this.#keysDown.delete(DIRECTIONS[key] as Direction));
    // While its window is in the background the sky keeps its focus, and how it came by it.
    on(host, "mousedown focusout", ({ type }) => {
      if (type === "mousedown" || view.document.hasFocus()) this.#wasClicked = type === "mousedown";
    });
    on(host, "focusout", this.#release);
    on(view, "pointermove pointerdown", this.#release, { capture: true });
    on(view.document, "visibilitychange", this.#release);
  }

  /** Moves the pointer by the keys that are down. Call it every frame. */
  steer(seconds: number): void {
    for (const direction of this.#keysDown) this.#move(direction, (SPEED * seconds) / Math.sqrt(this.#keysDown.size));
  }

  #press(event: KeyboardEvent): void {
    // Tab goes on to the pause button, which is inside the host, so it brings no focusout.
    if (event.key === "Escape" || event.key === "Tab") this.#release();
    if (event.key === "Tab") this.#wasClicked = false;
    const direction = DIRECTIONS[event.key];
    // Alt with an arrow, and the like, are the browser's shortcuts.
    if (!direction || event.altKey || event.ctrlKey || event.metaKey || this.#wasClicked || !this.#wells.isLive())
      return;
    // It must neither scroll nor turn a slide.
    event.preventDefault();
    event.stopPropagation();
    if (!this.#keysDown.has(direction)) this.#move(direction, NUDGE);
    this.#keysDown.add(direction);
  }

  #move([right, down]: Direction, distance: number): void {
    const [width, height] = this.#wells.size();
    const [x, y] = this.#position ?? [width / 2, height / 2];
    const within = (value: number, limit: number): number => Math.max(0, Math.min(value, limit));
    this.#position = [within(x + right * distance, width), within(y + down * distance, height)];
    this.#wells.point(KEY, ...this.#position);
  }

  #release = (): void => {
    this.#keysDown.clear();
    this.#position = undefined;
    this.#wells.release(KEY);
  };
}
