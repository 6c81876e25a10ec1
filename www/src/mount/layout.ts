// The parts of the element's box that its fixed style sheet cannot express.

import type { Config } from "../core/config.js";
import type { Context } from "../core/context.js";

/** No selector can tell whether `backdrop` is on, since it may say "false". */
const BACKDROP = "position:absolute;inset:0;z-index:-1;border-radius:inherit;pointer-events:none;";

/** For a page's `header > * { position: relative }`, which was not meant for the backdrop. */
const BEHIND = "position:absolute!important;z-index:-1!important;";

/** For a backdrop in a grid's cell. It has no size of its own, so `align-items: center` would leave nothing of it. */
const FILL_CELL = "place-self:stretch;";

/** Returns the function that applies the attributes. */
export function createLayout(context: Context): (config: Config) => void {
  const { host, shadow, hostWindow } = context;
  followHeight(context);

  const sheet = shadow.adoptStyles(hostWindow);
  let applied = "";
  const apply = (rule: string): void => {
    if (rule !== applied) sheet.replaceSync(`:host{${rule}}`);
    applied = rule;
  };
  return (config) => {
    // First by itself, to see what the page's styles make of it.
    if (config.backdrop && !applied.startsWith(BACKDROP)) apply(BACKDROP);
    const place = config.backdrop ? BACKDROP + backdropRule(host, applied) : "";
    apply(place + sizeRule(config));
  };
}

/** A percentage cannot follow a height that comes from min-height or max-height, so the stage makes up the rest. */
function followHeight({ host, shadow: { wrapper, stage }, hostWindow, onEnd }: Context): void {
  // In quirks mode a percentage would even be one of the window.
  wrapper.style.height = hostWindow.document.compatMode === "BackCompat" ? "auto" : "";
  const heights = new Map<Element, number>();
  const observer = new hostWindow.ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) heights.set(target, contentRect.height);
    const outer = heights.get(host) ?? 0;
    const inner = heights.get(wrapper) ?? 0;
    stage.style.marginBottom = outer ? `${inner - outer}px` : "";
  });
  observer.observe(host);
  observer.observe(wrapper);
  onEnd(() => observer.disconnect());
}

function backdropRule(host: HTMLElement, applied: string): string {
  // Once applied, the rule hides the page's position that called for it.
  if (applied.includes(BEHIND)) return BEHIND;
  const isInFlow = /^(static|relative)$/.test(getComputedStyle(host).position);
  if (!isInFlow) return "";
  // A position in its own `style` attribute is meant.
  return host.style.position ? FILL_CELL : BEHIND;
}

/** As on a canvas, the page's CSS wins over these. */
function sizeRule({ width, height }: Config): string {
  let rule = "";
  if (width) rule += `width:${width}px;max-width:100%;`;
  if (width && height) rule += `aspect-ratio:${width}/${height}`;
  else if (height) rule += `height:${height}px`;
  return rule;
}
