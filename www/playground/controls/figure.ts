// The figure's words and its picture.

import { find, write } from "../dom.js";
import { notify } from "../notices.js";
import { without } from "../tuning/draft.js";
import { illegibleOptions } from "../tuning/legibility.js";
import type { Tuning } from "../tuning/tuning.js";
import { bindField } from "./field.js";
import { readPicture } from "./picture.js";

const LIST = new Intl.ListFormat("en-GB");

export function setUpFigure(tuning: Tuning): void {
  bindField(tuning, "figure", find<HTMLInputElement>("#figure"));
  setUpLegibility(tuning);
  setUpPicture(tuning);
}

function setUpLegibility(tuning: Tuning): void {
  const button = find("#suit-figure");
  button.onclick = () => {
    tuning.adopt(without(tuning.draft, illegibleOptions(tuning.draft)));
    // The button has gone. The field of words would raise a phone's keyboard.
    find("#secret").focus();
  };
  tuning.watch(() => {
    const names = illegibleOptions(tuning.draft);
    const isLegible = names.length === 0;
    write(find("#illegible"), isLegible ? "" : `Your ${LIST.format(names)} may leave it unreadable.`);
    button.hidden = isLegible;
    find("#figure-help").hidden = !isLegible;
  });
}

function setUpPicture(tuning: Tuning): void {
  const chooser = find<HTMLInputElement>("#picture");
  const choose = find("#choose-picture");
  const thumbnail = find<HTMLImageElement>("#chosen-picture img");
  let latest: File | undefined;

  choose.onclick = () => chooser.click();
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    latest = file;
    // So that the same file can be chosen again.
    chooser.value = "";
    try {
      const picture = await readPicture(file);
      if (file === latest) tuning.adopt({ ...tuning.draft, picture });
    } catch (error) {
      notify("picture", (error as Error).message);
    }
  };
  find("#remove-picture").onclick = () => {
    tuning.adopt({ ...tuning.draft, picture: undefined });
    choose.focus();
  };
  tuning.watch(() => {
    const { picture } = tuning.draft;
    notify("picture", "");
    find("#chosen-picture").hidden = !picture;
    if (picture && thumbnail.src !== picture) thumbnail.src = picture;
  });
}
