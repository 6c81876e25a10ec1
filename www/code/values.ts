// The sky's options: the reader's changes, over the values that the author gave.

import type { StarWellElement } from "starwell";
import table from "starwell/options.json" with { type: "json" };
import { derivedOf } from "../shared/derived.js";
import type { Query } from "../shared/query.js";
import { isOneOf, NAMES, OPTION_NAMES } from "../shared/read.js";
import { camelCase } from "../shared/spelling.js";

export const OPTIONS = table.options;

/** The options that are numbers. */
export type Name = Exclude<keyof typeof OPTIONS, "star-color" | "meteor-color" | "background">;

export interface Choices {
  readonly authors: Query;
  readonly readers: ReadonlyMap<Name, number>;
}

/** What the author has said of a sky, in its address or on its tag. */
export function givenTo(sky: Element): Query {
  const given: Query = new Map();
  for (const { name, value } of sky.attributes) {
    if (isOneOf(name, NAMES)) given.set(name, value);
  }
  if (!given.has("figure")) given.delete("secret");
  return given;
}

export class Values extends EventTarget {
  readonly #sky: StarWellElement;
  readonly #authors: Query;
  readonly #readers: Map<Name, number>;

  constructor(sky: StarWellElement, { authors, readers }: Choices) {
    super();
    this.#sky = sky;
    this.#authors = authors;
    this.#readers = new Map(readers);
    this.#apply();
  }

  get choices(): Choices {
    return { authors: this.#authors, readers: this.#readers };
  }

  /** The text in force for each name. */
  get query(): Query {
    const query = new Map(this.#authors);
    for (const [name, value] of this.#readers) query.set(name, String(value));
    // A radius of the reader's own would do nothing beside `followers`.
    if (this.#readers.has("radius")) query.delete("followers");
    return query;
  }

  get isChanged(): boolean {
    return this.#readers.size > 0;
  }

  /** Whether `followers` decides the radius, so that the option `radius` is idle. */
  get isRadiusDerived(): boolean {
    return this.#sky.followers > 0 && !this.#sky.figure;
  }

  get(name: Name): number {
    if (name !== "radius") return Reflect.get(this.#sky, camelCase(name));
    return Math.round(derivedOf(this.#sky)?.reach ?? this.#sky.radius);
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
    const { query } = this;
    for (const name of OPTION_NAMES) {
      const text = query.get(name);
      if (text === undefined) this.#sky.removeAttribute(name);
      else this.#sky.setAttribute(name, text);
    }
    this.dispatchEvent(new Event("change"));
  }
}
