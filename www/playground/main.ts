// The playground. It uses the package's public names, and www/shared.

import { init, type StarWellElement } from "starwell";
import { askNotToBeIndexed } from "../shared/opening.js";
import { areStarsLost, colorStage } from "./colors.js";
import { setUpLegibility } from "./controls/legibility.js";
import { setUpPicture } from "./controls/picture.js";
import { plotSpring } from "./controls/plot.js";
import { setUpPresets } from "./controls/presets.js";
import { setUpOptions } from "./controls/rows.js";
import { setUpSecret } from "./controls/secret.js";
import { setUpUndo } from "./controls/undo.js";
import { focusWordsIfAsked, setUpWords } from "./controls/words.js";
import { find } from "./dom.js";
import { notify } from "./notices.js";
import { setUpDownloads } from "./sharing/downloads.js";
import { setUpLinks } from "./sharing/links.js";
import { setUpSnippet } from "./sharing/snippet.js";
import { clearOnChange } from "./sharing/status.js";
import { keepWork, restoreWork } from "./tuning/address.js";
import { readLink } from "./tuning/link.js";
import { Tuning } from "./tuning/tuning.js";

// Any part of a query may be shown: as words, in a snippet, or quoted in a notice.
if (location.search) askNotToBeIndexed();
const kept = restoreWork();
const link = readLink(location, kept?.picture);
const tuning = new Tuning(find<StarWellElement>("star-well"), kept ? { ...link.draft, ...kept } : link.draft);

tuning.watch(() => {
  const { draft, settings } = tuning;
  colorStage(settings);
  notify("link", draft === link.draft ? link.problems.join(" ") : "");
  notify("contrast", areStarsLost(settings) ? "The stars cannot be seen on this background. Change star-color." : "");
});
setUpPresets(tuning);
setUpUndo(tuning);
setUpOptions(tuning);
setUpWords(tuning);
setUpPicture(tuning);
keepWork(tuning);
setUpLegibility(tuning);
setUpSecret(tuning);
clearOnChange(tuning);
setUpLinks(tuning);
setUpSnippet(tuning);
setUpDownloads(tuning);
find(".panel").classList.remove("loading");
focusWordsIfAsked();

// Going back may bring an old history entry, and a browser may empty the fields or fill them with what it remembers.
addEventListener("popstate", () => tuning.refresh());
addEventListener("pageshow", () => tuning.refresh());

init().then(
  () => plotSpring(tuning),
  () => {
    notify("wasm", "WebAssembly cannot run here, so the sky stands still. The snippets still work.");
    find("#plots").hidden = true;
  },
);
