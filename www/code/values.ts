// The sky's options: the reader's changes, over the values that the author gave.

import type { StarWellElement } from "starwell";
import table from "starwell/options.json" with { type: "json" };
import { camelCase } from "../shared/spelling.js";

export const OPTIONS = table.options;

/** The options that are numbers. */
export type Name = Exclude<keyof typeof OPTIONS, "star-color" | "meteor-color" | "background">;

/** px. `SHORTEST` in src/sim/reach.rs. */
export const SHORTEST_REACH = 70;

export class Values extends EventTarget {
  readonly #sky: StarWellElement;
  readonly #authors: ReadonlyMap<string, string>;
  readonly #readers = new Map<Name, number>();

  constructor(sky: StarWellElement) {
    super();
    this.#sky = sky;
    this.#authors = new Map([...sky.attributes].map(({ name, value }) => [name, value]));
  }

  get isChanged(): boolean {
    return this.#readers.size > 0;
  }

  /** Whether `followers` decides the radius, so that the option `radius` is idle. */
  get isRadiusDerived(): boolean {
    return this.#sky.followers > 0 && !this.#sky.figure;
  }

  /** The most `predict` that the spring allows, as in `Spring::new`. */
  get predictLimit(): number {
    return 0.9 / this.#sky.spring - 0.5;
  }

  get(name: Name): number {
    if (name !== "radius") return Reflect.get(this.#sky, camelCase(name));
    const { followers, meteors, radius, clientWidth, clientHeight } = this.#sky;
    if (!this.isRadiusDerived) return Math.round(radius);
    // The element does not tell its reach, so this is the rule of src/sim/reach.rs. A test compares the two.
    const reach = Math.sqrt((followers * clientWidth * clientHeight) / (Math.PI * Math.max(meteors, 1)));
    return Math.round(Math.max(reach, SHORTEST_REACH));
  }

  /** With no value, the option is the author's again. */
  set(name: Name, value: number | undefined): void {
    if (value === undefined) this.#readers.delete(name);
    else this.#readers.set(name, value);
    this.#apply();
  }

  reset(): void {
    this.#readers.clear();
    this.#apply();
  }

  #apply(): void {
    for (const name of Object.keys(OPTIONS) as Name[]) {
      // A radius of the reader's own would do nothing beside `followers`.
      const isReplaced = name === "followers" && this.#readers.has("radius");
      const text = isReplaced ? undefined : (this.#readers.get(name)?.toString() ?? this.#authors.get(name));
      if (text === undefined) this.#sky.removeAttribute(name);
      else this.#sky.setAttribute(name, text);
    }
    this.dispatchEvent(new Event("change"));
  }
}
