// The figure's picture.

import { find } from "../dom.js";
import { notify } from "../notices.js";
import type { Tuning } from "../tuning/tuning.js";
import { readPicture } from "./picture-file.js";

export function setUpPicture(tuning: Tuning): void {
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
