// Options from a query string. Only the full-window page and the playground read the URL.

/** Copies the preset and these options onto an element, as text. No other parameter becomes an attribute. */
export function applyQuery(element: Element, query: string, options: readonly string[]): void {
  for (const [key, text] of new URLSearchParams(query)) {
    const name = key.trim().toLowerCase();
    if (name === "preset" || options.includes(name)) element.setAttribute(name, text);
  }
}
