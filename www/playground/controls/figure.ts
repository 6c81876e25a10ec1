// The figure's words, its picture and its secret.

import { find } from "../dom.js";
import { notify } from "../notices.js";
import type { Tuning } from "../tuning/tuning.js";
import { bindField } from "./field.js";
import { readPicture } from "./picture.js";

export function setUpFigure(tuning: Tuning): void {
  bindField(tuning, "figure", find<HTMLInputElement>("#figure"));
  setUpPicture(tuning);

  const secret = find<HTMLInputElement>("#secret");
  secret.onchange = () => tuning.set("secret", secret.checked || undefined);
  tuning.watch(() => {
    secret.checked = tuning.settings.has("secret");
  });
}

function setUpPicture(tuning: Tuning): void {
  const [chooser, choose] = [find<HTMLInputElement>("#picture"), find("#choose-picture")];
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
