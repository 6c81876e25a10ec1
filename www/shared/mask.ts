// Words or a picture, painted at a size that a figure can be read from.

import { FIGURE_BOX } from "../generated/options.js";
import { linesOf } from "./lines.js";
import { imageOf, isSvgFile, type Picture } from "./picture.js";
import { segments } from "./segments.js";

/** Pixels in a mask. More would be slower to read, and no finer than the meteors can show. */
const AREA = 360_000;

/** Pixels. More than a phone's 108 megapixels would stall the page for many seconds. */
const LARGEST_PICTURE = 120e6;

/** A picture's long side over its short one. A thinner one would need a wider canvas than Firefox has. */
const THINNEST = 2900;

/** In ems. */
const LINE_HEIGHT = 1.22;

/** The room that a figure may fill is this much wider, for its height, than the sky. */
const ROOM_ASPECT = FIGURE_BOX.width / FIGURE_BOX.height;

/** More lines must make larger letters: by this power of their number. */
const COST_OF_LINES = 0.25;

/** In ems. Words are wrapped no narrower than this. */
const NARROWEST_WRAP = 2;

/** In ems. Where the writer has chosen the lines, one of this width stays whole: it can be read on a phone. */
const NARROWEST_WRAP_OF_CHOSEN_LINES = 10;

/** What a line is not broken within: a Chinese or Japanese character with its punctuation, or a word. */
const UNIT = /[\u3000-\u9fff][\p{P}ー]*\s*|[^\s\u3000-\u9fff]+\s*/gu;

/** Characters. A longer unit is several words with no spaces, as in Thai, or else it is cut at this length. */
const LONGEST_UNIT = 24;
const PIECE_OF_UNIT = new RegExp(`(.\\p{M}*){1,${LONGEST_UNIT}}\\s*`, "gu");

/** Text whose first letter is Hebrew, Arabic or of a script near them. */
const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff]/u;

/** The width of a line, in ems. */
type Measure = (line: string) => number;

function maskContext(page: Document, width: number, height: number): CanvasRenderingContext2D {
  const scale = Math.sqrt(AREA / (width * height));
  const canvas = Object.assign(page.createElement("canvas"), { width: width * scale, height: height * scale });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

function pixelsOf(context: CanvasRenderingContext2D): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

function unitsOf(text: string): string[] {
  return (text.match(UNIT) ?? [])
    .flatMap((unit) => (unit.trim().length > LONGEST_UNIT ? segments(unit, "word") : unit))
    .flatMap((unit) => unit.match(PIECE_OF_UNIT) ?? unit);
}

/** As many units to a line as fit within a limit. */
function wrap(units: string[], limit: number, measure: Measure): string[] {
  const lines: string[] = [];
  let line = "";
  for (const unit of units) {
    if (line && measure(line + unit) > limit) {
      lines.push(line);
      line = "";
    }
    line += unit;
  }
  return [...lines, line];
}

/** The lines that make the text largest in a sky of this width over height. */
function bestLines(text: string, aspect: number, measure: Measure): string[] {
  const merit = (lines: string[]): number => {
    const widest = Math.max(...lines.map(measure));
    const fontSize = Math.min((aspect * ROOM_ASPECT) / widest, 1 / (lines.length * LINE_HEIGHT));
    return fontSize / lines.length ** COST_OF_LINES;
  };
  const chosenLines = linesOf(text);
  const unitsByLine = chosenLines.map(unitsOf);
  const narrowest = chosenLines.length > 1 ? NARROWEST_WRAP_OF_CHOSEN_LINES : NARROWEST_WRAP;
  let best = chosenLines;
  for (let limit = Math.max(...chosenLines.map(measure)); limit > narrowest; limit *= 0.93) {
    const lines = unitsByLine.flatMap((units) => wrap(units, limit, measure));
    if (merit(lines) > merit(best)) best = lines;
  }
  return best;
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
  const ruler = maskContext(page, 1, 1);
  ruler.font = font;
  const em = Number(/([\d.]+)px/.exec(ruler.font)?.[1]);
  const measure: Measure = (line) => ruler.measureText(line.trim()).width / em;
  const lines = bestLines(text, aspect, measure);

  // With room for swashes and accents.
  const width = Math.max(...lines.map(measure)) + 1;
  const height = (lines.length + 1) * LINE_HEIGHT;
  const context = maskContext(page, width, height);
  const scale = context.canvas.width / width / em;
  // White on black, so that the dark parts of an emoji are not ink.
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.scale(scale, scale);
  Object.assign(context, {
    font,
    direction: direction ?? (RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr"),
    fillStyle: "#fff",
    textAlign: "center",
    textBaseline: "middle",
  });
  for (const [row, line] of lines.entries()) {
    context.fillText(line.trim(), (width * em) / 2, (row + 1) * LINE_HEIGHT * em);
  }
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
