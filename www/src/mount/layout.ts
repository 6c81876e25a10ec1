// The parts of the element's box that its fixed style sheet cannot express.

import type { Config } from "../core/config.js";
import type { Context } from "../core/context.js";

/** For a page's `header > * { position: relative }`, which was not meant for the backdrop. */
const BEHIND = "position:absolute!important;z-index:-1!important;";

/** Returns the function that applies the attributes. */
export function createLayout({ host, shadow, view, onEnd }: Context): (config: Config) => void {
  const { frame, stage } = shadow;
  // A percentage cannot follow a height that comes from min-height or max-height, so the stage makes up the rest.
  // In quirks mode a percentage would even be one of the window.
  frame.style.height = view.document.compatMode === "BackCompat" ? "auto" : "";
  const heights = new Map<Element, number>();
  const observer = new view.ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) heights.set(target, contentRect.height);
    const [outer = 0, inner = 0] = [heights.get(host), heights.get(frame)];
    stage.style.marginBottom = outer ? `${inner - outer}px` : "";
  });
  for (const box of [host, frame]) observer.observe(box);
  onEnd(() => observer.disconnect());

  const isInFlow = (): boolean => !host.style.position && /^(static|relative)$/.test(getComputedStyle(host).position);
  const sheet = shadow.adoptStyles(view);
  let applied = "";
  return ({ width, height, backdrop }) => {
    let rule = backdrop && (applied.startsWith(BEHIND) || isInFlow()) ? BEHIND : "";
    // As on a canvas, the page's CSS wins over these.
    if (width) rule += `width:${width}px;max-width:100%;`;
    if (height) rule += width ? `aspect-ratio:${width}/${height}` : `height:${height}px`;
    if (rule !== applied) sheet.replaceSync(`:host{${rule}}`);
    applied = rule;
  };
}
