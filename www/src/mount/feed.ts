// Sends a sky what has changed of its options and its size.

import { OPTION_NAMES } from "../../shared/read.js";
import type { ColorName, Config } from "../core/config.js";
import type { Call } from "../painter/calls.js";
import type { Colors } from "./theme.js";

/** Milliseconds. Resizes that follow each other within this are one drag. */
const DRAG_GAP = 200;

export class Feed {
  readonly #view: Window;
  readonly #change: (...call: Call) => unknown;
  readonly #onChange: () => void;
  readonly #sent: string[] = [];
  #size = "";
  #dragTimer = 0;
  #isStretched = false;

  constructor(view: Window, change: (...call: Call) => unknown, onChange: () => void) {
    this.#view = view;
    this.#change = change;
    this.#onChange = onChange;
  }

  /** One call, however many options have changed. Colours wait until they are known. */
  options(config: Config, colors: Colors | undefined): void {
    const changes = OPTION_NAMES.flatMap((name, row) => {
      const value = config[name];
      const number =
        typeof value === "number" ? value : colors?.[name as ColorName].reduce((sum, byte) => 256 * sum + byte);
      const change = [row, number ?? 0, Number(config.given.has(name))];
      if (number === undefined || `${change}` === this.#sent[row]) return [];
      this.#sent[row] = `${change}`;
      return change;
    });
    if (changes.length) this.#change("update", new Float64Array(changes));
  }

  /** While a dense sky's size is dragged its pixels are only stretched, and they are made anew at the end. */
  size(width: number, height: number, pixelRatio: number): void {
    const size = `${[width, height, pixelRatio]}`;
    if (size === this.#size) return;
    this.#size = size;
    this.#isStretched = Boolean(this.#dragTimer && this.#change("stretch", width, height));
    if (!this.#isStretched) this.#change("resize", width, height, pixelRatio);
    this.#view.clearTimeout(this.#dragTimer);
    this.#dragTimer = this.#view.setTimeout(() => this.endDrag(), DRAG_GAP);
  }

  endDrag(): void {
    this.#view.clearTimeout(this.#dragTimer);
    this.#dragTimer = 0;
    if (!this.#isStretched) return;
    this.#size = "";
    this.#onChange();
  }
}
