// Words as a mask: white on a transparent ground.

import { keepInk } from "../../generated/starwell.js";
import { linesOf } from "../../shared/lines.js";
import { contextOfSize, maskContext, pixelsOf } from "../../shared/mask.js";
import { emojisOf, piecesOf, type Style } from "./layout.js";
import { type Extent, typeset } from "./typesetting.js";

/** Pixels: the size of the font, before the mask is scaled. */
export const EM = 100;

/** Pixels: the height of the tile on which an emoji is read. The lines of its ink are about a twentieth of an em wide. */
const TILE_HEIGHT = 2.3 * EM;

/** In ems. A font that lacks a joined emoji shows its parts side by side, and a link could join hundreds. */
const WIDEST_EMOJI = 10;

function setStyle(context: CanvasRenderingContext2D, style: Style): void {
  // Some browsers have `lang` on the context, and some only on the canvas.
  context.canvas.lang = style.lang;
  Object.assign(context, style, { fillStyle: "#fff", textAlign: "center", textBaseline: "middle" });
}

/** An emoji has colours, and may need its lines where letters must stay solid. So each is read alone. */
function inkOf(emoji: string, width: number, page: Document, style: Style): HTMLCanvasElement {
  const context = contextOfSize(page, (Math.min(width, WIDEST_EMOJI) + 1) * EM, TILE_HEIGHT);
  setStyle(context, style);
  context.fillText(emoji, context.canvas.width / 2, TILE_HEIGHT / 2);
  const pixels = pixelsOf(context);
  keepInk(new Uint8Array(pixels.data.buffer), pixels.width);
  context.putImageData(pixels, 0, 0);
  return context.canvas;
}

/** The text, wrapped for a sky of this width over height. `parent` is any element that the page lays out. */
export function paintWords(text: string, aspect: number, parent: Element, style: Style): ImageData {
  const page = parent.ownerDocument;
  const ruler = contextOfSize(page, 1, 1);
  setStyle(ruler, style);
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
  const paragraphs = linesOf(text.replaceAll("\t", " ")).map((line) => piecesOf(line.trim(), parent, style));
  const { width, height, lines } = typeset(paragraphs, aspect, measure);

  const context = maskContext(page, width, height);
  const scale = context.canvas.width / width / EM;
  context.scale(scale, scale);
  setStyle(context, style);
  for (const line of lines) {
    const middle = line.y * EM;
    context.fillText(line.text, (width / 2) * EM, middle);

    const start = ((width - measure(line.text).width) / 2) * EM;
    for (const emoji of emojisOf(line.text, parent, style)) {
      const { width: emojiWidth, above, below } = measure(emoji.text);
      const left = start + emoji.left;
      context.clearRect(left, middle - above * EM, emojiWidth * EM, (above + below) * EM);
      const ink = inkOf(emoji.text, emojiWidth, page, style);
      context.drawImage(ink, left + (emojiWidth * EM - ink.width) / 2, middle - ink.height / 2);
    }
  }
  return pixelsOf(context);
}
