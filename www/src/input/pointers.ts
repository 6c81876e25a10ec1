// Where each mouse, pen and finger is, and so where its well should be.

import type { Context } from "../core/context.js";
import type { Float } from "./float.js";
import type { Point } from "./point.js";
import type { Area } from "./visible.js";
import type { Wells } from "./wells.js";

/** The well that a lifted finger leaves behind. */
const LINGERING = "lingering";

/** Its point is in the viewport, which stays true when the page moves under it. */
export interface Pointer extends Point {
  /** Only a finger, or a pen that is down, has this. */
  touch?: Touch;
}

export interface Touch {
  readonly isFinger: boolean;
  /** A press on a button is for that button, and leaves no well. */
  readonly isOnButton: boolean;
  readonly start: Point;
  /** Where it landed, if that is in the sky. */
  readonly landing?: Point;
  /** A finger that lands on a figure aims at a letter, and has none. */
  readonly float?: Float;
  readonly visibleArea: () => Area;
  /** Aborts when the touch is dropped. Whatever it has claimed of the page ends with that. */
  readonly ending: AbortController;
  /**
   * Undecided while it might still scroll or zoom. Once the browser has taken it, it is panning over a backdrop, and
   * scrolling over any other sky.
   */
  state: "undecided" | "ours" | "panning" | "scrolling";
  mayBeTap: boolean;
  /** Its last place in the sky, since it may lift outside. */
  lastPlace?: Point;
}

export class Pointers {
  /** Whose gestures they are: all the sky's, the page's unless they go sideways or hold, or shared. */
  mode: "drag" | "scroll" | "backdrop" = "scroll";
  floatsAboveFingers = false;
  hasSecret = false;
  /** Seconds for which a lifted finger's well stays. */
  lingeringTime = 0;
  /** By their ids. */
  readonly all = new Map<number, Pointer>();
  readonly wells: Wells;
  readonly #context: Context;
  /** Seconds. */
  #lingeringTimeLeft = 0;

  constructor(context: Context, wells: Wells) {
    this.#context = context;
    this.wells = wells;
    context.onEnd(() => this.dropWhere(() => true));
  }

  /** A backdrop gets no events of its own, and hears the window's. Capturing hears even those that the page stops. */
  hear<Type extends Event>(types: string, listener: (event: Type) => unknown): void {
    const { host, hostWindow, on } = this.#context;
    for (const source of [host, hostWindow]) {
      const heed = (event: Type): void => {
        const rightSource = this.mode === "backdrop" ? hostWindow : host;
        if (source !== rightSource) return;
        listener(event);
        this.steer(0);
      };
      on(source, types, heed, { capture: true, passive: true });
    }
  }

  /** Tells the wells where their pointers are. Call it every frame, since the box can move by itself. */
  steer(seconds: number): void {
    this.#lingeringTimeLeft -= seconds;
    if (this.#lingeringTimeLeft <= 0) this.wells.release(LINGERING);
    for (const [id, pointer] of this.all) {
      const at = this.#placeWell(pointer, seconds);
      if (at) this.wells.point(id, at);
      else this.wells.release(id);
    }
  }

  /** From the viewport into the sky, if it is inside. */
  locate({ x, y }: Point): Point | undefined {
    const { left, top, width, height } = this.#context.shadow.stage.getBoundingClientRect();
    // As shares of the box, which stay right under a CSS scale.
    const across = (x - left) / width;
    const down = (y - top) / height;
    const isInside = across >= 0 && across <= 1 && down >= 0 && down <= 1;
    return isInside ? { x: across * this.wells.box.width, y: down * this.wells.box.height } : undefined;
  }

  /** Leaves a well for a while where a pointer was. */
  linger(id: number, pointer: Pointer): void {
    const { touch } = pointer;
    const hasScrolled = touch?.state === "scrolling";
    const at = hasScrolled ? touch.landing : (this.locate(pointer) ?? touch?.lastPlace);
    if (!at) return;
    this.#lingeringTimeLeft = this.lingeringTime;
    // A new well would start dark and with a short reach, and let go of most of a secret.
    if (this.hasSecret || hasScrolled) this.wells.handOver(id, LINGERING);
    this.wells.point(LINGERING, at);
  }

  /** Forgets a pointer until it is next heard of. */
  drop(id: number): void {
    this.all.get(id)?.touch?.ending.abort();
    this.all.delete(id);
    this.wells.release(id);
  }

  dropWhere(isGone: (pointer: Pointer) => boolean): void {
    for (const [id, pointer] of this.all) {
      if (isGone(pointer)) this.drop(id);
    }
  }

  #placeWell(pointer: Pointer, seconds: number): Point | undefined {
    const { touch } = pointer;
    // A finger that may yet scroll gets no well. A pen keeps the one that it had while it hovered.
    if (touch?.isFinger && touch.state === "undecided") return undefined;
    // The sky scrolls with the finger, which so stays where it landed.
    if (touch?.state === "scrolling") return touch.landing;
    const at = this.locate(pointer);
    if (!at || !touch) return at;
    touch.lastPlace = at;
    return touch.float && this.floatsAboveFingers ? touch.float.place(at, touch.visibleArea(), seconds) : at;
  }
}
