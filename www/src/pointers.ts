// Where each mouse, pen and finger is, and which touches are ours and not the page's.

import type { Wells } from "./wells.js";

/** Milliseconds. A finger that stays put this long is holding, and not starting to scroll. */
const HOLD_TIME = 280;

/** CSS pixels. A finger that has gone this far has shown its direction, and no browser scrolls sooner. */
const SLOP = 6;

type Host = HTMLElement & { readonly touch: string; readonly backdrop: boolean };

interface Pointer {
  /** In the viewport, which stays true when the page moves under it. */
  x: number;
  y: number;
  readonly isFinger: boolean;
  /** Set while a finger might still turn out to scroll, zoom or tap. */
  holdTimer?: number;
}

export class Pointers {
  readonly #pointers = new Map<number, Pointer>();
  readonly #host: Host;
  readonly #stage: Element;
  readonly #wells: Wells;

  constructor(host: Host, stage: Element, signal: AbortSignal, wells: Wells) {
    this.#host = host;
    this.#stage = stage;
    this.#wells = wells;

    // A backdrop gets no events of its own. Capturing hears even those that the page stops.
    const source: GlobalEventHandlers = host.backdrop ? window : host;
    const options = { signal, capture: true };
    for (const type of ["pointerover", "pointerdown", "pointermove"] as const) {
      source.addEventListener(type, (event) => this.#track(event), options);
    }
    source.addEventListener("pointercancel", (event) => this.#drop(event.pointerId), options);
    source.addEventListener(
      "pointerup",
      (event) => event.pointerType === "touch" && this.#drop(event.pointerId),
      options,
    );
    source.addEventListener("pointerout", (event) => this.#hasLeft(event) && this.#drop(event.pointerId), options);

    // Only cancelling touchmove keeps a drag from becoming a scroll. A long press would open a menu.
    for (const type of ["touchmove", "contextmenu"]) {
      host.addEventListener(type, (event) => event.cancelable && this.#hasFinger() && event.preventDefault(), {
        signal,
        passive: false,
      });
    }
    document.addEventListener("visibilitychange", () => this.#dropAll(), { signal });
    signal.addEventListener("abort", () => this.#dropAll());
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
      if (isInside && !pointer.holdTimer) this.#wells.point(id, across * width, down * height);
      else this.#wells.release(id);
    }
  }

  #track({ type, pointerId, pointerType, clientX: x, clientY: y }: PointerEvent): void {
    const known = this.#pointers.get(pointerId);
    if (pointerType !== "touch") {
      this.#pointers.set(pointerId, { x, y, isFinger: false });
    } else if (type === "pointerdown" && this.#wells.isLive()) {
      this.#press(pointerId, { x, y, isFinger: true });
    } else if (known?.holdTimer) {
      this.#judge(pointerId, known, x, y);
    } else if (known) {
      Object.assign(known, { x, y });
    }
    this.steer();
  }

  #press(id: number, finger: Pointer): void {
    const isOurs = this.#host.touch === "drag" || this.#host.backdrop || this.#hasFinger();
    if (!isOurs) finger.holdTimer = window.setTimeout(() => this.#claim(finger), HOLD_TIME);
    this.#pointers.set(id, finger);
  }

  /** One finger that sets off sideways is ours. Upright it is a scroll, and two are a pinch. */
  #judge(id: number, finger: Pointer, x: number, y: number): void {
    const [sideways, upright] = [Math.abs(x - finger.x), Math.abs(y - finger.y)];
    if (Math.hypot(sideways, upright) < SLOP) return;
    const undecided = [...this.#pointers].filter(([, pointer]) => pointer.holdTimer);
    if (undecided.length > 1) for (const [other] of undecided) this.#drop(other);
    else if (sideways > upright) this.#claim(Object.assign(finger, { x, y }));
    else this.#drop(id);
  }

  #claim(finger: Pointer): void {
    clearTimeout(finger.holdTimer);
    finger.holdTimer = 0;
    this.steer();
  }

  #hasFinger(): boolean {
    return [...this.#pointers.values()].some((pointer) => pointer.isFinger && !pointer.holdTimer);
  }

  /** Whether a pointer has gone where its events cannot be heard. */
  #hasLeft({ relatedTarget: next }: PointerEvent): boolean {
    return this.#host.backdrop ? !next || next instanceof HTMLIFrameElement : !this.#host.contains(next as Node | null);
  }

  #drop(id: number): void {
    clearTimeout(this.#pointers.get(id)?.holdTimer);
    this.#pointers.delete(id);
    this.#wells.release(id);
  }

  #dropAll(): void {
    for (const id of this.#pointers.keys()) this.#drop(id);
  }
}
