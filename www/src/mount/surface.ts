// How large the sky and its figure are, and whether anyone can see them.

import { FIGURE_BOX } from "../../generated/options.js";
import type { Context } from "../core/context.js";

/** A sky keeps its pixels within one length of the viewport, and of each box that scrolls it. */
const NEAR = "100%";

/** The box that a figure is fitted in: its centre and its size, as shares of the sky. */
export interface Room {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** CSS pixels. Offsets are rounded, so a box within this of the default is the default. */
const ROUNDING = 1.5;

/** A length as a share of the sky's. */
function shareOf(pixels: number, whole: number, usualShare: number): number {
  return Math.abs(pixels - usualShare * whole) <= ROUNDING ? usualShare : Math.max(pixels, 1) / whole;
}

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
  #lastPolled = "";
  readonly #measureAfresh: () => void;

  constructor(context: Context) {
    const { hostWindow, on, onEnd, update } = context;
    const { stage, figure } = context.shadow;
    this.#context = context;
    // It runs just before the browser shows a frame, so the repaint in `update` leaves no blank one.
    const sizes = new hostWindow.ResizeObserver((entries) => {
      for (const entry of entries) {
        if (entry.target === stage) this.#measure(entry);
      }
      update();
    });
    onEnd(() => sizes.disconnect());
    const watch = (key: "isNear" | "isOnScreen", margins: IntersectionObserverInit): void => {
      const crossings = new hostWindow.IntersectionObserver((entries) => {
        for (const entry of entries) this[key] = entry.isIntersecting;
        update();
      }, margins);
      crossings.observe(stage);
      onEnd(() => crossings.disconnect());
    };
    // It reports first. After a jump, an update that took the sky to be off screen would drop the pointer on it.
    watch("isOnScreen", {});
    // `scrollMargin` widens the viewport too, so `rootMargin` beside it would make that four lengths.
    const hasScrollMargin = "scrollMargin" in IntersectionObserver.prototype;
    watch("isNear", hasScrollMargin ? { scrollMargin: NEAR } : { rootMargin: NEAR });

    // A new pixel ratio need not change the size. Observing afresh reports it all the same.
    this.#measureAfresh = () => {
      sizes.disconnect();
      sizes.observe(stage);
      sizes.observe(figure);
    };
    const observeAtThisRatio = (): void => {
      this.#measureAfresh();
      const thisRatio = hostWindow.matchMedia(`(resolution:${hostWindow.devicePixelRatio}dppx)`);
      on(thisRatio, "change", observeAtThisRatio, { once: true });
    };
    observeAtThisRatio();
    on(hostWindow.document, "visibilitychange", update);
  }

  /** Catches what no observer reports: a figure's box that has only moved, and an emulated pixel ratio. */
  poll(hasFigure: boolean): void {
    const room = hasFigure ? this.measureFigure().room : undefined;
    const polled = JSON.stringify([this.#context.hostWindow.devicePixelRatio, room]);
    if (polled !== this.#lastPolled) this.#measureAfresh();
    this.#lastPolled = polled;
  }

  /** Inside `content-visibility: auto`, no observer reports a size until the sky is scrolled to. */
  measureIfSkipped(): void {
    if (this.hasSize) return;
    const { stage } = this.#context.shadow;
    this.width = stage.offsetWidth;
    this.height = stage.offsetHeight;
    this.#context.update();
  }

  /** The figure's box, and the width over height of a sky whose default box would have that shape. */
  measureFigure(): { room: Room; aspect: number } {
    const { stage, figure } = this.#context.shadow;
    const centerX = figure.offsetLeft - stage.offsetLeft + figure.offsetWidth / 2;
    const centerY = figure.offsetTop - stage.offsetTop + figure.offsetHeight / 2;
    const room = {
      x: shareOf(centerX, this.width, 0.5),
      y: shareOf(centerY, this.height, 0.5),
      width: shareOf(figure.offsetWidth, this.width, FIGURE_BOX.width),
      height: shareOf(figure.offsetHeight, this.height, FIGURE_BOX.height),
    };
    const skyWidth = this.width * (room.width / FIGURE_BOX.width);
    const skyHeight = this.height * (room.height / FIGURE_BOX.height);
    return { room, aspect: skyWidth / skyHeight };
  }

  get hasSize(): boolean {
    return this.width > 0 && this.height > 0;
  }

  #measure({ target, contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    const ratio = this.#context.hostWindow.devicePixelRatio * (target.currentCSSZoom ?? 1);
    // The browser snaps the box to device pixels, and a canvas one pixel off would be blurred.
    // Safari does not say how, and device emulation says it at the wrong ratio.
    const snap = (length: number, pixels: number | undefined): number => {
      const isRight = pixels !== undefined && Math.abs(pixels - length * ratio) <= 1;
      return isRight ? pixels / ratio : length;
    };
    const snapped = devicePixelContentBoxSize?.[0];
    this.width = snap(contentRect.width, snapped?.inlineSize);
    this.height = snap(contentRect.height, snapped?.blockSize);
    this.pixelRatio = ratio;
  }
}
