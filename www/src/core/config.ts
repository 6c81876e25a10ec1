// An element's attributes into one typed configuration.

import { type FLAGS, KEYWORDS, type Properties, type SIDES, TEXTS } from "../../generated/attributes.js";
import { OPTIONS, type OptionName } from "../../generated/options.js";
import { INKS } from "../../shared/colors.js";
import { presetValues } from "../../shared/presets.js";
import {
  isOneOf,
  type Name,
  nameOf,
  OPTION_NAMES,
  type Reading,
  read,
  SKY_CHOSEN,
  type Value,
} from "../../shared/read.js";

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
    for (const [typed, warning] of this.#problems) {
      if (!this.#reported.has(typed)) console.warn(warning);
    }
    this.#reported = this.#problems;
  }

  #resolve(): Config {
    const readings = readAll(this.#host);
    const given = new Map<Name, Value>();
    for (const [name, { value }] of readings) {
      if (value !== undefined) given.set(name, value);
    }
    const config = {
      ...DEFAULTS,
      seed: this.#randomSeed,
      ...presetValues(String(given.get("preset") ?? "")),
      ...Object.fromEntries(given),
      given: new Set(given.keys()),
    } as unknown as Config;

    this.#problems = new Map();
    for (const [name, { typed, problem }] of readings) {
      if (problem) this.#problems.set(typed, `star-well: ${typed} ${problem}.${outcome(name, config)}`);
    }
    return config;
  }
}

/** Each attribute that is ours, with the `name="text"` that it was typed as. */
function readAll(host: Element): Map<Name, Reading & { typed: string }> {
  const readings = new Map<Name, Reading & { typed: string }>();
  for (const { name: key, value: text } of host.attributes) {
    const name = nameOf(key);
    if (!name) continue;
    // The documented spelling wins over any other.
    if (key !== name && readings.has(name)) continue;
    readings.set(name, { ...read(name, text), typed: `${key}="${shorten(text)}"` });
  }
  return readings;
}

/** A warning's last sentence. It names no value that the rest of the sky may change. */
function outcome(name: Name, config: Config): string {
  // A stiff spring holds it lower.
  if (name === "predict") return "";
  const isChosen = SKY_CHOSEN.includes(name) || isOneOf(name, INKS);
  if (isChosen && !config.given.has(name)) return " Using the default.";
  const text = `${config[name] ?? ""}`;
  return ` Using ${text ? shorten(text) : "none"}.`;
}
