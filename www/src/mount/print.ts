// Printing is synchronous. A sky that has no pixels in the page, or whose figure has yet to arrive, prints a copy.

import type { Context } from "../core/context.js";

/** `makeCopy` gives nothing if the sky needs no copy, or cannot make one. */
export function showCopyInPrint(context: Context, makeCopy: () => HTMLCanvasElement | undefined): void {
  const { shadow, hostWindow, on, onEnd } = context;
  let copy: HTMLCanvasElement | undefined;
  const removeCopy = (): void => {
    if (!copy) return;
    // Browsers are slow to collect a canvas's pixels.
    copy.width = 0;
    copy.remove();
    shadow.set("printing", false);
  };
  on(hostWindow, "beforeprint", () => {
    removeCopy();
    copy = makeCopy();
    if (!copy) return;
    copy.className = "print";
    shadow.stage.append(copy);
    shadow.set("printing", true);
  });
  on(hostWindow, "afterprint", removeCopy);
  onEnd(removeCopy);
}
