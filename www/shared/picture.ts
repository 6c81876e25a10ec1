// A figure's picture, as pages hold one.

import { camelCase } from "./spelling.js";

/** An `<img>`, or an `<svg>`, which has none of an image's members. */
export type Picture = (HTMLImageElement | SVGSVGElement) &
  Partial<Pick<HTMLImageElement, "complete" | "currentSrc" | "loading" | "naturalWidth">>;

/** `slot` may be on a `<picture>` or on its `<img>`. An `<img>` with no source is no picture. */
const PICTURE = ':is([slot=figure],[slot=figure] *):is(svg,img[src]:not([src=""]),img[srcset],[srcset]~img)';

/** A sprite or a photograph that an `<svg>` takes from a file. */
const OTHER_FILE = ':is(use,image):not([*|href^="#"],[*|href^="data:"])';

/** Names that HTML takes and XML refuses, such as `inkscape:label` or `@click`. */
const NOT_XML = /[^\w-]/;

/** An attribute that leaves its value to the element's parent. */
const FROM_PARENT = /inherit|var\(/;

/** What a page's style sheets may decide of an SVG's shapes and colours. */
const PAINTING = [
  ...["color", "display", "opacity", "clip-path"],
  ...["fill", "fill-opacity", "fill-rule", "stop-color", "stop-opacity"],
  ...["stroke", "stroke-opacity", "stroke-width", "stroke-linecap", "stroke-linejoin"],
  ...["font-family", "font-size", "font-weight", "text-anchor"],
];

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
  const copy = styledCopy(svg) as SVGSVGElement;
  // A page may hide it until the script has run.
  copy.style.cssText += "visibility:visible;display:inline;opacity:1";
  // Some browsers give a picture no size unless it states one.
  const box = svg.viewBox.baseVal;
  if (box?.width) {
    copy.setAttribute("width", `${box.width}`);
    copy.setAttribute("height", `${box.height}`);
  }
  addDefinitions(copy, svg.getRootNode() as Document);
  for (const name of new Set(copy.outerHTML.match(/--[\w-]+/g))) {
    copy.style.setProperty(name, getComputedStyle(svg).getPropertyValue(name));
  }
  makeWellFormed(copy);
  const src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  return Object.assign(new Image(), { src });
}

/** A copy in which each element states what the page's style sheets gave it. */
function styledCopy(element: Element): Element {
  const copy = element.cloneNode() as SVGElement;
  // An editor's metadata has no style, and paints nothing.
  if (!copy.style) return copy;
  const style = getComputedStyle(element);
  const parentStyle = getComputedStyle(element.assignedSlot ?? element.parentElement ?? element);
  const keyframes = element.getAnimations().flatMap(({ effect }) => (effect as KeyframeEffect).getKeyframes());
  for (const name of PAINTING) {
    const value = style.getPropertyValue(name);
    // A shape that is fading in, or waits to, would be read as blank.
    const isPassing =
      keyframes.some((keyframe) => camelCase(name) in keyframe) || (name === "opacity" && value === "0");
    // That is the sky's colour, or one that a <use> of it would replace.
    const isInherited =
      value === parentStyle.getPropertyValue(name) && FROM_PARENT.test(element.getAttribute(name) ?? "inherit");
    if (isPassing || isInherited) continue;
    copy.style.setProperty(name, value === style.color && name !== "color" ? "currentcolor" : value);
  }
  for (const child of element.childNodes) {
    if ("localName" in child) copy.append(styledCopy(child as Element));
    // XML refuses a comment that holds `--`.
    else if (child.nodeName !== "#comment") copy.append(child.cloneNode());
  }
  return copy;
}

/** Adds what it refers to by id elsewhere in the page, such as a sprite's symbol, and that symbol's gradient. */
function addDefinitions(copy: SVGSVGElement, page: Document): void {
  const defs = copy.appendChild(document.createElementNS(copy.namespaceURI, "defs"));
  const parts: Element[] = [copy];
  for (const part of parts) {
    for (const [id] of part.outerHTML.matchAll(/(?<=#)[^"')&]+/g)) {
      const referred = page.getElementById(id);
      if (referred && !copy.getElementById(id)) parts.push(defs.appendChild(styledCopy(referred)));
    }
  }
}

function makeWellFormed(svg: SVGSVGElement): void {
  for (const element of [svg, ...svg.querySelectorAll("*")]) {
    if (element.localName.includes(":")) element.remove();
    for (const { name, localName } of [...element.attributes]) {
      if (NOT_XML.test(localName)) element.removeAttribute(name);
    }
  }
}
