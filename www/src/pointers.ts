// Where each mouse, pen and finger is, and which touches are ours and not the page's.

import type { Context } from "./context.js";
import type { Wells } from "./wells.js";

/** Milliseconds. A finger that stays put this long is holding, and not starting to scroll. */
const HOLD_TIME = 280;

/** CSS pixels. A finger shows that it goes sideways within the first, and no browser scrolls within the second. */
const LEAST_DRAG = 3;
const SLOP = 6;

/** A thumb's swipe up the page starts in an arc, so a drag must go this many times further across than up. */
const SIDEWAYS = 2;

interface Pointer {
  /** In the viewport, which stays true when the page moves under it. */
  x: number;
  y: number;
  readonly isFinger: boolean;
  /** Where a finger landed, while it might still turn out to scroll, zoom or tap. */
  landing?: readonly [number, number];
  /** A finger over a backdrop that the browser has taken for a pan. Only touch events still tell of it. */
  isPanning?: boolean;
}

/** Whose gestures they are: all the sky's, the page's unless they go sideways or hold, or shared. */
export type Touch = "drag" | "scroll" | "backdrop";

export class Pointers {
  touch: Touch = "scroll";
  readonly #pointers = new Map<number, Pointer>();
  readonly #context: Context;
  readonly #stage: Element;
  readonly #wells: Wells;

  constructor(context: Context, stage: Element, wells: Wells) {
    this.#context = context;
    this.#stage = stage;
    this.#wells = wells;
    const { host, view, on } = context;

    // A backdrop gets no events of its own. Capturing hears even those that the page stops.
    const hear = <Type extends Event>(types: string, listener: (event: Type) => unknown): void => {
      const options = { capture: true, passive: true };
      on(host, types, (event: Type) => this.touch !== "backdrop" && listener(event), options);
      on(view, types, (event: Type) => this.touch === "backdrop" && listener(event), options);
    };
    hear("pointerover pointerdown pointermove", (event: PointerEvent) => this.#track(event));
    hear("pointerup pointercancel pointerout", (event: PointerEvent) => this.#end(event));
    hear("touchmove", (event: TouchEvent) => this.#followPans(event));
    hear("touchend touchcancel scroll", () => this.#drop((pointer) => pointer.isPanning));
    // Nothing tells where the mouse goes while a menu is open.
    hear("contextmenu", () => this.#drop((pointer) => !pointer.isFinger));
    on(view.document, "visibilitychange", () => this.#drop(() => true));

    // Only cancelling touchmove keeps a drag from becoming a scroll. A long press would open a menu.
    const keep = (event: Event): void => {
      if (event.type === "touchmove") this.#judge();
      if (event.cancelable && this.#hasFinger() && this.touch !== "backdrop") event.preventDefault();
    };
    on(host, "touchmove contextmenu", keep, { passive: false });
  }

  /** Tells the wells where their pointers are. Call it every frame, since the box can move by itself. */
  steer(): void {
    if (!this.#pointers.size) return;
    const box = this.#stage.getBoundingClientRect();
    const [width, height] = this.#wells.size();
    for (const [id, pointer] of this.#pointers) {
      // As shares of the box, which stay right under a CSS scale.
      const across = (pointer.x - box.left) / box.width;
      const down = (pointer.y - box.top) / box.height;
      const isInside = across >= 0 && across <= 1 && down >= 0 && down <= 1;
      if (isInside && !pointer.landing) this.#wells.point(id, across * width, down * height);
      else this.#wells.release(id);
    }
  }

  #track(event: PointerEvent): void {
    const { type, pointerId, pointerType, clientX: x, clientY: y } = event;
    if (isFrame(event.composedPath()[0])) this.#drop((_, id) => id === pointerId);
    else if (pointerType !== "touch") this.#pointers.set(pointerId, { x, y, isFinger: false });
    else if (type === "pointerdown" && this.#wells.isLive()) this.#press(pointerId, { x, y, isFinger: true });
    else Object.assign(this.#pointers.get(pointerId) ?? {}, { x, y });
    this.steer();
  }

  #end({ type, pointerId, pointerType, relatedTarget: next }: PointerEvent): void {
    const pointer = this.#pointers.get(pointerId);
    const isBackdrop = this.touch === "backdrop";
    if (pointer?.isFinger && isBackdrop && type === "pointercancel") pointer.isPanning = true;
    // A click is no departure, and nor is a move to something else that we can hear.
    const isHeard = isBackdrop ? next && !isFrame(next) : this.#context.host.contains(next as Node | null);
    const stays = type === "pointerout" ? isHeard : type === "pointerup" && pointerType === "mouse";
    if (!stays && !pointer?.isPanning) this.#drop((_, id) => id === pointerId);
  }

  #press(id: number, finger: Pointer): void {
    if (this.touch === "scroll" && !this.#hasFinger()) {
      finger.landing = [finger.x, finger.y];
      this.#context.view.setTimeout(() => this.#claim(finger), HOLD_TIME);
    }
    this.#pointers.set(id, finger);
  }

  /** One finger that sets off sideways is ours. Any other way it is a scroll, and two are a pinch. */
  #judge(): void {
    const undecided = [...this.#pointers.values()].filter((pointer) => pointer.landing);
    for (const finger of undecided) {
      const [x, y] = finger.landing ?? [0, 0];
      const [across, up] = [Math.abs(finger.x - x), Math.abs(finger.y - y)];
      if (undecided.length === 1 && across >= Math.max(LEAST_DRAG, SIDEWAYS * up)) this.#claim(finger);
      else if (Math.hypot(across, up) >= SLOP) this.#drop((pointer) => pointer.landing);
    }
  }

  #claim(finger: Pointer): void {
    finger.landing = undefined;
    this.steer();
  }

  #followPans({ touches }: TouchEvent): void {
    const pans = [...this.#pointers.values()].filter((pointer) => pointer.isPanning);
    for (const [index, pan] of pans.entries()) {
      const { clientX: x = pan.x, clientY: y = pan.y } = touches[index] ?? {};
      Object.assign(pan, { x, y });
    }
    this.steer();
  }

  #hasFinger(): boolean {
    return [...this.#pointers.values()].some((pointer) => pointer.isFinger && !pointer.landing);
  }

  #drop(isGone: (pointer: Pointer, id: number) => unknown): void {
    for (const [id, pointer] of this.#pointers) {
      if (!isGone(pointer, id)) continue;
      this.#pointers.delete(id);
      this.#wells.release(id);
    }
  }
}

/** Over one of these the page hears nothing. */
function isFrame(target: EventTarget | undefined): boolean {
  return /^(iframe|object|embed)$/.test((target as Element).localName);
}
