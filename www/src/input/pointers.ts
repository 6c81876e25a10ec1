// Where each mouse, pen and finger is, and so where its well should be.

import type { Context } from "../core/context.js";
import type { Wells } from "./wells.js";

/** CSS pixels from a finger to its well, which clears a thumb, and from that well to the sky's top edge. */
const [FLOAT, TOP_MARGIN] = [64, 24];

/** Seconds. A finger's well starts at the touch, and a quick tap is over before it rises. */
const FLOAT_DELAY = 0.1;

const TAP_KEY = "tap";

export interface Pointer {
  /** In the viewport, which stays true when the page moves under it. */
  x: number;
  y: number;
  /** Only a finger, or a pen that is down, has this. */
  touch?: Touch;
}

export interface Touch {
  readonly isFinger: boolean;
  readonly start: readonly [number, number];
  /** Undecided while it might still scroll or zoom. Panning once the browser has taken it, over a backdrop. */
  state: "undecided" | "ours" | "panning";
  mayBeTap: boolean;
  /** Seconds since it got its well. */
  age: number;
  /** Which way its well goes when there is no room above: 1 for right. */
  side?: number;
}

export class Pointers {
  /** Whose gestures they are: all the sky's, the page's unless they go sideways or hold, or shared. */
  mode: "drag" | "scroll" | "backdrop" = "scroll";
  floatsAboveFingers = false;
  /** Seconds. */
  tapTime = 0;
  /** By their ids. */
  readonly all = new Map<number, Pointer>();
  readonly wells: Wells;
  readonly #context: Context;
  #tapTimeLeft = 0;

  constructor(context: Context, wells: Wells) {
    this.#context = context;
    this.wells = wells;
  }

  /** A backdrop gets no events of its own, and hears the window's. Capturing hears even those that the page stops. */
  hear<Type extends Event>(types: string, listener: (event: Type) => unknown): void {
    const { host, view, on } = this.#context;
    for (const source of [host, view]) {
      const heed = (event: Type): void => {
        if ((source === view) !== (this.mode === "backdrop")) return;
        listener(event);
        this.steer(0);
      };
      on(source, types, heed, { capture: true, passive: true });
    }
  }

  /** Tells the wells where their pointers are. Call it every frame, since the box can move by itself. */
  steer(seconds: number): void {
    this.#tapTimeLeft -= seconds;
    if (this.#tapTimeLeft <= 0) this.wells.release(TAP_KEY);
    for (const [id, pointer] of this.all) {
      const { touch } = pointer;
      // A finger that may yet scroll gets no well. A pen keeps the one that it had while it hovered.
      let at = !(touch?.isFinger && touch.state === "undecided") && this.locate(pointer);
      if (at && touch?.isFinger && this.floatsAboveFingers) at = this.#float(touch, at, seconds);
      if (at) this.wells.point(id, ...at);
      else this.wells.release(id);
    }
  }

  /** A pointer's place in the sky, if it is inside. */
  locate({ x, y }: Pointer): [number, number] | undefined {
    const { left, top, width, height } = this.#context.shadow.stage.getBoundingClientRect();
    // As shares of the box, which stay right under a CSS scale.
    const [across, down] = [(x - left) / width, (y - top) / height];
    const isInside = across >= 0 && across <= 1 && down >= 0 && down <= 1;
    return isInside ? [across * this.wells.box.width, down * this.wells.box.height] : undefined;
  }

  /** Leaves a well for a while where a pointer was. */
  tap(pointer: Pointer): void {
    const at = this.locate(pointer);
    if (!at) return;
    this.#tapTimeLeft = this.tapTime;
    this.wells.point(TAP_KEY, ...at);
  }

  /** Forgets some pointers until they are next heard of. */
  drop(isGone: (pointer: Pointer, id: number) => unknown): void {
    for (const [id, pointer] of this.all) {
      if (!isGone(pointer, id)) continue;
      this.all.delete(id);
      this.wells.release(id);
    }
  }

  /** Above the finger. Near the top edge it swings out to the side, towards the middle of the sky. */
  #float(touch: Touch, [x, y]: [number, number], seconds: number): [number, number] {
    touch.age += seconds;
    if (touch.age < FLOAT_DELAY) return [x, y];
    const { width } = this.wells.box;
    const up = Math.min(FLOAT, y - TOP_MARGIN);
    const isFreeToChoose = up === FLOAT || Math.min(x, width - x) < FLOAT + TOP_MARGIN;
    if (isFreeToChoose || !touch.side) touch.side = x < width / 2 ? 1 : -1;
    return [x + touch.side * Math.sqrt(FLOAT ** 2 - up ** 2), y - up];
  }
}
