// A figure's picture, as pages hold one.

/** An `<img>`, or an `<svg>`, which has none of an image's members. */
export type Picture = (HTMLImageElement | SVGSVGElement) &
  Partial<Pick<HTMLImageElement, "complete" | "currentSrc" | "loading" | "naturalWidth">>;

/** `slot` may be on a `<picture>` or on its `<img>`. An `<img>` with no source is no picture. */
const PICTURE = ':is([slot=figure],[slot=figure] *):is(svg,img[src]:not([src=""]),img[srcset],[srcset]~img)';

/** Names that HTML takes and XML refuses, such as `inkscape:label` or `@click`. */
const NOT_XML = /[^\w-]/;

export function pictureIn(host: Element): Picture | null {
  return host.querySelector<Picture>(PICTURE);
}

/** A lazy loader shows one pixel or a blank, and keeps the picture's address in `data-src` or the like. */
export function isPlaceholder(picture: Picture): boolean {
  return picture.naturalWidth === 1 || /data-\S*src/.test(picture.outerHTML);
}

/** An inline `<svg>` as an image, which sees nothing of the page, and must be well-formed XML. */
export function imageOf(svg: SVGSVGElement): HTMLImageElement {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  copy.style.visibility = "visible";
  // Some browsers give a picture no size unless it states one.
  const box = svg.viewBox.baseVal;
  if (box?.width) for (const side of ["width", "height"] as const) copy.setAttribute(side, `${box[side]}`);

  // Whatever it refers to by id comes along, such as a sprite's symbol, and that symbol's gradient.
  const defs = copy.appendChild(document.createElementNS(svg.namespaceURI, "defs"));
  const parts = new Set<Element>([svg]);
  for (const part of parts) {
    if (part !== svg) defs.append(part.cloneNode(true));
    for (const [id] of part.outerHTML.matchAll(/(?<=#)[^"')&]+/g))
      parts.add((svg.getRootNode() as Document).getElementById(id) ?? svg);
  }

  for (const element of [copy, ...copy.querySelectorAll("*")]) {
    // A <foreignObject> would taint the canvas.
    if (/:|foreign/.test(element.localName)) element.remove();
    for (const { name, localName } of [...element.attributes])
      if (NOT_XML.test(localName)) element.removeAttribute(name);
  }
  const src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  return Object.assign(new Image(), { src });
}
