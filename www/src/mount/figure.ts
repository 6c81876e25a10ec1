// Keeps a sky's mask in step with its words or its picture.

import { pictureMask, textMask } from "../../shared/mask.js";
import { isPlaceholder, pictureIn } from "../../shared/picture.js";
import { scramblesPixels } from "../../shared/scrambling.js";
import type { Config } from "../core/config.js";
import type { Context } from "../core/context.js";

/** Hands a mask to the sky, or takes the figure away. Returns whether there was ink. */
type Show = (mask: ImageData | undefined, isSecret: boolean) => boolean;

/** Words are wrapped again when the sky's shape has changed by this factor. */
const SHAPE_STEP = 1.2;

function shapeOf(aspect: number): number {
  return SHAPE_STEP ** Math.round(Math.log(aspect) / Math.log(SHAPE_STEP));
}

/** What the figure is called, for those who cannot see it. */
export function figureName(slot: HTMLSlotElement, { figure }: Config): string {
  const picture = pictureIn((slot.getRootNode() as ShadowRoot).host);
  if (!picture) return figure;
  return (
    picture.getAttribute("alt") ??
    picture.getAttribute("aria-label") ??
    picture.querySelector("title")?.textContent ??
    ""
  );
}

export class Figure {
  readonly #context: Context;
  readonly #show: Show;
  /** The words, unseen. Their size changes with their font, which no event reports in every case or browser. */
  readonly #ruler = document.createElement("div");
  /** What the mask is made from. It starts as no figure at all. */
  #source: unknown[] = [];
  #reading: Promise<void> | undefined;
  #endReading: (() => void) | undefined;
  #warning = "";

  constructor(context: Context, show: Show) {
    this.#context = context;
    this.#show = show;
    const { host, shadow, view, on, onEnd, update } = context;
    const [sizes, changes] = [new view.ResizeObserver(update), new view.MutationObserver(update)];
    this.#ruler.style.cssText = "visibility:hidden;white-space:pre;font-size:100px;line-height:normal";
    sizes.observe(shadow.figure.appendChild(this.#ruler));
    changes.observe(host, { subtree: true, childList: true, attributeFilter: ["src", "srcset", "alt", "dir"] });
    on(host, "load error", update, { capture: true });
    onEnd(() => {
      sizes.disconnect();
      changes.disconnect();
      this.#ruler.remove();
      this.#endReading?.();
    });
  }

  /** Waits for the picture, even a lazy one, and for any that takes its place meanwhile. */
  async whenShown(): Promise<void> {
    const { host } = this.#context;
    // A sky with no box is not updated, so there is nothing to wait for.
    if (!host.getClientRects().length) return;
    const picture = pictureIn(host);
    if (picture?.loading === "lazy") picture.loading = "eager";
    this.#context.update();
    const reading = this.#reading;
    await reading;
    if (reading !== this.#reading) await this.whenShown();
  }

  update({ figure: text, secret }: Config, aspect: number): void {
    const { host } = this.#context;
    const [page, ruler, picture] = [host.ownerDocument, this.#ruler, pictureIn(host)];
    const { fontStyle, fontWeight, fontFamily, direction } = getComputedStyle(host);
    // Where the page states no direction, the text has its own.
    const stated = direction === "rtl" || host.closest("[dir=ltr]") ? direction : undefined;
    const words = [text, `${fontStyle} ${fontWeight} 100px ${fontFamily}`, shapeOf(aspect), stated] as const;
    if (ruler.textContent !== text) ruler.textContent = text;

    const source = picture
      ? [secret, picture, picture.currentSrc, picture.complete]
      : text
        ? [secret, ...words, ruler.clientWidth, ruler.clientHeight]
        : [];
    if (source.length === this.#source.length && source.every((part, index) => part === this.#source[index])) return;
    this.#source = source;
    this.#endReading?.();
    this.#reading = new Promise((resolve) => {
      this.#endReading = resolve;
    });

    const show = (mask?: ImageData, problem = mask && !(picture && isPlaceholder(picture)) && "it is empty"): void => {
      if (source !== this.#source) return;
      const warning =
        !this.#show(mask, Boolean(secret)) && problem ? `star-well: the figure is left out, since ${problem}.` : "";
      if (warning && warning !== this.#warning) console.warn(warning);
      this.#warning = warning;
      this.#endReading?.();
    };
    if (source.length && scramblesPixels(page)) {
      show(undefined, "this browser scrambles what is read from a canvas");
    } else if (!picture) {
      show(text ? textMask(...words, page) : undefined);
    } else if (picture.complete !== false) {
      pictureMask(picture)
        .then(show, ({ message }: Error) => show(undefined, `its picture ${message}`))
        .then(this.#context.update);
    } else if (picture.matches("picture>[slot]")) {
      // Its <picture> is hidden with the fallback content, where a lazy one would never load.
      picture.loading = "eager";
    }
  }
}
