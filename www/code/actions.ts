// Under the code: the way back to the author's values, and the link that takes the reader's to the playground.

import type { StarWellElement } from "starwell";
import { OPTION_NAMES } from "../shared/read.js";
import { seal } from "../shared/sealed.js";
import { find } from "./dom.js";
import type { Values } from "./values.js";

function queryOf(sky: StarWellElement): URLSearchParams {
  const query = new URLSearchParams();
  for (const name of ["preset", ...OPTION_NAMES]) {
    const text = sky.getAttribute(name);
    if (text !== null) query.set(name, text);
  }
  query.set("seed", String(sky.seed));
  if (sky.figure && sky.secret) query.set("sealed", seal(sky.figure));
  else if (sky.figure) query.set("figure", sky.figure);
  return query;
}

export function offerActions(sky: StarWellElement, values: Values): void {
  const [reset, link] = [find("#reset"), find<HTMLAnchorElement>("#playground")];
  const refresh = (): void => {
    reset.setAttribute("aria-disabled", String(!values.isChanged));
    link.search = String(queryOf(sky));
  };
  values.addEventListener("change", refresh);
  refresh();

  reset.addEventListener("click", () => values.reset());
  // The playground needs more room than a frame. A sandbox may refuse a new tab, and then the frame must do.
  link.addEventListener("click", (event) => {
    if (window.top !== window && window.open(link.href)) event.preventDefault();
  });
}
