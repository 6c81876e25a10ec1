// A picture, painted at a size that a figure can be read from.

import { imageOf, isSvgFile, type Picture } from "./picture.js";

/** Pixels in a mask. More would be slower to read, and no finer than the meteors can show. */
const AREA = 360_000;

/** Pixels. More than a phone's 108 megapixels would stall the page for many seconds. */
const LARGEST_PICTURE = 120e6;

/** A picture's long side over its short one. A thinner one would need a wider canvas than Firefox has. */
const THINNEST = 2900;

/** A canvas to read pixels from. */
export function contextOfSize(page: Document, width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(page.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** The same, with a mask's area and the shape of this box. */
export function maskContext(page: Document, width: number, height: number): CanvasRenderingContext2D {
  const scale = Math.sqrt(AREA / (width * height));
  return contextOfSize(page, width * scale, height * scale);
}

export function pixelsOf(context: CanvasRenderingContext2D): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/** Rejects with the cause, in words that follow "its picture". It takes over `onload` of an `<img>` that is loading. */
export async function pictureMask(picture: Picture): Promise<ImageData> {
  const isInline = !("decode" in picture);
  const image = isInline ? imageOf(picture) : picture;
  if (!image.complete) await whenLoadedOrFailed(image);
  const { naturalWidth: width, naturalHeight: height, currentSrc } = image;
  if (!width) throw new Error(isInline ? "cannot be read" : whyNotLoaded(image));
  if (Math.max(width / height, height / width) > THINNEST) throw new Error("is too long and thin");
  if (width * height > LARGEST_PICTURE && !isSvgFile(currentSrc)) throw new Error("is over 120 megapixels");

  // This keeps a large picture's decoding off the main thread, but can refuse one that is sound.
  await image.decode().catch(() => {});
  const context = maskContext(picture.ownerDocument, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  try {
    return pixelsOf(context);
  } catch {
    throw new Error(whyTainted(currentSrc));
  }
}

function whenLoadedOrFailed(image: HTMLImageElement): Promise<unknown> {
  return new Promise((resolve) => {
    image.onload = resolve;
    image.onerror = resolve;
  });
}

/** A browser does not tell a page which it was. */
function whyNotLoaded({ crossOrigin }: HTMLImageElement): string {
  return crossOrigin === null ? "is broken" : "is broken, or its server sends no CORS header";
}

function whyTainted(address: string): string {
  const isOurs = [origin, "null"].includes(new URL(address).origin);
  if (!isOurs) return "is from another origin: serve it with CORS, and give it `crossorigin`";
  // An address of ours may redirect to another origin.
  return isSvgFile(address) ? "has a <foreignObject>" : "cannot be read";
}
