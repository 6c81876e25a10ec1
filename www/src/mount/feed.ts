// Sends a sky what has changed of its options, its size and its figure's box.

import type { OptionName } from "../../generated/options.js";
import type { Sky } from "../../generated/starwell.js";
import { packColor } from "../../shared/colors.js";
import { OPTION_NAMES } from "../../shared/read.js";
import type { ColorName, Config } from "../core/config.js";
import type { Context } from "../core/context.js";
import type { Room, Surface } from "./surface.js";
import type { Colors } from "./theme.js";

/** Milliseconds. Resizes that follow each other within this are one drag. */
const DRAG_GAP = 200;

/** An option as the wasm takes it. A colour has no number until it is known. */
function numberOf(name: OptionName, config: Config, colors: Colors | undefined): number | undefined {
  const value = config[name];
  if (typeof value === "number") return value;
  return colors ? packColor(colors[name as ColorName]) : undefined;
}

export class Feed {
  readonly #context: Context;
  /** What was last sent, as text. */
  readonly #options: string[] = [];
  #size = "";
  #room = "";
  #dragTimer = 0;
  #isStretched = false;

  constructor(context: Context) {
    this.#context = context;
  }

  /** One call, however many options have changed. Colours wait until they are known. */
  sendOptions(sky: Sky, config: Config, colors: Colors | undefined): void {
    const changes: number[] = [];
    for (const [row, name] of OPTION_NAMES.entries()) {
      const number = numberOf(name, config, colors);
      if (number === undefined) continue;
      const change = [row, number, Number(config.given.has(name))];
      if (`${change}` === this.#options[row]) continue;
      this.#options[row] = `${change}`;
      changes.push(...change);
    }
    if (changes.length > 0) sky.update(new Float64Array(changes));
  }

  /** While a dense sky's size is dragged its pixels are only stretched, and they are made anew at the end. */
  sendSize(sky: Sky, { width, height, pixelRatio }: Surface): void {
    const { hostWindow } = this.#context;
    const size = `${[width, height, pixelRatio]}`;
    if (size === this.#size) return;
    this.#size = size;
    const isDragged = this.#dragTimer !== 0;
    if (isDragged) this.#isStretched = sky.stretch(width, height);
    else this.#isStretched = false;
    if (!this.#isStretched) sky.resize(width, height, pixelRatio);
    hostWindow.clearTimeout(this.#dragTimer);
    this.#dragTimer = hostWindow.setTimeout(() => this.endDrag(), DRAG_GAP);
  }

  sendRoom(sky: Sky, room: Room): void {
    const text = JSON.stringify(room);
    if (text !== this.#room) sky.room(room.x, room.y, room.width, room.height);
    this.#room = text;
  }

  endDrag(): void {
    this.#context.hostWindow.clearTimeout(this.#dragTimer);
    this.#dragTimer = 0;
    if (!this.#isStretched) return;
    this.#size = "";
    this.#context.update();
  }
}
