// Under the code: the way back to the author's values, and the link that takes the reader's to the playground.

import type { StarWellElement } from "starwell";
import { writeQuery } from "../shared/link.js";
import { type Name, OPTION_NAMES } from "../shared/read.js";
import { find } from "./dom.js";
import type { Values } from "./values.js";

function queryOf(sky: StarWellElement): string {
  const query = new Map<Name, string>();
  for (const name of ["preset", ...OPTION_NAMES, "figure", "secret"] as const) {
    const text = sky.getAttribute(name);
    if (text !== null) query.set(name, text);
  }
  query.set("seed", String(sky.seed));
  return writeQuery(query);
}

export function offerActions(sky: StarWellElement, values: Values): void {
  const [reset, link] = [find("#reset"), find<HTMLAnchorElement>("#playground")];
  const refresh = (): void => {
    reset.setAttribute("aria-disabled", String(!values.isChanged));
    link.search = queryOf(sky);
  };
  values.addEventListener("change", refresh);
  refresh();

  reset.addEventListener("click", () => values.reset());
  // The playground needs more room than a frame. A sandbox may refuse a new tab, and then the frame must do.
  link.addEventListener("click", (event) => {
    if (window.top !== window && window.open(link.href)) event.preventDefault();
  });
}
