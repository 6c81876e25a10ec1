// The playground. It uses the package's public names alone.

import { init, type StarWellElement } from "starwell";
import { buildControls } from "./controls.js";
import { find } from "./dom.js";
import { plotSpring } from "./plot.js";
import { offerSharing } from "./sharing.js";
import { Tuning } from "./tuning.js";

const element = find<StarWellElement>("star-well");
const tuning = new Tuning(element, location.search);
buildControls(tuning);
offerSharing(tuning, element);
init().then(
  () => plotSpring(tuning),
  () => {
    find("#failure").textContent = "WebAssembly cannot run here, so the sky stands still. The snippets still work.";
  },
);
