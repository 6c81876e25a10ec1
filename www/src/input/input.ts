// All that steers a sky's wells: mice, pens, fingers, the arrow keys and the page's own calls.

import { showingTime } from "../../shared/secret.js";
import type { Config } from "../core/config.js";
import type { Context } from "../core/context.js";
import { followKeyboard } from "./keyboard.js";
import { followMouse } from "./mouse.js";
import type { Point } from "./point.js";
import { Pointers } from "./pointers.js";
import { followTouch } from "./touch.js";
import type { Wells } from "./wells.js";

/** Where the page has put wells of its own. */
export type Points = ReadonlyMap<string, Point>;

/** What the sky shows. */
export type FigureKind = "none" | "open" | "secret";

/** Seconds for which a tap leaves a well. */
const TAP_TIME = 1.1;

/** The sky has no room for more. */
const MOST_WELLS = 10;

export interface Input {
  /** Whether a pointer or a key came to this secret while the sky was still. */
  hadInputWhileStill(config: Config): boolean;
  update(config: Config, figure: FigureKind): void;
  /** Call it every frame. */
  steer(seconds: number): void;
}

export function createInput(context: Context, wells: Wells, points: Points): Input {
  const { shadow, hostWindow, on, update } = context;
  const pointers = new Pointers(context, wells);
  const steerByKeys = followKeyboard(context, wells);
  followTouch(context, pointers);
  followMouse(context, pointers);

  const outermost = outermostWindow(hostWindow);
  on(outermost.visualViewport, "resize", update);

  let secretWords: string | undefined;
  let wordsAtInput: string | undefined;
  // A screen reader presses the button with a click alone.
  pointers.hear("pointerdown pointermove keydown click", () => {
    if (wells.isLive() || !wells.box.isOnScreen || wordsAtInput === secretWords) return;
    wordsAtInput = secretWords;
    update();
  });

  return {
    hadInputWhileStill: ({ secret, figure }) => Boolean(secret) && figure === wordsAtInput,
    update({ backdrop, touch, preset, followers, secret, figure: words }, figure) {
      if (wells.box.isOnScreen === false || hostWindow.document.hidden) pointers.dropWhere(() => true);
      secretWords = secret ? words : undefined;

      // A visitor who has zoomed in must be able to pinch back out.
      const isDrag = touch === "drag" && wells.isLive() && !isZoomedIn(outermost);
      shadow.set("drag", isDrag);
      if (backdrop) pointers.mode = "backdrop";
      else if (isDrag) pointers.mode = "drag";
      else pointers.mode = "scroll";

      // In the classic sketch the well is the pointer.
      const isClassic = preset.includes("original") && followers === 0;
      pointers.hasSecret = figure === "secret";
      pointers.floatsAboveFingers = !isClassic && !pointers.hasSecret;
      pointers.lingeringTime = pointers.hasSecret ? showingTime(words) : TAP_TIME;
    },
    steer(seconds) {
      pointers.steer(seconds);
      steerByKeys(seconds);
      // A page may have left any number of points, so they are not copied to be cut short.
      let count = 0;
      for (const [key, at] of points) {
        wells.point(key, at);
        count++;
        if (count === MOST_WELLS) break;
      }
    },
  };
}

/** Only the top window is told of a pinch. Another site's is out of reach. */
function outermostWindow(own: Window): Window {
  try {
    return own.top?.document.defaultView ?? own;
  } catch {
    return own;
  }
}

/** By width and not by `scale`, which starts below 1 on a page with no viewport tag. */
function isZoomedIn({ visualViewport, document }: Window): boolean {
  if (!visualViewport) return false;
  return visualViewport.width < 0.99 * document.documentElement.clientWidth;
}
