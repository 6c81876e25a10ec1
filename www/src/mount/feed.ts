// Sends a sky what has changed of its options, its size and its figure's box.

import type { Sky } from "../../generated/starwell.js";
import { packColor } from "../../shared/colors.js";
import { OPTION_NAMES } from "../../shared/read.js";
import type { ColorName, Config } from "../core/config.js";
import type { Context } from "../core/context.js";
import type { Room, Surface } from "./surface.js";
import type { Colors } from "./theme.js";

/** Milliseconds. Resizes that follow each other within this are one drag. */
const DRAG_GAP = 200;

export class Feed {
  readonly #context: Context;
  readonly #options: string[] = [];
  #size = "";
  #room = "";
  #dragTimer = 0;
  #isStretched = false;

  constructor(context: Context) {
    this.#context = context;
  }

  /** One call, however many options have changed. Colours wait until they are known. */
  options(sky: Sky, config: Config, colors: Colors | undefined): void {
    const changes = OPTION_NAMES.flatMap((name, row) => {
      const value = config[name];
      const number = typeof value === "number" ? value : colors && packColor(colors[name as ColorName]);
      const change = [row, number ?? 0, Number(config.given.has(name))];
      if (number === undefined || `${change}` === this.#options[row]) return [];
      this.#options[row] = `${change}`;
      return change;
    });
    if (changes.length) sky.update(new Float64Array(changes));
  }

  /** While a dense sky's size is dragged its pixels are only stretched, and they are made anew at the end. */
  size(sky: Sky, { width, height, pixelRatio }: Surface): void {
    const { view } = this.#context;
    const size = `${[width, height, pixelRatio]}`;
    if (size === this.#size) return;
    this.#size = size;
    this.#isStretched = Boolean(this.#dragTimer && sky.stretch(width, height));
    if (!this.#isStretched) sky.resize(width, height, pixelRatio);
    view.clearTimeout(this.#dragTimer);
    this.#dragTimer = view.setTimeout(() => this.endDrag(), DRAG_GAP);
  }

  room(sky: Sky, room: Room): void {
    if (`${room}` !== this.#room) sky.room(...room);
    this.#room = `${room}`;
  }

  endDrag(): void {
    this.#context.view.clearTimeout(this.#dragTimer);
    this.#dragTimer = 0;
    if (!this.#isStretched) return;
    this.#size = "";
    this.#context.update();
  }
}
