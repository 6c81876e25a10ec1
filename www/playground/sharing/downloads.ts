// The files: the script, a whole page, a picture, a clip and a GIF.

import { asSeen, themeless } from "../colors.js";
import { find, isChecked } from "../dom.js";
import { pngOf } from "../films/canvas.js";
import { reelOf } from "../films/reel.js";
import { type Frame, SHAPES, type Shape } from "../films/scene.js";
import { still } from "../films/still.js";
import type { Tuning } from "../tuning/tuning.js";
import { encoderFor, type Format } from "./encoders.js";
import { save } from "./files.js";
import { withProgress } from "./filming.js";
import { wholePage } from "./markup.js";
import { sceneOf } from "./scene.js";
import { SCRIPT } from "./site.js";
import { onExport, onPress } from "./status.js";

/** Pixels on the shorter side of a picture or a clip. A GIF has one for each CSS pixel. */
const FULL_HD = 1080;

/** Frames a second. A GIF counts in hundredths of a second. */
const RATES: Readonly<Record<Format, number>> = { clip: 60, gif: 25 };

/** Bytes. */
const GITHUB_LIMIT = 10e6;

export function setUpDownloads(tuning: Tuning): void {
  const fileStatus = find("#file-status");
  const pictureStatus = find("#picture-status");
  onPress(find("#download-script"), fileStatus, async () =>
    save(new Blob([SCRIPT], { type: "text/javascript" }), "starwell"),
  );
  onExport(tuning, find("#download-html"), fileStatus, async () => {
    const page = wholePage(SCRIPT, { settings: asSeen(tuning.settings), picture: tuning.draft.picture });
    return save(new Blob([page], { type: "text/html" }), `starwell-${tuning.get("seed")}`);
  });
  onExport(tuning, find("#save-png"), pictureStatus, () => savePicture(tuning));
  onExport(tuning, find("#save-clip"), pictureStatus, () => saveFilm(tuning, "clip"));
  onExport(tuning, find("#save-gif"), pictureStatus, () => saveFilm(tuning, "gif"));
  if (!globalThis.VideoEncoder) {
    find("#save-clip").hidden = true;
    find("#no-clip").hidden = false;
  }
}

/** The frame and the file's name, as they are at the press. */
function frameAndName(tuning: Tuning): { frame: Frame; stem: string } {
  const shape = find<HTMLInputElement>("#shapes :checked").value as Shape;
  const { width, height } = SHAPES[shape];
  const suffix = shape === "wide" ? "" : `-${shape}`;
  return {
    frame: { width, height, ratio: FULL_HD / Math.min(width, height) },
    stem: `starwell-${tuning.get("seed")}${suffix}`,
  };
}

async function savePicture(tuning: Tuning): Promise<string> {
  const { frame, stem } = frameAndName(tuning);
  const settings = isChecked("#see-through") ? themeless(tuning.settings) : asSeen(tuning.settings);
  const scene = await sceneOf(settings, tuning.draft.picture);
  return save(await pngOf(still(scene, frame, isChecked("#with-well"))), stem);
}

function saveFilm(tuning: Tuning, format: Format): Promise<string> {
  const { frame, stem } = frameAndName(tuning);
  const filmed = format === "gif" ? { ...frame, ratio: 1 } : frame;
  return withProgress(frame, async (progress) => {
    const scene = await sceneOf(asSeen(tuning.settings), tuning.draft.picture);
    const { encode } = await encoderFor(format);
    const file = await encode(reelOf(scene, filmed, RATES[format], progress));
    progress.cancelled.throwIfAborted();
    const saved = save(file, stem);
    return file.size > GITHUB_LIMIT ? `${saved} GitHub takes at most 10 MB.` : saved;
  });
}
