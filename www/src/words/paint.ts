// Words as a mask: white on a transparent ground.

import { keepInk } from "../../generated/starwell.js";
import { linesOf } from "../../shared/lines.js";
import { contextOfSize, maskContext, pixelsOf } from "../../shared/mask.js";
import { piecesOf, runsOf, type Style, withScratch } from "./layout.js";
import { type Extent, typeset } from "./typesetting.js";

/** Pixels: the size of the font, before the mask is scaled. */
export const EM = 100;

/** Pixels: the height of the tile on which an emoji is read. The lines of its ink are about a twentieth of an em wide. */
const TILE_HEIGHT = 2.3 * EM;

/** In ems. A font that lacks a joined emoji shows its parts side by side, and a link could join hundreds. */
const WIDEST_EMOJI = 10;

function setStyle(context: CanvasRenderingContext2D, scratch: HTMLElement, style: Style): void {
  // WebKit has no `lang` on a context, and takes the language from where the canvas is.
  scratch.append(context.canvas);
  Object.assign(context, style, { fillStyle: "#fff", textAlign: "center", textBaseline: "middle" });
}

/** An emoji has colours, and may need its lines where letters must stay solid. So each is read alone. */
function inkOf(emoji: string, width: number, scratch: HTMLElement, style: Style): HTMLCanvasElement {
  const context = contextOfSize(scratch.ownerDocument, (Math.min(width, WIDEST_EMOJI) + 1) * EM, TILE_HEIGHT);
  setStyle(context, scratch, style);
  context.fillText(emoji, context.canvas.width / 2, TILE_HEIGHT / 2);
  const pixels = pixelsOf(context);
  keepInk(new Uint8Array(pixels.data.buffer), pixels.width);
  context.putImageData(pixels, 0, 0);
  return context.canvas;
}

/** The text, wrapped for a sky of this width over height. */
export function paintWords(text: string, aspect: number, page: Document, style: Style): ImageData {
  return withScratch(page, style, (scratch) => paint(text, aspect, scratch, style));
}

function paint(text: string, aspect: number, scratch: HTMLElement, style: Style): ImageData {
  const page = scratch.ownerDocument;
  const ruler = contextOfSize(page, 1, 1);
  setStyle(ruler, scratch, style);
  const measure = (line: string): Extent => {
    const metrics = ruler.measureText(line);
    return {
      width: metrics.width / EM,
      above: metrics.actualBoundingBoxAscent / EM,
      below: metrics.actualBoundingBoxDescent / EM,
      aside: Math.max(metrics.actualBoundingBoxLeft, metrics.actualBoundingBoxRight) / EM,
    };
  };
  // A canvas paints a tab as a space, and the layout must agree with it.
  const paragraphs = linesOf(text.replaceAll("\t", " ")).map((line) => piecesOf(line.trim(), scratch));
  const { width, height, lines } = typeset(paragraphs, aspect, measure);

  const context = maskContext(page, width, height);
  const scale = context.canvas.width / width / EM;
  context.scale(scale, scale);
  setStyle(context, scratch, style);
  for (const line of lines) {
    const middle = line.y * EM;
    // Each run is painted once, after the last, so that none can lie over another.
    let left = ((width - measure(line.text).width) / 2) * EM;
    for (const { text, isEmoji, direction = style.direction } of runsOf(line.text, scratch)) {
      const runWidth = measure(text).width;
      const center = left + (runWidth * EM) / 2;
      if (isEmoji) {
        const ink = inkOf(text, runWidth, scratch, style);
        context.drawImage(ink, center - ink.width / 2, middle - ink.height / 2);
      } else {
        context.direction = direction;
        context.fillText(text, center, middle);
      }
      left += runWidth * EM;
    }
  }
  return pixelsOf(context);
}
