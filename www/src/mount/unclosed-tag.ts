// A mistake in a page's HTML that would otherwise pass in silence.

import type { Context } from "../core/context.js";

/** HTML reads `<star-well />` as an opening tag. All that follows, to the end of its parent, is then its fallback. */
export function warnIfUnclosed({ host, view: { document }, on }: Context): void {
  const isWords = (child: ChildNode): unknown =>
    child.nodeName !== "#comment" && !(child as Element).slot && child.textContent?.trim();
  const isMoreThanAPoster = (): boolean =>
    [...host.childNodes].some(isWords) || host.querySelectorAll(":scope>:not([slot])").length > 1;
  const check = (): void => {
    if (host.nextSibling || !isMoreThanAPoster()) return;
    console.warn(
      "star-well: what is inside this tag is hidden. If you wrote <star-well />, write <star-well></star-well>.",
    );
  };
  if (document.readyState === "loading") on(document, "DOMContentLoaded", check);
  else check();
}
