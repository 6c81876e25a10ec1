// A pointer that the arrow keys steer.

import type { Wells } from "./wells.js";

/** No real pointer has it: browsers count up from 0, and keep -1 for clicks with no pointer. */
const ID = -2;

/** CSS pixels a second, while a key is down. */
const SPEED = 340;

/** CSS pixels. The quickest tap of a key still goes this far. */
const NUDGE = 14;

const DIRECTIONS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Keyboard {
  readonly #wells: Wells;
  readonly #keysDown = new Set<readonly [number, number]>();
  #position: readonly [number, number] | undefined;

  constructor(host: HTMLElement, signal: AbortSignal, wells: Wells) {
    this.#wells = wells;
    host.addEventListener("keydown", (event) => this.#press(event), { signal });
    host.addEventListener("keyup", (event) => this.#lift(event), { signal });
    host.addEventListener("focusout", this.#release, { signal });
    document.addEventListener("visibilitychange", this.#release, { signal });
    signal.addEventListener("abort", this.#release);
  }

  /** Moves the pointer by the keys that are down. Call it every frame. */
  steer(seconds: number): void {
    for (const direction of this.#keysDown) this.#move(direction, (SPEED * seconds) / Math.sqrt(this.#keysDown.size));
  }

  #press(event: KeyboardEvent): void {
    // Tab goes on to the pause button, which is inside the host, so it brings no focusout.
    if (event.key === "Escape" || event.key === "Tab") this.#release();
    const direction = DIRECTIONS[event.key];
    // Alt with an arrow, and the like, are the browser's shortcuts.
    if (!direction || event.altKey || event.ctrlKey || event.metaKey || !this.#wells.isLive()) return;
    event.preventDefault();
    if (!this.#keysDown.has(direction)) this.#move(direction, NUDGE);
    this.#keysDown.add(direction);
  }

  #lift({ key }: KeyboardEvent): void {
    const direction = DIRECTIONS[key];
    if (direction) this.#keysDown.delete(direction);
  }

  #move([right, down]: readonly [number, number], distance: number): void {
    const [width, height] = this.#wells.size();
    const [x, y] = this.#position ?? [width / 2, height / 2];
    const within = (value: number, limit: number): number => Math.max(0, Math.min(value, limit));
    this.#position = [within(x + right * distance, width), within(y + down * distance, height)];
    this.#wells.point(ID, ...this.#position);
  }

  #release = (): void => {
    this.#keysDown.clear();
    this.#position = undefined;
    this.#wells.release(ID);
  };
}
