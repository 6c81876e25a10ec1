// The sky and the weight, which are chosen apart although a sky has one preset. The playground writes the same options.

import { OPTIONS, type OptionName, PRESETS, type PresetName } from "../../generated/options.js";
import { type Name, read } from "../../shared/read.js";
import type { Options } from "./options.js";

const GALAXY = "galaxy";
const DEFAULT_WEIGHT = "company";

export const SKIES = ["night", GALAXY];
export const WEIGHTS = Object.keys(PRESETS).filter((preset) => preset !== GALAXY);

function valuesOf(weight: string): [OptionName, number][] {
  return Object.entries(PRESETS[weight as PresetName]) as [OptionName, number][];
}

function presetOf(options: Options): string {
  return String(read("preset", options.preset ?? "").value ?? DEFAULT_WEIGHT);
}

function hasValue(options: Options, [name, value]: [OptionName, number]): boolean {
  return (read(name, options[name] ?? "").value ?? OPTIONS[name].default) === value;
}

export function skyOf(options: Options): string {
  return presetOf(options) === GALAXY ? GALAXY : "night";
}

/** Beside the galaxy a weight is known by its values. The default comes first, and has none to match. */
export function weightOf(options: Options): string {
  if (skyOf(options) !== GALAXY) return presetOf(options);
  return WEIGHTS.findLast((weight) => valuesOf(weight).every((value) => hasValue(options, value))) ?? DEFAULT_WEIGHT;
}

/** The options that stand for the weight beside the galaxy. */
export function weightNames(options: Options): Name[] {
  return skyOf(options) === GALAXY ? valuesOf(weightOf(options)).map(([name]) => name) : [];
}

function unset(names: Name[]): Options {
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

function optionsFor(sky: string, weight: string): Options {
  if (sky !== GALAXY) return { preset: weight === DEFAULT_WEIGHT ? undefined : weight };
  const values = valuesOf(weight).map(([name, value]) => [name, String(value)]);
  return { preset: GALAXY, ...Object.fromEntries(values) };
}

/** The same well in another sky. */
export function withSky(options: Options, sky: string): Options {
  const chosen = optionsFor(sky, weightOf(options));
  return { ...chosen, ...options, ...unset(weightNames(options)), preset: chosen.preset };
}

/** The same sky with another weight, which replaces the values that it decides. */
export function withWeight(options: Options, weight: string): Options {
  const replaced = [...weightNames(options), ...valuesOf(weight).map(([name]) => name)];
  return { ...options, ...unset(replaced), ...optionsFor(skyOf(options), weight) };
}
