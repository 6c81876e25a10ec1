// Under the code: the way back to the author's values, and the link that takes the reader's to the playground.

import { writeQuery } from "../shared/link.js";
import { find } from "./dom.js";
import type { Values } from "./values.js";

export function offerActions(values: Values): void {
  const reset = find("#reset");
  const link = find<HTMLAnchorElement>("#playground");
  const refresh = (): void => {
    reset.setAttribute("aria-disabled", String(!values.isChanged));
    link.search = writeQuery(values.query);
  };
  values.addEventListener("change", refresh);
  refresh();

  reset.addEventListener("click", () => values.reset());
  // The playground needs more room than a frame. A sandbox may refuse a new tab, and then the frame must do.
  link.addEventListener("click", (event) => {
    if (window.top === window) return;
    const tab = window.open(link.href);
    if (tab) event.preventDefault();
  });
}
