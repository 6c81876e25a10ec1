// A pointer that the arrow keys steer.

import { clamp } from "../../shared/clamp.js";
import type { Context } from "../core/context.js";
import type { Point } from "./point.js";
import { type Area, followVisibleArea } from "./visible.js";
import type { Wells } from "./wells.js";

const KEY = "keyboard";

/** CSS pixels a second, while a key is down. */
const SPEED = 340;

/** CSS pixels. The quickest tap of a key still goes this far. */
const NUDGE = 14;

const DIRECTIONS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Returns the function that moves the pointer by the keys that are down. Call it every frame. */
export function followKeyboard(context: Context, wells: Wells): (seconds: number) => void {
  const { host, hostWindow, on } = context;
  /** The directions of the keys that are down. */
  const directions = new Set<Point>();
  let position: Point | undefined;
  let visibleArea: () => Area;
  /** A click also gives focus, but whoever clicked still expects the arrows to scroll. */
  let wasClicked = false;

  const move = (direction: Point, distance: number): void => {
    // Measured afresh for each visit, since the page may have scrolled.
    if (!position) visibleArea = followVisibleArea(context, wells.box);
    const from = position ?? { x: wells.box.width / 2, y: wells.box.height / 2 };
    const { left, top, width, height } = visibleArea();
    position = {
      x: clamp(from.x + direction.x * distance, left, left + width),
      y: clamp(from.y + direction.y * distance, top, top + height),
    };
    wells.point(KEY, position);
  };
  const release = (): void => {
    directions.clear();
    position = undefined;
    wells.release(KEY);
  };

  on(host, "keydown", (event: KeyboardEvent) => {
    // Tab goes on to the pause button, which is inside the host, so it brings no focusout.
    if (event.key === "Escape" || event.key === "Tab") release();
    if (event.key === "Tab") wasClicked = false;
    const direction = DIRECTIONS[event.key];
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (!direction || isShortcut || wasClicked || !wells.isLive()) return;
    // It must neither scroll nor turn a slide.
    event.preventDefault();
    event.stopPropagation();
    if (!directions.has(direction)) move(direction, NUDGE);
    directions.add(direction);
  });
  on(host, "keyup", ({ key }: KeyboardEvent) => directions.delete(DIRECTIONS[key] as Point));
  on(host, "mousedown", () => {
    wasClicked = true;
  });
  on(host, "focusout", () => {
    // While its window is in the background the sky keeps its focus, and how it came by it.
    if (hostWindow.document.hasFocus()) wasClicked = false;
    release();
  });
  on(hostWindow, "pointermove pointerdown", release, { capture: true });
  on(hostWindow.document, "visibilitychange", release);
  return (seconds) => {
    for (const direction of directions) move(direction, (SPEED * seconds) / Math.sqrt(directions.size));
  };
}
