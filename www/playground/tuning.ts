// The options of the live sky. Its attributes are the only state.

import type { Sky, StarWellElement } from "starwell";
import { applyQuery } from "../query.js";
import { OPTIONS, PRESETS, SPRING, type Value } from "./table.js";

const NAMES = Object.keys(OPTIONS);

export class Tuning {
  readonly #element: StarWellElement;
  readonly #listeners: (() => void)[] = [];

  constructor(element: StarWellElement, query: string) {
    this.#element = element;
    applyQuery(element, query, NAMES);
  }

  /** Calls `listener` now, and after every change. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  get(name: string): Value {
    const property = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    return Reflect.get(this.#element, property);
  }

  set(name: string, value: Value): void {
    this.#element.setAttribute(name, String(value));
    this.#announce();
  }

  /** Gives up the spring's options and the preset's own, which would win over it, and keeps the rest. */
  choose(preset: string): void {
    for (const name of [...SPRING, ...Object.keys(PRESETS[preset] ?? {})]) this.#element.removeAttribute(name);
    this.set("preset", preset);
  }

  /** Back to the defaults, on the same seed. */
  reset(): void {
    for (const name of ["preset", ...NAMES]) if (name !== "seed") this.#element.removeAttribute(name);
    this.#announce();
  }

  /** The least that gives this sky again: the seed, the preset, and whatever differs from the preset. */
  changes(): [name: string, text: string][] {
    const { preset } = this.#element;
    const differs = (name: string): boolean => this.get(name) !== (PRESETS[preset]?.[name] ?? OPTIONS[name]?.default);
    const names = NAMES.filter((name) => name !== "seed" && differs(name));
    if (preset !== Object.keys(PRESETS)[0]) names.unshift("preset");
    return ["seed", ...names].map((name) => [name, String(this.get(name))]);
  }

  query(): string {
    return `?${new URLSearchParams(this.changes())}`;
  }

  /** A colour option as red, green, blue and alpha, each from 0 to 255. */
  #channels(name: string): number[] {
    const context = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
    // A canvas cannot read every CSS colour, such as currentColor, until the page has resolved it.
    this.#element.style.outlineColor = String(this.get(name));
    context.fillStyle = getComputedStyle(this.#element).outlineColor;
    this.#element.style.outlineColor = "";
    context.fillRect(0, 0, 1, 1);
    return [...context.getImageData(0, 0, 1, 1).data];
  }

  /** A colour option as #rrggbbaa. */
  hex(name: string): string {
    return `#${this.#channels(name)
      .map((channel) => channel.toString(16).padStart(2, "0"))
      .join("")}`;
  }

  get isOpaque(): boolean {
    return this.#channels("background")[3] === 255;
  }

  /** What to put behind the sky where there is no page: whichever shows its stars. */
  underlay(): string {
    const [, green = 0] = this.#channels("star-color");
    return green < 128 ? "white" : String(OPTIONS.background?.default);
  }

  /** Makes a bare Sky the twin of the live one. */
  copyTo(sky: Sky): void {
    sky.preset(this.#element.preset);
    for (const name of NAMES) sky.set(name, OPTIONS[name]?.unit === "Color" ? this.hex(name) : this.get(name));
  }

  #announce(): void {
    for (const listener of this.#listeners) listener();
  }
}
