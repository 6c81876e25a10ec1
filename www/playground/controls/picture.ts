// A file into a picture that is small enough to travel in a snippet. It never leaves the browser.

import { init, Sky } from "starwell";
import { pictureMask } from "../../shared/mask.js";
import { compact, contextOf, readableCanvas } from "../films/canvas.js";

/** A `data:` address of the picture's pixels, and of nothing else that the file holds. */
export async function readPicture(file: File): Promise<string> {
  const canvas = readableCanvas();
  const src = URL.createObjectURL(file);
  const mask = await pictureMask(Object.assign(new Image(), { src }))
    .catch(({ message }) => Promise.reject(new Error(`“${file.name}” cannot be read as a picture: it ${message}.`)))
    .finally(() => URL.revokeObjectURL(src));
  if (await isBlank(mask)) throw new Error(`“${file.name}” is all one colour, so it has no shape to show.`);

  [canvas.width, canvas.height] = [mask.width, mask.height];
  contextOf(canvas).putImageData(mask, 0, 0);
  return compact(canvas, ["image/png", "image/webp"]);
}

/** Only a sky can tell. Without WebAssembly any picture is taken. */
async function isBlank(mask: ImageData): Promise<boolean> {
  const sky = await init().then(
    () => new Sky(document.createElement("canvas")),
    () => undefined,
  );
  try {
    return sky?.figure(mask) === false;
  } finally {
    sky?.free();
  }
}
