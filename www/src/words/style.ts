// The part of an element's style that its words are set in.

import type { Style } from "./layout.js";
import { EM } from "./paint.js";

/** Text whose first letter is Hebrew, Arabic or of a script near them. */
const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff]/u;

export function styleOf(host: Element, text: string): Style {
  const { fontStyle, fontWeight, fontFamily, direction } = getComputedStyle(host);
  // Where the page states no direction, the text has its own.
  const hasOwnDirection = RIGHT_TO_LEFT.test(text) && !host.closest("[dir=ltr]");
  return {
    font: `${fontStyle} ${fontWeight} ${EM}px ${fontFamily}`,
    lang: (host.closest<HTMLElement>("[lang]") ?? host.ownerDocument.documentElement).lang,
    direction: hasOwnDirection ? "rtl" : (direction as CanvasDirection),
  };
}
