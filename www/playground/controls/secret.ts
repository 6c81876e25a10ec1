// The switch that makes the figure a secret, and a look at that secret.

import type { StarWellElement } from "starwell";
import { showingTime } from "../../shared/secret.js";
import { find } from "../dom.js";
import type { Name } from "../table.js";
import { hasFigure } from "../tuning/draft.js";
import type { Tuning } from "../tuning/tuning.js";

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
  /** There is one while the secret shows. */
  let timer: number | undefined;
  // A paused sky, as under reduced motion, has no wells to show it.
  const uncoverIfPaused = (): void => tuning.uncoverSecret(timer !== undefined && sky.paused);
  const hide = (): void => {
    clearTimeout(timer);
    timer = undefined;
    sky.release(POINTER);
    uncoverIfPaused();
  };
  const show = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(hide, 1000 * showingTime(String(tuning.settings.get("figure") ?? "")));
    sky.point(POINTER, sky.clientWidth / 2, sky.clientHeight / 2);
    uncoverIfPaused();
  };

  let known = outlineOfSecret(tuning);
  tuning.watch(() => {
    const outline = outlineOfSecret(tuning);
    if (outline === known) return;
    known = outline;
    if (outline) show();
    else hide();
  });
  for (const type of ["play", "pause"]) sky.addEventListener(type, uncoverIfPaused);
  // A paused sky does not answer a tap by itself.
  sky.onclick = (event) => {
    const isOnButton = event.composedPath()[0] instanceof HTMLButtonElement;
    if (known && sky.paused && !isOnButton) show();
  };
}

/** Text that changes when the secret does. There is none for a sky with no secret. */
function outlineOfSecret({ draft, settings }: Tuning): string | undefined {
  if (!hasFigure(draft) || !settings.has("secret")) return undefined;
  return JSON.stringify([draft.picture, LOOKS.map((name) => settings.get(name))]);
}
