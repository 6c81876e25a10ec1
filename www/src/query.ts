// Options from a query string. Only the full-window page and the playground read the URL.

import { OPTIONS } from "../generated/options.js";

/** Copies the preset and the options onto an element, as text. No other parameter becomes an attribute. */
export function applyQuery(element: Element, query: string): void {
  for (const [key, text] of new URLSearchParams(query)) {
    const name = key.trim().toLowerCase();
    if (name === "preset" || Object.hasOwn(OPTIONS, name)) element.setAttribute(name, text);
  }
}
