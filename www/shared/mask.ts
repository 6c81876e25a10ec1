// Words or a picture, painted at a size that a figure can be read from.

/** Pixels in a mask. More would be slower to read, and no finer than the meteors can show. */
const AREA = 360_000;

/** In ems. */
const LINE_HEIGHT = 1.22;

/** The room that a figure may fill is this much wider, for its height, than the sky. */
const ROOM_ASPECT = 0.84 / 0.72;

/** More lines must make larger letters: by this power of their number. */
const COST_OF_LINES = 0.25;

/** What a line is not broken within: a Chinese or Japanese character with its punctuation, or a word. */
const UNIT = /[\u3000-\u9fff][\p{P}ー]*\s*|[^\s\u3000-\u9fff]{1,24}\s*/gu;

function createContext(page: Document, width: number, height: number): CanvasRenderingContext2D {
  const scale = Math.sqrt(AREA / (width * height));
  const canvas = Object.assign(page.createElement("canvas"), { width: width * scale, height: height * scale });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

function pixelsOf(context: CanvasRenderingContext2D): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/** The text in a CSS font, wrapped to be as large as it can in a sky of this width over height. */
export function textMask(text: string, font: string, aspect: number, page: Document = document): ImageData {
  const ruler = Object.assign(createContext(page, 1, 1), { font });
  const em = Number(/([\d.]+)px/.exec(ruler.font)?.[1]);
  const measure = (line: string): number => ruler.measureText(line.trim()).width / em;
  const widest = (lines: string[]): number => Math.max(...lines.map(measure));
  const merit = (lines: string[]): number =>
    Math.min((aspect * ROOM_ASPECT) / widest(lines), 1 / (lines.length * LINE_HEIGHT)) / lines.length ** COST_OF_LINES;

  let lines = [text];
  for (let limit = measure(text); limit > 2; limit *= 0.93) {
    const wrapped = [""];
    for (const unit of text.match(UNIT) ?? []) {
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
  Object.assign(context, { font, fillStyle: "#fff", textAlign: "center", textBaseline: "middle" });
  for (const [row, line] of lines.entries())
    context.fillText(line.trim(), (width * em) / 2, (row + 1) * LINE_HEIGHT * em);
  return pixelsOf(context);
}

/** An `<img>` or an `<svg>`. Rejects if it is broken, or comes from another origin without CORS. */
export async function pictureMask(picture: HTMLImageElement | SVGSVGElement): Promise<ImageData> {
  const image = "decode" in picture ? picture : imageOf(picture);
  // This keeps a large picture's decoding off the main thread, but can refuse one that is sound.
  await image.decode().catch(() => {});
  if (!image.naturalWidth) throw new Error("it is broken or has no size");
  const context = createContext(picture.ownerDocument, image.naturalWidth, image.naturalHeight);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return pixelsOf(context);
}

function imageOf(svg: SVGSVGElement): HTMLImageElement {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  // Some browsers give a picture no size unless it states one.
  const box = svg.viewBox.baseVal;
  if (box?.width) for (const side of ["width", "height"] as const) copy.setAttribute(side, `${box[side]}`);
  const src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  return Object.assign(new Image(), { src });
}
