// A figure's picture, as pages hold one.

/** An `<img>`, or an `<svg>`, which has none of an image's members. */
export type Picture = (HTMLImageElement | SVGSVGElement) &
  Partial<Pick<HTMLImageElement, "complete" | "currentSrc" | "loading" | "naturalWidth">>;

/** `slot` may be on a `<picture>` or on its `<img>`. An `<img>` with no source is no picture. */
const PICTURE = ':is([slot=figure],[slot=figure] *):is(svg,img[src]:not([src=""]),img[srcset],[srcset]~img)';

/** A sprite or a photograph that an `<svg>` takes from a file. */
const OTHER_FILE = ':is(use,image):not([*|href^="#"],[*|href^="data:"])';

/** Names that HTML takes and XML refuses, such as `inkscape:label` or `@click`. */
const NOT_XML = /[^\w-]/;

export function pictureIn(host: Element): Picture | null {
  return host.querySelector<Picture>(PICTURE);
}

/** The cause to name if a picture has no ink, in words that follow "since". There is none to name for a placeholder. */
export function whyBlank(picture: Picture): string | undefined {
  // A lazy loader shows one pixel or a blank, and keeps the picture's address in `data-src` or the like.
  if (picture.naturalWidth === 1 || /data-\S*src/.test(picture.outerHTML)) return undefined;
  // An SVG that is read as an image may load nothing, and what an SVG file refers to cannot be seen from here.
  if (picture.querySelector(OTHER_FILE)) return "its picture uses another file";
  return isSvgFile(picture.currentSrc ?? "") ? "it is empty, or uses another file" : "it is empty";
}

export function isSvgFile(address: string): boolean {
  return /\.svg|image\/svg/.test(address);
}

/** An inline `<svg>` as an image, which sees nothing of the page, and must be well-formed XML. */
export function imageOf(svg: SVGSVGElement): HTMLImageElement {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  copy.style.visibility = "visible";
  // Some browsers give a picture no size unless it states one.
  const box = svg.viewBox.baseVal;
  if (box?.width) {
    copy.setAttribute("width", `${box.width}`);
    copy.setAttribute("height", `${box.height}`);
  }
  copy.append(definitionsOf(svg));
  makeWellFormed(copy);
  const src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  return Object.assign(new Image(), { src });
}

/** Copies of whatever it refers to by id, such as a sprite's symbol, and that symbol's gradient. */
function definitionsOf(svg: SVGSVGElement): Element {
  const defs = document.createElementNS(svg.namespaceURI, "defs");
  const root = svg.getRootNode() as Document;
  const parts = new Set<Element>([svg]);
  for (const part of parts) {
    if (part !== svg) defs.append(part.cloneNode(true));
    for (const [id] of part.outerHTML.matchAll(/(?<=#)[^"')&]+/g)) {
      const referred = root.getElementById(id);
      if (referred) parts.add(referred);
    }
  }
  return defs;
}

function makeWellFormed(svg: SVGSVGElement): void {
  for (const element of [svg, ...svg.querySelectorAll("*")]) {
    // A <foreignObject> would taint the canvas.
    if (/:|foreign/.test(element.localName)) element.remove();
    for (const { name, localName } of [...element.attributes]) {
      if (NOT_XML.test(localName)) element.removeAttribute(name);
    }
  }
}
