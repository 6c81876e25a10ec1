/** An element that the page is known to have. */
export function find<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The playground has no ${selector}`);
  return found;
}

/** A copy of what a `<template>` holds. */
export function cloneTemplate(selector: string): HTMLElement {
  return document.importNode(find("*", find<HTMLTemplateElement>(selector).content), true);
}

/** Changes text only if it differs, so that a screen reader does not repeat it and a selection stays. */
export function write(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Dims a button and keeps its focus, which `disabled` would drop. Its handler still runs. */
export function setAvailable(button: Element, isAvailable: boolean): void {
  button.setAttribute("aria-disabled", String(!isAvailable));
}

export function isChecked(selector: string): boolean {
  return find<HTMLInputElement>(selector).checked;
}
