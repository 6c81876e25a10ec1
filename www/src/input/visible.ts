// The part of a sky that is in view. The rest is scrolled away, or clipped by an ancestor.

import type { Context } from "../core/context.js";
import type { Box } from "./wells.js";

/** In the sky's CSS pixels, from its top left corner. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Returns a function that gives the part as last measured, at first the whole sky, and has it measured again. */
export function followVisibleArea({ hostWindow, shadow }: Context, box: Box): () => Area {
  let area: Area = { left: 0, top: 0, width: box.width, height: box.height };
  const observer = new hostWindow.IntersectionObserver(([entry]) => {
    // An observer reports once when it starts, and not for each later change.
    observer.disconnect();
    if (!entry?.isIntersecting) return;
    const { boundingClientRect: whole, intersectionRect: part } = entry;
    // These undo a CSS scale.
    const across = box.width / whole.width;
    const down = box.height / whole.height;
    area = {
      left: (part.left - whole.left) * across,
      top: (part.top - whole.top) * down,
      width: part.width * across,
      height: part.height * down,
    };
  });
  return () => {
    observer.observe(shadow.stage);
    return area;
  };
}
