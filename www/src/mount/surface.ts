// How large the sky and its figure are, and whether anyone can see them.

import type { Context } from "../core/context.js";

/** A sky within a viewport's length of being seen keeps its pixels. */
const NEAR = { rootMargin: "100%", scrollMargin: "100%" };

/** The box that a figure is fitted in: its centre and its size, as shares of the sky. */
export type Room = readonly [x: number, y: number, width: number, height: number];

/** What the style sheet gives `::part(figure)`. */
const DEFAULT_ROOM: Room = [0.5, 0.5, 0.84, 0.72];

/** CSS pixels. Offsets are rounded, so a box within this of the default is the default. */
const ROUNDING = 1.5;

export class Surface {
  /** CSS pixels, before any transform. */
  width = 0;
  height = 0;
  /** Device pixels to one of those, which CSS zoom multiplies. */
  pixelRatio = 1;
  /** Both are unknown at first. */
  isOnScreen: boolean | undefined;
  isNear: boolean | undefined;
  readonly #context: Context;
  #place = "";
  readonly #measureAfresh: () => void;

  constructor(context: Context) {
    const { view, on, onEnd, update } = context;
    const { stage, figure } = context.shadow;
    this.#context = context;
    // It runs just before the browser shows a frame, so the repaint in `update` leaves no blank one.
    const sizes = new view.ResizeObserver((entries) => {
      for (const entry of entries) if (entry.target === stage) this.#measure(entry);
      update();
    });
    onEnd(() => sizes.disconnect());
    const watch = (key: "isNear" | "isOnScreen", margins = {}): void => {
      const crossings = new view.IntersectionObserver((entries) => {
        for (const entry of entries) this[key] = entry.isIntersecting;
        update();
      }, margins);
      crossings.observe(stage);
      onEnd(() => crossings.disconnect());
    };
    watch("isNear", NEAR);
    watch("isOnScreen");

    // A new pixel ratio need not change the size. Observing afresh reports it all the same.
    this.#measureAfresh = () => {
      sizes.disconnect();
      sizes.observe(stage);
      sizes.observe(figure);
    };
    const observeAtThisRatio = (): void => {
      this.#measureAfresh();
      on(view.matchMedia(`(resolution:${view.devicePixelRatio}dppx)`), "change", observeAtThisRatio, { once: true });
    };
    observeAtThisRatio();
    on(view.document, "visibilitychange", update);
  }

  /** Catches what no observer reports: a figure's box that has only moved, and an emulated pixel ratio. */
  poll(): void {
    const place = `${this.#context.view.devicePixelRatio} ${this.#context.shadow.hasFigure && this.measureFigure().room}`;
    if (place !== this.#place) this.#measureAfresh();
    this.#place = place;
  }

  /** Inside `content-visibility: auto`, no observer reports a size until the sky is scrolled to. */
  measureIfSkipped(): void {
    if (this.hasSize) return;
    ({ offsetWidth: this.width, offsetHeight: this.height } = this.#context.shadow.stage);
    this.#context.update();
  }

  /** The figure's box, and the width over height of a sky whose default box would have that shape. */
  measureFigure(): { room: Room; aspect: number } {
    const [{ width, height }, { stage, figure }] = [this, this.#context.shadow];
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = figure;
    const [x, y] = [offsetLeft - stage.offsetLeft + offsetWidth / 2, offsetTop - stage.offsetTop + offsetHeight / 2];
    const room = [x, y, offsetWidth, offsetHeight].map((pixels, index) => {
      const [whole, usual] = [index % 2 ? height : width, DEFAULT_ROOM[index] as number];
      return Math.abs(pixels - usual * whole) <= ROUNDING ? usual : Math.max(pixels, 1) / whole;
    }) as unknown as Room;
    return { room, aspect: (width * (room[2] / DEFAULT_ROOM[2])) / (height * (room[3] / DEFAULT_ROOM[3])) };
  }

  get hasSize(): boolean {
    return this.width > 0 && this.height > 0;
  }

  #measure({ target, contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    const ratio = this.#context.view.devicePixelRatio * (target.currentCSSZoom ?? 1);
    // The browser snaps the box to device pixels, and a canvas one pixel off would be blurred.
    // Safari does not say how, and device emulation says it at the wrong ratio.
    const snap = (length: number, pixels = Number.NaN): number =>
      Math.abs(pixels - length * ratio) <= 1 ? pixels / ratio : length;
    const snapped = devicePixelContentBoxSize?.[0];
    this.width = snap(contentRect.width, snapped?.inlineSize);
    this.height = snap(contentRect.height, snapped?.blockSize);
    this.pixelRatio = ratio;
  }
}
