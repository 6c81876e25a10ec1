// An element's attributes into one typed configuration.

import { type FLAGS, KEYWORDS, type Properties, type SIDES, TEXTS } from "../../generated/attributes.js";
import { OPTIONS, type OptionName, PRESETS, type PresetName } from "../../generated/options.js";
import { type Name, nameOf, OPTION_NAMES, type Reading, read, SUITED } from "../../shared/read.js";

export type ColorName = "star-color" | "meteor-color" | "background";

/** What is given, over the preset, over the defaults. */
export type Config = Record<Exclude<OptionName, ColorName>, number> &
  Record<ColorName | keyof typeof TEXTS, string> &
  Pick<Properties, keyof typeof KEYWORDS> &
  Partial<Record<(typeof FLAGS)[number], boolean> & Record<(typeof SIDES)[number], number>> & {
    /** The names that have a value of their own. */
    given: ReadonlySet<Name>;
  };

const DEFAULTS = {
  ...Object.fromEntries(OPTION_NAMES.map((name) => [name, OPTIONS[name].default])),
  ...Object.fromEntries(Object.entries(KEYWORDS).map(([name, [word]]) => [name, word])),
  ...TEXTS,
};

/** A warning quotes no more than this many characters. */
const LONGEST_QUOTE = 100;

export const shorten = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

export class Attributes {
  readonly #host: Element;
  readonly #randomSeed = Math.floor(Math.random() * 2 ** 32);
  #config: Config | undefined;
  /** For each `name="text"` that could not be taken as it is, the warning. */
  #problems = new Map<string, string>();
  #reported = this.#problems;

  constructor(host: Element) {
    this.#host = host;
  }

  get config(): Config {
    this.#config ??= this.#resolve();
    return this.#config;
  }

  /** Call it when an attribute changes. */
  forget(): void {
    this.#config = undefined;
  }

  /** Warns of each problem once. Call it when a batch of changes is over, since one can decide another's default. */
  report(): void {
    this.#config ??= this.#resolve();
    for (const [typed, warning] of this.#problems) if (!this.#reported.has(typed)) console.warn(warning);
    this.#reported = this.#problems;
  }

  #resolve(): Config {
    const readings = new Map<Name, Reading & { typed: string }>();
    for (const { name: key, value: text } of this.#host.attributes) {
      const name = nameOf(key);
      // The documented spelling wins over any other.
      if (name && (key === name || !readings.has(name)))
        readings.set(name, { ...read(name, text), typed: `${key}="${shorten(text)}"` });
    }
    const values = [...readings].flatMap(([name, { value }]) => (value === undefined ? [] : [[name, value] as const]));
    const given = Object.fromEntries(values);
    const config = {
      ...DEFAULTS,
      seed: this.#randomSeed,
      ...PRESETS[given.preset as PresetName],
      ...given,
      given: new Set(values.map(([name]) => name)),
    } as unknown as Config;

    this.#problems = new Map();
    for (const [name, { typed, problem }] of readings) {
      const isSuited = config.figure && SUITED.includes(name) && !config.given.has(name);
      const inUse = isSuited ? "what suits the figure" : `${config[name] ?? ""}` || "none";
      if (problem) this.#problems.set(typed, `star-well: ${typed} ${problem}. Using ${shorten(inUse)}.`);
    }
    return config;
  }
}
