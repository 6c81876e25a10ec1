// A box of text to copy.

import { write } from "../dom.js";

/** The bulk of a `data:` address. */
const BULK = /(?<=(?:src|href)="data:[^,"]+,)([^"]+)/;

/** All of the text is there to be selected, but the bulk of each `data:` address is folded up. */
export function showCode(code: HTMLElement, text: string): void {
  const parts = text.split(BULK);
  while (code.children.length > parts.length) code.lastElementChild?.remove();
  while (code.children.length < parts.length) code.append(document.createElement("span"));
  for (const [index, span] of [...code.children].entries()) write(span, parts[index] ?? "");
}

/** If the browser will not copy, it selects the text. Returns what to tell the author. */
export async function copy(code: HTMLElement): Promise<string> {
  try {
    await navigator.clipboard.writeText(code.textContent);
    return "Copied.";
  } catch {
    getSelection()?.selectAllChildren(code);
    // A page on plain http:// has no `navigator.clipboard`.
    if (document.execCommand("copy")) return "Copied.";
    code.scrollIntoView({ block: "nearest" });
    return "Selected, for you to copy.";
  }
}
