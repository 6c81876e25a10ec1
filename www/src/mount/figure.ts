// Keeps a sky's mask in step with its words or its picture.

import { pictureMask } from "../../shared/mask.js";
import { type Picture, whyBlank } from "../../shared/picture.js";
import { scramblesPixels } from "../../shared/scrambling.js";
import type { Config } from "../core/config.js";
import type { Context } from "../core/context.js";
import type { FigureKind } from "../input/input.js";
import { NO_SOURCE, type Source, watchSource } from "./figure-source.js";

/** Hands a mask to the sky, or takes the figure away. Returns whether there was ink. */
type SetMask = (mask: ImageData | undefined, isSecret: boolean) => boolean;

function isSame(one: unknown[], other: unknown[]): boolean {
  return one.length === other.length && one.every((part, index) => part === other[index]);
}

export class Figure {
  /** What the sky shows. A picture that has not loaded, or cannot be read, is no figure. */
  kind: FigureKind = "none";
  /** It goes up with each new subject, and not when the same one is only set again. */
  subjectId = 0;
  readonly #context: Context;
  readonly #setMask: SetMask;
  readonly #findSource: (config: Config, aspect: number) => Source;
  #source = NO_SOURCE;
  #isSecret = false;
  /** Settles when the source has been shown, or another has taken its place. */
  #reading: Promise<void> | undefined;
  #endReading: (() => void) | undefined;
  #lastProblem: string | undefined;

  constructor(context: Context, setMask: SetMask) {
    this.#context = context;
    this.#setMask = setMask;
    this.#findSource = watchSource(context);
    context.onEnd(() => this.#endReading?.());
  }

  /** Whether it has words or a picture, even one that has yet to load. */
  get hasSource(): boolean {
    return this.#source !== NO_SOURCE;
  }

  /** Waits for the picture, even a lazy one, and for any that takes its place meanwhile. */
  async whenShown(): Promise<void> {
    const { host, update } = this.#context;
    // A sky with no box is not updated, so there is nothing to wait for.
    if (host.getClientRects().length === 0) return;
    update();
    const { picture } = this.#source;
    if (picture?.loading === "lazy") picture.loading = "eager";
    const reading = this.#reading;
    await reading;
    if (reading !== this.#reading) await this.whenShown();
  }

  update(config: Config, aspect: number): void {
    const source = this.#findSource(config, aspect);
    const isSameSubject = isSame(source.subjectKey, this.#source.subjectKey);
    if (isSameSubject && isSame(source.layoutKey, this.#source.layoutKey)) return;
    if (!isSameSubject) this.subjectId++;
    this.#source = source;
    this.#isSecret = Boolean(config.secret);

    this.#endReading?.();
    this.#reading = new Promise((resolve) => {
      this.#endReading = resolve;
    });
    this.#read(source);
  }

  #read(source: Source): void {
    if (source === NO_SOURCE) {
      this.#show(undefined, undefined);
    } else if (scramblesPixels(this.#context.host.ownerDocument)) {
      this.#show(undefined, "this browser scrambles what is read from a canvas");
    } else if (source.picture) {
      this.#readPicture(source, source.picture);
    } else {
      this.#show(source.paintWords?.(), "it is empty");
    }
  }

  async #readPicture(source: Source, picture: Picture): Promise<void> {
    if (picture.complete === false) {
      // Its <picture> is hidden with the fallback content, where a lazy one would never load.
      if (picture.matches("picture>[slot]")) picture.loading = "eager";
      // Once it has loaded, it is a new source.
      return;
    }
    let mask: ImageData | undefined;
    let problem: string | undefined;
    try {
      mask = await pictureMask(picture);
      problem = whyBlank(picture);
    } catch (error) {
      problem = `its picture ${(error as Error).message}`;
    }
    if (source !== this.#source) return;
    this.#show(mask, problem);
    this.#context.update();
  }

  /** `problemIfBlank` is the cause to warn of, should there be no ink. */
  #show(mask: ImageData | undefined, problemIfBlank: string | undefined): void {
    const hasInk = this.#setMask(mask, this.#isSecret);
    if (hasInk) this.kind = this.#isSecret ? "secret" : "open";
    else this.kind = "none";
    this.#warnOnce(hasInk ? undefined : problemIfBlank);
    this.#endReading?.();
  }

  #warnOnce(problem: string | undefined): void {
    if (problem && problem !== this.#lastProblem) console.warn(`star-well: the figure is left out, since ${problem}.`);
    this.#lastProblem = problem;
  }
}
