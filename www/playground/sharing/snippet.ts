// The snippet of script and tag.

import { asSeen } from "../colors.js";
import { find, isChecked, write } from "../dom.js";
import { compact } from "../films/canvas.js";
import { still } from "../films/still.js";
import type { Tuning } from "../tuning/tuning.js";
import { copy, showCode } from "./code.js";
import { sizeOf } from "./files.js";
import { type Embed, POSTER, scriptAndTag } from "./markup.js";
import { sceneOf } from "./scene.js";
import { addressOf, SCRIPT_AS_ADDRESS } from "./site.js";
import { onExport } from "./status.js";

/** Milliseconds. The poster is painted again once the sky has been left alone this long. */
const POSTER_DELAY = 250;

export function setUpSnippet(tuning: Tuning): void {
  const code = find("#tag-snippet");
  const status = find("#tag-status");
  let poster: string | undefined;
  let posterTimer = 0;

  const show = (): void => {
    const { settings, draft } = tuning;
    const embed: Embed = {
      settings: isChecked("#see-through") ? settings : asSeen(settings),
      picture: draft.picture,
      poster: isChecked("#poster") ? poster : undefined,
    };
    const src = isChecked("#script-inside") ? SCRIPT_AS_ADDRESS : addressOf("dist/starwell.js");
    const snippet = scriptAndTag(src, embed, isChecked("#mdx"));
    showCode(code, snippet);
    write(find("#tag-size"), snippet.length > 1000 ? sizeOf(snippet.length) : "");
  };
  const updatePoster = async (): Promise<void> => {
    if (!isChecked("#poster")) return;
    const { draft } = tuning;
    poster = await posterOf(tuning);
    if (draft === tuning.draft) show();
    else await updatePoster();
  };
  const update = (): void => {
    show();
    clearTimeout(posterTimer);
    posterTimer = window.setTimeout(() => updatePoster().catch(({ message }) => write(status, message)), POSTER_DELAY);
  };

  tuning.watch(update);
  find("#share").addEventListener("change", update);
  onExport(tuning, find("#copy-tag"), status, () => updatePoster().then(() => copy(code)));
}

/** The sky at rest, as it is when the script takes over. It is opaque, since a feed has no page behind it. */
async function posterOf({ settings, draft }: Tuning): Promise<string> {
  const scene = await sceneOf(asSeen(settings), draft.picture);
  return compact(still(scene, { ...POSTER, ratio: 1 }, false), ["image/webp", "image/jpeg"]);
}
