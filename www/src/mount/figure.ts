// Keeps a sky's mask in step with its words or its picture.

import { pictureMask, textMask } from "../../shared/mask.js";
import { scramblesPixels } from "../../shared/scrambling.js";
import type { Config } from "../core/config.js";
import type { Context } from "../core/context.js";

type Picture = HTMLImageElement | SVGSVGElement;

/** Hands a mask to the sky, or takes the figure away. Returns whether there was ink. */
type Show = (mask: ImageData | undefined, isSecret: boolean) => boolean;

/** Words are wrapped again when the sky's shape has changed by this factor. */
const SHAPE_STEP = 1.2;

const FOREIGN = "its picture is from another origin: serve it with CORS, and give it `crossorigin`";

function fontOf(host: Element): string {
  const { fontStyle, fontWeight, fontFamily } = getComputedStyle(host);
  return `${fontStyle} ${fontWeight} 100px ${fontFamily}`;
}

function shapeOf(aspect: number): number {
  return SHAPE_STEP ** Math.round(Math.log(aspect) / Math.log(SHAPE_STEP));
}

function pictureIn(slot: HTMLSlotElement): Picture | undefined {
  return slot.assignedElements().find((element) => element.matches("img,svg")) as Picture | undefined;
}

/** What the figure is called, for those who cannot see it. */
export function figureName(slot: HTMLSlotElement, { figure }: Config): string {
  const picture = pictureIn(slot);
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
  readonly #slot: HTMLSlotElement;
  readonly #show: Show;
  readonly #onChange: () => void;
  /** What the mask is made from. It starts as no figure at all. */
  #source: unknown[] = [];
  #loads = 0;
  #reading: Promise<void> | undefined;
  #warning = "";

  constructor(context: Context, slot: HTMLSlotElement, show: Show, onChange: () => void) {
    this.#context = context;
    this.#slot = slot;
    this.#show = show;
    this.#onChange = onChange;
    const { view, on } = context;
    const remake = (): void => {
      this.#loads++;
      onChange();
    };
    on(slot, "load error", remake, { capture: true });
    on(view.document.fonts, "loadingdone", () => pictureIn(slot) || remake());
  }

  /** Waits for the picture that is being read, and for any that takes its place meanwhile. */
  async whenShown(): Promise<void> {
    const reading = this.#reading;
    await reading;
    if (reading !== this.#reading) await this.whenShown();
  }

  update({ figure: text, secret }: Config, aspect: number): void {
    const page = this.#context.view.document;
    const picture = pictureIn(this.#slot);
    // A lazy picture's load or error will bring us back.
    if (picture?.matches("[loading=lazy]") && !(picture as HTMLImageElement).complete) return;
    const words = text && !picture ? ([text, fontOf(this.#context.host), shapeOf(aspect)] as const) : undefined;

    const source = picture || words ? [secret, this.#loads, ...(words ?? [picture])] : [];
    if (source.length === this.#source.length && source.every((part, index) => part === this.#source[index])) return;
    this.#source = source;

    const show = (mask?: ImageData, problem = mask && "it is empty"): void => {
      if (source !== this.#source) return;
      const warning =
        !this.#show(mask, Boolean(secret)) && problem ? `star-well: the figure is left out, since ${problem}.` : "";
      if (warning && warning !== this.#warning) console.warn(warning);
      this.#warning = warning;
    };
    if (source.length && scramblesPixels(page)) {
      show(undefined, "this browser scrambles what is read from a canvas");
    } else if (picture) {
      this.#reading = pictureMask(picture)
        .then(show, ({ name }: Error) => show(undefined, name === "SecurityError" ? FOREIGN : "its picture is broken"))
        .then(this.#onChange);
    } else {
      show(words && textMask(...words, page));
    }
  }
}
