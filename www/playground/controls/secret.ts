// The switch that makes the figure a secret, and a look at that secret.

import type { StarWellElement } from "starwell";
import { find } from "../dom.js";
import type { Name } from "../table.js";
import { hasFigure } from "../tuning/draft.js";
import type { Tuning } from "../tuning/tuning.js";

/** Milliseconds: about as long as a tap shows a secret. */
const SHOWING_TIME = 5000;

const POINTER = "secret";

/** Beside its picture, these decide what a tap shows of a secret. */
const LOOKS: readonly Name[] = ["figure", "meteors", "radius", "strength"];

export function setUpSecret(tuning: Tuning): void {
  const secret = find<HTMLInputElement>("#secret");
  secret.onchange = () => tuning.set("secret", secret.checked || undefined);
  tuning.watch(() => {
    secret.checked = tuning.settings.has("secret");
  });
  showEachNewSecret(tuning, find<StarWellElement>("star-well"));
}

/** The author would otherwise see an empty sky. A secret that comes with the link stays hidden. */
function showEachNewSecret(tuning: Tuning, sky: StarWellElement): void {
  let known = outlineOfSecret(tuning);
  let timer = 0;
  tuning.watch(() => {
    const outline = outlineOfSecret(tuning);
    if (outline === known) return;
    known = outline;
    clearTimeout(timer);
    if (!outline) {
      sky.release(POINTER);
      return;
    }
    sky.point(POINTER, sky.clientWidth / 2, sky.clientHeight / 2);
    timer = window.setTimeout(() => sky.release(POINTER), SHOWING_TIME);
    // Under reduced motion there are no wells, and any key shows a secret in place.
    sky.dispatchEvent(new KeyboardEvent("keydown"));
  });
}

/** Text that changes when the secret does. There is none for a sky with no secret. */
function outlineOfSecret({ draft, settings }: Tuning): string | undefined {
  if (!hasFigure(draft) || !settings.has("secret")) return undefined;
  return JSON.stringify([draft.picture, LOOKS.map((name) => settings.get(name))]);
}
