/** An element that index.html is known to have. */
export function find<Found extends Element = HTMLElement>(selector: string): Found {
  return document.querySelector(selector) as Found;
}

export function findAll(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}
