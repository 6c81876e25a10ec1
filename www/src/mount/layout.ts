// The parts of the element's box that its style sheet cannot see to alone.

import type { Config } from "../core/config.js";
import type { Context } from "../core/context.js";

/** For a page's `header > * { position: relative }`, which was not meant for the backdrop. */
const BEHIND = "position:absolute!important;z-index:-1!important";

export class Layout {
  readonly #host: HTMLElement;
  readonly #sheet: CSSStyleSheet;
  #rule = "";
  #isForcedBehind = false;

  constructor({ host, view, onLeave }: Context, sheet: CSSStyleSheet, frame: HTMLElement, stage: HTMLElement) {
    this.#host = host;
    this.#sheet = sheet;

    // A percentage cannot follow a height that comes from min-height or max-height, so the stage makes up the rest.
    // In quirks mode a percentage would even be one of the window.
    frame.style.height = view.document.compatMode === "BackCompat" ? "auto" : "";
    const heights = new Map<Element, number>();
    const observer = new view.ResizeObserver((entries) => {
      for (const { target, contentRect } of entries) heights.set(target, contentRect.height);
      const [outer = 0, inner = 0] = [heights.get(host), heights.get(frame)];
      stage.style.marginBottom = outer ? `${inner - outer}px` : "";
    });
    observer.observe(host);
    observer.observe(frame);
    onLeave(() => observer.disconnect());
  }

  update({ width, height, backdrop }: Config): void {
    const isInFlow = (): boolean =>
      !this.#host.style.position && /^(static|relative)$/.test(getComputedStyle(this.#host).position);
    this.#isForcedBehind = Boolean(backdrop) && (this.#isForcedBehind || isInFlow());

    // As on a canvas, the page's CSS wins over these.
    const rule = [
      width && `width:${width}px;max-width:100%`,
      height && (width ? `aspect-ratio:${width}/${height}` : `height:${height}px`),
      this.#isForcedBehind && BEHIND,
    ]
      .filter(Boolean)
      .join(";");
    if (rule !== this.#rule) this.#sheet.replaceSync(`:host{${rule}}`);
    this.#rule = rule;
  }
}
