// The script of index.html.

import { readQuery } from "../shared/query.js";
import { OPTION_NAMES } from "../shared/read.js";
import type { StarWellElement } from "./element/element.js";

/** For a new random sky. A link that names any option keeps the reach that it has always had. */
const FOLLOWERS = "6";

const sky = document.querySelector("star-well") as StarWellElement;
const query = readQuery(location);
if (window.top === window) fillWindow();
else beGuest();

// The site's owner can keep other people's words off the page.
if (sky.hasAttribute("data-no-figure")) query.delete("figure");
for (const [name, text] of query) sky.setAttribute(name, text);
if (!["preset", "figure", ...OPTION_NAMES].some((name) => query.has(name as "preset")))
  sky.setAttribute("followers", FOLLOWERS);

/** The page is all sky, so its keys are the sky's, and whoever touches it is shown the way to pause. */
function fillWindow(): void {
  for (const type of query.has("controls") ? [] : ["pointermove", "pointerdown"]) {
    addEventListener(type, () => sky.removeAttribute("controls"), { once: true });
  }
  // Only keys that the sky has not taken get this far.
  addEventListener("keydown", (event) => {
    const isOnButton = sky.shadowRoot?.activeElement;
    if (!event.isTrusted || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === " " && !isOnButton && !event.repeat) sky[sky.paused ? "play" : "pause"]();
    if (!event.key.startsWith("Arrow") || sky.paused) return;
    // Afresh, since focus that came from a click does not steer.
    sky.blur();
    sky.focus();
    sky.dispatchEvent(new KeyboardEvent("keydown", { key: event.key }));
  });
}

/**
 * In an iframe the page must not trap scrolling, hide its pause button, add a heading and a landmark
 * to its host's, or put its own night behind a transparent sky.
 */
function beGuest(): void {
  document.body.replaceChildren(sky);
  sky.removeAttribute("touch");
  sky.removeAttribute("controls");
  if (query.has("background")) document.documentElement.style.background = "none";
}
