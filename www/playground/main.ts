// The playground. It uses the package's public names, and www/shared.

import { init, type StarWellElement } from "starwell";
import { dressStage } from "./colors.js";
import { offerFigure } from "./controls/figure.js";
import { plotSpring } from "./controls/plot.js";
import { offerPresets, offerUndo } from "./controls/presets.js";
import { offerOptions } from "./controls/rows.js";
import { find, write } from "./dom.js";
import { offerDownloads } from "./sharing/downloads.js";
import { offerSnippets } from "./sharing/snippets.js";
import { clearOnChange } from "./sharing/status.js";
import { showInAddress } from "./tuning/address.js";
import { draftOf, queryOf } from "./tuning/draft.js";
import { readLink } from "./tuning/link.js";
import { keepOnLeaving, keptDraft } from "./tuning/session.js";
import { Tuning } from "./tuning/tuning.js";

const link = readLink();
const tuning = new Tuning(find<StarWellElement>("star-well"), keptDraft() ?? draftOf(link.settings));
write(find("#link-problems"), link.problems.join(" "));
keepOnLeaving(() => tuning.draft);

tuning.watch(() => {
  dressStage(tuning.settings);
  showInAddress(queryOf(tuning.settings));
});
offerPresets(tuning);
offerUndo(tuning);
offerOptions(tuning);
offerFigure(tuning);
clearOnChange(tuning);
offerSnippets(tuning);
offerDownloads(tuning);

// Going back brings an old address, and a browser may empty the fields or fill them with what it remembers.
addEventListener("popstate", () => tuning.refresh());
addEventListener("pageshow", () => tuning.refresh());

init().then(
  () => plotSpring(tuning),
  () => {
    write(find("#failure"), "WebAssembly cannot run here, so the sky stands still. The snippets still work.");
    find("#plots").hidden = true;
  },
);
