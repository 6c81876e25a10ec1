// How large the canvas is, and whether anyone can see it.

import type { Context } from "../core/context.js";

/** A sky within a viewport's length of being seen keeps its pixels. */
const NEAR = { rootMargin: "100%", scrollMargin: "100%" };

export class Surface {
  /** CSS pixels, before any transform. */
  width = 0;
  height = 0;
  /** Device pixels to one of those, which CSS zoom multiplies. */
  pixelRatio = 1;
  /** Both are unknown at first. */
  isOnScreen: boolean | undefined;
  isNear: boolean | undefined;
  readonly #view: Window;
  #screenRatio = 1;
  readonly #measureAfresh: () => void;

  /** After a resize `onChange` must repaint at once: it runs just before the browser shows a frame. */
  constructor({ view, on, onLeave }: Context, box: Element, onChange: () => void) {
    this.#view = view;
    const sizes = new view.ResizeObserver((entries) => {
      for (const entry of entries) this.#measure(entry);
      onChange();
    });
    onLeave(() => sizes.disconnect());
    for (const [key, margins] of [
      ["isNear", NEAR],
      ["isOnScreen", {}],
    ] as const) {
      const crossings = new view.IntersectionObserver((entries) => {
        for (const entry of entries) this[key] = entry.isIntersecting;
        onChange();
      }, margins);
      crossings.observe(box);
      onLeave(() => crossings.disconnect());
    }

    // A new pixel ratio need not change the size. Observing afresh reports it all the same.
    this.#measureAfresh = () => {
      sizes.disconnect();
      sizes.observe(box);
    };
    const observeAtThisRatio = (): void => {
      this.#measureAfresh();
      on(view.matchMedia(`(resolution:${view.devicePixelRatio}dppx)`), "change", observeAtThisRatio, { once: true });
    };
    observeAtThisRatio();
    on(view.document, "visibilitychange", onChange);
  }

  /** Catches a new pixel ratio that no media query has announced, as under device emulation. */
  checkRatio(): void {
    if (this.#screenRatio !== this.#view.devicePixelRatio) this.#measureAfresh();
  }

  get hasSize(): boolean {
    return this.width > 0 && this.height > 0;
  }

  get isVisible(): boolean {
    // A box with no area can still intersect.
    return Boolean(this.isOnScreen) && this.hasSize && !this.#view.document.hidden;
  }

  #measure({ target, contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    this.#screenRatio = this.#view.devicePixelRatio;
    const ratio = this.#screenRatio * (target.currentCSSZoom ?? 1);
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
