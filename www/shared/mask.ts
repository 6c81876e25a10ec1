// Words or a picture, painted at a size that a figure can be read from.

import { imageOf, type Picture } from "./picture.js";
import { segments } from "./segments.js";

/** Pixels in a mask. More would be slower to read, and no finer than the meteors can show. */
const AREA = 360_000;

/** Pixels. More than a phone's 108 megapixels would stall the page for many seconds. */
const LARGEST_PICTURE = 120e6;

/** In ems. */
const LINE_HEIGHT = 1.22;

/** The room that a figure may fill is this much wider, for its height, than the sky. */
const ROOM_ASPECT = 0.84 / 0.72;

/** More lines must make larger letters: by this power of their number. */
const COST_OF_LINES = 0.25;

/** What a line is not broken within: a Chinese or Japanese character with its punctuation, or a word. */
const UNIT = /[\u3000-\u9fff][\p{P}ー]*\s*|[^\s\u3000-\u9fff]+\s*/gu;

/** A longer unit is several words with no spaces, as in Thai, or else it is cut at this length. */
const SHORT_UNIT = /(.\p{M}*){1,24}\s*/gu;

/** Text whose first letter is Hebrew, Arabic or of a script near them. */
const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff]/u;

function createContext(page: Document, width: number, height: number): CanvasRenderingContext2D {
  const scale = Math.sqrt(AREA / (width * height));
  const canvas = Object.assign(page.createElement("canvas"), { width: width * scale, height: height * scale });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

function pixelsOf(context: CanvasRenderingContext2D): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

function unitsOf(text: string): string[] {
  return (text.match(UNIT) ?? [])
    .flatMap((unit) => (unit.trim().length > 24 ? segments(unit, "word") : unit))
    .flatMap((unit) => unit.match(SHORT_UNIT) ?? unit);
}

/** The text in a CSS font, wrapped to be as large as it can in a sky of this width over height. */
export function textMask(
  text: string,
  font: string,
  aspect: number,
  direction = RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr",
  page: Document = document,
): ImageData {
  const ruler = Object.assign(createContext(page, 1, 1), { font });
  const em = Number(/([\d.]+)px/.exec(ruler.font)?.[1]);
  const measure = (line: string): number => ruler.measureText(line.trim()).width / em;
  const widest = (lines: string[]): number => Math.max(...lines.map(measure));
  const merit = (lines: string[]): number =>
    Math.min((aspect * ROOM_ASPECT) / widest(lines), 1 / (lines.length * LINE_HEIGHT)) / lines.length ** COST_OF_LINES;

  let lines = [text];
  for (let limit = measure(text); limit > 2; limit *= 0.93) {
    const wrapped = [""];
    for (const unit of unitsOf(text)) {
      const last = wrapped.pop() ?? "";
      wrapped.push(...(last && measure(last + unit) > limit ? [last, unit] : [last + unit]));
    }
    if (merit(wrapped) > merit(lines)) lines = wrapped;
  }

  // With room for swashes and accents. White on black, so that the dark parts of an emoji are not ink.
  const [width, height] = [widest(lines) + 1, (lines.length + 1) * LINE_HEIGHT];
  const context = createContext(page, width, height);
  const scale = context.canvas.width / width / em;
  context.fillRect(0, 0, AREA, AREA);
  context.scale(scale, scale);
  Object.assign(context, { font, direction, fillStyle: "#fff", textAlign: "center", textBaseline: "middle" });
  for (const [row, line] of lines.entries())
    context.fillText(line.trim(), (width * em) / 2, (row + 1) * LINE_HEIGHT * em);
  return pixelsOf(context);
}

/** Rejects with the cause, in words that follow "its picture". It takes over `onload` of an `<img>` that is loading. */
export async function pictureMask(picture: Picture): Promise<ImageData> {
  const image = "decode" in picture ? picture : imageOf(picture);
  if (!image.complete) await new Promise((resolve) => Object.assign(image, { onload: resolve, onerror: resolve }));
  const { naturalWidth, naturalHeight, currentSrc } = image;
  if (!naturalWidth) throw new Error("is broken");
  if (naturalWidth * naturalHeight > LARGEST_PICTURE && !/\.svg|image\/svg/.test(currentSrc))
    throw new Error("is over 120 megapixels");
  // This keeps a large picture's decoding off the main thread, but can refuse one that is sound.
  await image.decode().catch(() => {});
  const context = createContext(picture.ownerDocument, naturalWidth, naturalHeight);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  try {
    return pixelsOf(context);
  } catch {
    throw new Error(
      [origin, "null"].includes(new URL(currentSrc).origin)
        ? "has a <foreignObject>"
        : "is from another origin: serve it with CORS, and give it `crossorigin`",
    );
  }
}
