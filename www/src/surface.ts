// How large the canvas is, and whether anyone can see it.

export class Surface {
  /** CSS pixels, before any transform. */
  width = 0;
  height = 0;
  /** Device pixels to one of those, which CSS zoom multiplies. */
  pixelRatio = 1;
  #screenRatio = 1;
  #isOnScreen = false;
  readonly #measureAfresh: () => void;

  /** `onResize` must repaint at once: it runs just before the browser shows a frame. */
  constructor(box: Element, signal: AbortSignal, onResize: () => void, onVisibility: () => void) {
    const sizes = new ResizeObserver((entries) => {
      for (const entry of entries) this.#measure(entry);
      onResize();
    });
    const crossings = new IntersectionObserver((entries) => {
      for (const entry of entries) this.#isOnScreen = entry.isIntersecting;
      onVisibility();
    });

    // A new pixel ratio need not change the size. Observing afresh reports it all the same.
    this.#measureAfresh = () => {
      sizes.disconnect();
      sizes.observe(box);
    };
    const observeAtThisRatio = (): void => {
      this.#measureAfresh();
      matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener("change", observeAtThisRatio, {
        signal,
        once: true,
      });
    };
    observeAtThisRatio();
    crossings.observe(box);
    document.addEventListener("visibilitychange", onVisibility, { signal });
    // The canvas's event does not bubble.
    box.addEventListener("contextrestored", onResize, { signal, capture: true });
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      crossings.disconnect();
    });
  }

  /** Catches a new pixel ratio that no media query has announced, as under device emulation. */
  checkRatio(): void {
    if (this.#screenRatio !== devicePixelRatio) this.#measureAfresh();
  }

  get hasSize(): boolean {
    return this.width > 0 && this.height > 0;
  }

  get isVisible(): boolean {
    // A box with no area can still intersect.
    return this.#isOnScreen && this.hasSize && !document.hidden;
  }

  #measure({ target, contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    this.#screenRatio = devicePixelRatio;
    const ratio = devicePixelRatio * (target.currentCSSZoom ?? 1);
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
