// A file into a picture that is small enough to travel in a snippet. It never leaves the browser.

import { init, Sky } from "starwell";
import { pictureMask } from "../../shared/mask.js";
import { compact, contextOf, readableCanvas } from "../films/canvas.js";

/** A `data:` address of the picture's pixels, and of nothing else that the file holds. */
export async function readPicture(file: File): Promise<string> {
  const canvas = readableCanvas();
  const mask = await maskOf(file);
  if (await isBlank(mask)) throw new Error(`“${file.name}” is all one colour, so it has no shape to show.`);

  canvas.width = mask.width;
  canvas.height = mask.height;
  contextOf(canvas).putImageData(mask, 0, 0);
  return compact(canvas, ["image/png", "image/webp"]);
}

async function maskOf(file: File): Promise<ImageData> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    return await pictureMask(image);
  } catch (error) {
    throw new Error(`“${file.name}” cannot be read as a picture: it ${(error as Error).message}.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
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
