// Where each mouse, pen and finger is, and so where its well should be.

import type { Context } from "../core/context.js";
import type { Wells } from "./wells.js";

export interface Pointer {
  /** In the viewport, which stays true when the page moves under it. */
  x: number;
  y: number;
  readonly isFinger?: boolean;
  /** Where a finger landed, while it might still turn out to scroll, zoom or tap. Until then it has no well. */
  landing?: readonly [number, number];
  /** A finger over a backdrop that the browser has taken for a pan. Only touch events still tell of it. */
  isPanning?: boolean;
}

export class Pointers {
  /** Whose gestures they are: all the sky's, the page's unless they go sideways or hold, or shared. */
  mode: "drag" | "scroll" | "backdrop" = "scroll";
  /** By their ids. */
  readonly all = new Map<number, Pointer>();
  readonly wells: Wells;
  readonly stage: Element;
  readonly #context: Context;

  constructor(context: Context, stage: Element, wells: Wells) {
    this.#context = context;
    this.stage = stage;
    this.wells = wells;
  }

  /** A backdrop gets no events of its own, and hears the window's. Capturing hears even those that the page stops. */
  hear<Type extends Event>(types: string, listener: (event: Type) => unknown): void {
    const { host, view, on } = this.#context;
    for (const source of [host, view]) {
      const heed = (event: Type): void => {
        if ((source === view) !== (this.mode === "backdrop")) return;
        listener(event);
        this.steer();
      };
      on(source, types, heed, { capture: true, passive: true });
    }
  }

  /** Tells the wells where their pointers are. Call it every frame, since the box can move by itself. */
  steer(): void {
    if (!this.all.size) return;
    const box = this.stage.getBoundingClientRect();
    const [width, height] = this.wells.size();
    for (const [id, pointer] of this.all) {
      // As shares of the box, which stay right under a CSS scale.
      const across = (pointer.x - box.left) / box.width;
      const down = (pointer.y - box.top) / box.height;
      const isInside = across >= 0 && across <= 1 && down >= 0 && down <= 1;
      if (isInside && !pointer.landing) this.wells.point(id, across * width, down * height);
      else this.wells.release(id);
    }
  }

  /** Forgets some pointers until they are next heard of. */
  drop(isGone: (pointer: Pointer, id: number) => unknown): void {
    for (const [id, pointer] of this.all) {
      if (!isGone(pointer, id)) continue;
      this.all.delete(id);
      this.wells.release(id);
    }
  }
}
