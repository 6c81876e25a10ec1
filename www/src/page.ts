// The script of index.html.

import { OPTIONS } from "../generated/options.js";
import { applyQuery } from "../query.js";

const sky = document.querySelector("star-well");
if (sky) applyQuery(sky, location.search, Object.keys(OPTIONS));

// In an iframe the page is a guest: it must not trap scrolling, hide its pause button, add a heading
// and a landmark to its host's, or put its own night behind a transparent sky.
if (sky && window.top !== window) {
  document.body.replaceChildren(sky);
  sky.removeAttribute("touch");
  sky.removeAttribute("controls");
  if (sky.hasAttribute("background")) document.documentElement.style.background = "none";
}
