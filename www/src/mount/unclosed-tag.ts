// A mistake in a page's HTML that would otherwise pass in silence.

import type { Context } from "../core/context.js";

function isFallbackText(child: ChildNode): boolean {
  if (child.nodeName === "#comment" || (child as Element).slot) return false;
  return Boolean(child.textContent?.trim());
}

/** A fallback that is meant is most often one picture. */
function holdsMoreThanAPicture(host: HTMLElement): boolean {
  const hasText = [...host.childNodes].some(isFallbackText);
  return hasText || host.querySelectorAll(":scope>:not([slot])").length > 1;
}

/** HTML reads `<star-well />` as an opening tag. All that follows, to the end of its parent, is then its fallback. */
export function warnIfUnclosed({ host, hostWindow: { document }, on }: Context): void {
  const check = (): void => {
    if (host.nextSibling || !holdsMoreThanAPicture(host)) return;
    console.warn(
      "star-well: what is inside this tag is hidden. If you wrote <star-well />, write <star-well></star-well>.",
    );
  };
  if (document.readyState === "loading") on(document, "DOMContentLoaded", check);
  else check();
}
