// All that steers a sky's wells: mice, pens, fingers, the arrow keys and the page's own calls.

import type { Config } from "../core/config.js";
import type { Context } from "../core/context.js";
import { followKeyboard } from "./keyboard.js";
import { followMouse } from "./mouse.js";
import { Pointers } from "./pointers.js";
import { followTouch } from "./touch.js";
import type { Wells } from "./wells.js";

/** Where the page has put wells of its own. */
export type Points = ReadonlyMap<string, readonly [number, number]>;

/** The sky has no room for more. */
const MOST_WELLS = 10;

/** Seconds that a tap keeps its well. A secret takes 2 to form, and must then be read. */
const [TAP_TIME, SECRET_TAP_TIME] = [1.1, 5];

export interface Input {
  /** Whether a pointer or a key has come since the sky last moved. */
  wasTriedWhileStill: boolean;
  update(config: Config): void;
  /** Call it every frame. */
  steer(seconds: number): void;
}

export function createInput(context: Context, wells: Wells, points: Points): Input {
  const { shadow, view, on, update } = context;
  const pointers = new Pointers(context, wells);
  const steerByKeys = followKeyboard(context, wells);
  followTouch(context, pointers);
  followMouse(context, pointers);
  on(view.visualViewport, "resize", update);
  pointers.hear("pointerdown pointermove keydown", () => {
    if (wells.isLive() || input.wasTriedWhileStill || !wells.box.isOnScreen) return;
    input.wasTriedWhileStill = true;
    update();
  });

  const input: Input = {
    wasTriedWhileStill: false,
    update({ backdrop, touch, followers, secret }) {
      if (wells.box.isOnScreen === false || view.document.hidden) pointers.drop(() => true);
      input.wasTriedWhileStill &&= !wells.isLive();
      // A visitor who has zoomed in must be able to pinch back out.
      const isDrag = touch === "drag" && wells.isLive() && (view.visualViewport?.scale ?? 1) < 1.01;
      shadow.set("drag", isDrag);
      pointers.mode = backdrop ? "backdrop" : isDrag ? "drag" : "scroll";
      pointers.floatsAboveFingers = followers > 0 && !shadow.hasFigure;
      pointers.tapTime = secret && shadow.hasFigure ? SECRET_TAP_TIME : TAP_TIME;
    },
    steer(seconds) {
      pointers.steer(seconds);
      steerByKeys(seconds);
      let count = 0;
      for (const [key, at] of points) {
        if (++count > MOST_WELLS) break;
        wells.point(key, ...at);
      }
    },
  };
  return input;
}
