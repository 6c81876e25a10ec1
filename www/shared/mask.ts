// Words or a picture, painted at a size that a figure can be read from.

import { imageOf, isSvgFile, type Picture } from "./picture.js";
import { type Extent, typeset } from "./typesetting.js";

/** Pixels in a mask. More would be slower to read, and no finer than the meteors can show. */
const AREA = 360_000;

/** Pixels. More than a phone's 108 megapixels would stall the page for many seconds. */
const LARGEST_PICTURE = 120e6;

/** A picture's long side over its short one. A thinner one would need a wider canvas than Firefox has. */
const THINNEST = 2900;

/** Text whose first letter is Hebrew, Arabic or of a script near them. */
const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff]/u;

function maskContext(page: Document, width: number, height: number): CanvasRenderingContext2D {
  const scale = Math.sqrt(AREA / (width * height));
  const canvas = Object.assign(page.createElement("canvas"), { width: width * scale, height: height * scale });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

function pixelsOf(context: CanvasRenderingContext2D): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/**
 * The text in a CSS font, wrapped for a sky of this width over height. It keeps its line breaks.
 * With no `direction`, it has its own.
 */
export function textMask(
  text: string,
  font: string,
  aspect: number,
  direction?: string,
  page: Document = document,
): ImageData {
  const style = {
    font,
    direction: direction ?? (RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr"),
    fillStyle: "#fff",
    textAlign: "center",
    textBaseline: "middle",
  };
  const ruler = maskContext(page, 1, 1);
  Object.assign(ruler, style);
  const em = Number(/([\d.]+)px/.exec(ruler.font)?.[1]);
  const measure = (line: string): Extent => {
    const metrics = ruler.measureText(line.trim());
    return {
      width: metrics.width / em,
      above: metrics.actualBoundingBoxAscent / em,
      below: metrics.actualBoundingBoxDescent / em,
      aside: Math.max(metrics.actualBoundingBoxLeft, metrics.actualBoundingBoxRight) / em,
    };
  };
  const { width, height, lines } = typeset(text, aspect, measure);

  const context = maskContext(page, width, height);
  const scale = context.canvas.width / width / em;
  // White on black, so that the dark parts of an emoji are not ink.
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.scale(scale, scale);
  Object.assign(context, style);
  for (const line of lines) context.fillText(line.text, (width * em) / 2, line.y * em);
  return pixelsOf(context);
}

/** Rejects with the cause, in words that follow "its picture". It takes over `onload` of an `<img>` that is loading. */
export async function pictureMask(picture: Picture): Promise<ImageData> {
  const isInline = !("decode" in picture);
  const image = isInline ? imageOf(picture) : picture;
  if (!image.complete) await whenLoadedOrFailed(image);
  const { naturalWidth: width, naturalHeight: height, currentSrc } = image;
  if (!width) throw new Error(isInline ? "cannot be read" : "is broken");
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

function whyTainted(address: string): string {
  const isOurs = [origin, "null"].includes(new URL(address).origin);
  if (!isOurs) return "is from another origin: serve it with CORS, and give it `crossorigin`";
  // An address of ours may redirect to another origin.
  return isSvgFile(address) ? "has a <foreignObject>" : "cannot be read";
}
