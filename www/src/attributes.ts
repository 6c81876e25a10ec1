// Attributes as people type them, into values.

import { OPTIONS, type OptionName, PRESETS, type PresetName } from "../generated/options.js";

/** The attributes that take one of a few words. The first is the default. */
const KEYWORDS = {
  preset: Object.keys(PRESETS),
  touch: ["scroll", "drag"],
  controls: ["visible", "hidden"],
};

export type ValueName = OptionName | keyof typeof KEYWORDS;
export type Value = number | string;

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];
export const VALUE_NAMES = [...Object.keys(KEYWORDS), ...OPTION_NAMES] as ValueName[];

/** A clamp has both parts, and a refusal has no value. */
interface Reading {
  value?: Value;
  /** What would have been taken as it is. */
  allowed?: string;
}

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/;
const THOUSANDS = /^[+-]?[1-9]\d{0,2}([,_]\d{3})+$/;

export function read(name: ValueName, typed: string): Reading {
  const text = typed.trim().toLowerCase();
  if (isKeyword(name)) {
    return KEYWORDS[name].includes(text) ? { value: text } : { allowed: `one of ${KEYWORDS[name].join(", ")}` };
  }
  const option = OPTIONS[name];
  if (option.unit === "Color") {
    // In its own case, which matters to var(--Name).
    return CSS.supports("color", text) ? { value: typed.trim() } : { allowed: "a CSS colour" };
  }

  const { unit, min, max } = option;
  const allowed = `a number from ${min} to ${max}`;
  const bare = unit === "Pixels" ? text.replace(/\s*px$/, "") : text;
  // Where a thousand is out of range, 1,250 can only be a decimal.
  const digits = max >= 1000 && THOUSANDS.test(bare) ? bare.replace(/[,_]/g, "") : bare.replace(",", ".");
  if (!DECIMAL.test(digits)) return { allowed };
  const number = Number(digits);
  const value = Math.max(min, Math.min(unit === "Count" ? Math.round(number) : number, max));
  return number < min || number > max ? { value, allowed } : { value };
}

function isKeyword(name: string): name is keyof typeof KEYWORDS {
  return name in KEYWORDS;
}

/** The values of one element: its attributes, over its preset, over the defaults. */
export class Attributes {
  readonly #given = new Map<ValueName, Value | undefined>();
  readonly #randomSeed = Math.floor(Math.random() * 2 ** 32);

  /** Takes an attribute's new text, and warns if it cannot be taken as it is. */
  change(name: ValueName, text: string | null): void {
    const { value, allowed }: Reading = text === null ? {} : read(name, text);
    this.#given.set(name, value);
    if (allowed) console.warn(`star-well: ${name}="${text}" is not ${allowed}. Using ${this.get(name)}.`);
  }

  get(name: ValueName): Value {
    return this.#given.get(name) ?? this.#fallback(name);
  }

  #fallback(name: ValueName): Value {
    if (isKeyword(name)) return KEYWORDS[name][0] as string;
    if (name === "seed") return this.#randomSeed;
    const preset: Partial<Record<OptionName, Value>> = PRESETS[this.get("preset") as PresetName];
    return preset[name] ?? OPTIONS[name].default;
  }
}
