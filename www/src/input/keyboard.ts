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

/** Returns the function that moves the pointer by the keys that are down. Call it every frame. */
export function followKeyboard({ host, view, on }: Context, wells: Wells): (seconds: number) => void {
  const keysDown = new Set<Direction>();
  let position: readonly [number, number] | undefined;
  /** A click also gives focus, but whoever clicked still expects the arrows to scroll. */
  let wasClicked = false;

  const move = ([right, down]: Direction, distance: number): void => {
    const { width, height } = wells.box;
    const [x, y] = position ?? [width / 2, height / 2];
    const within = (value: number, limit: number): number => Math.max(0, Math.min(value, limit));
    position = [within(x + right * distance, width), within(y + down * distance, height)];
    wells.point(KEY, ...position);
  };
  const release = (): void => {
    keysDown.clear();
    position = undefined;
    wells.release(KEY);
  };

  on(host, "keydown", (event: KeyboardEvent) => {
    // Tab goes on to the pause button, which is inside the host, so it brings no focusout.
    if (event.key === "Escape" || event.key === "Tab") release();
    if (event.key === "Tab") wasClicked = false;
    const direction = DIRECTIONS[event.key];
    // Alt with an arrow, and the like, are the browser's shortcuts.
    if (!direction || event.altKey || event.ctrlKey || event.metaKey || wasClicked || !wells.isLive()) return;
    // It must neither scroll nor turn a slide.
    event.preventDefault();
    event.stopPropagation();
    if (!keysDown.has(direction)) move(direction, NUDGE);
    keysDown.add(direction);
  });
  on(host, "keyup", ({ key }: KeyboardEvent) => keysDown.delete(DIRECTIONS[key] as Direction));
  // While its window is in the background the sky keeps its focus, and how it came by it.
  on(host, "mousedown focusout", ({ type }) => {
    if (type === "mousedown" || view.document.hasFocus()) wasClicked = type === "mousedown";
  });
  on(host, "focusout", release);
  on(view, "pointermove pointerdown", release, { capture: true });
  on(view.document, "visibilitychange", release);
  return (seconds) => {
    for (const direction of keysDown) move(direction, (SPEED * seconds) / Math.sqrt(keysDown.size));
  };
}
