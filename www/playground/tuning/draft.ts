// One state of the author's work. A draft never changes: each edit makes a new one.

import type { OptionName } from "../../generated/options.js";
import { type Choice, decidedBy, presetWith } from "../../shared/choices.js";
import { presetValues } from "../../shared/presets.js";
import { read, SUITED } from "../../shared/read.js";
import { DEFAULT_PRESET, type Name, OPTIONS, TUNABLE, type Value } from "../table.js";

export interface Draft {
  /** What the link says. */
  readonly values: Readonly<Partial<Record<Name, Value>>>;
  /** The figure's picture, as a `data:` address. */
  readonly picture?: string;
  /** Typed words that are over the limit. The sky keeps the last that were not. */
  readonly longWords?: string;
}

/** The attributes of a sky. */
export type Settings = Map<Name, Value>;

/** These mean something even at their default. A `radius` turns `followers` off, and a colour holds on a light sky. */
const ALWAYS_KEPT: readonly Name[] = ["seed", "radius", "star-color", "meteor-color"];

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** Values that only repeat a default are left out. A picture changes which those are, as words do. */
export function draftOf(settings: Settings, picture?: string): Draft {
  const draft = { values: { seed: randomSeed(), ...Object.fromEntries(settings) }, picture };
  const needless = TUNABLE.filter((name) => isDefault(draft, name, settings.get(name)));
  return without(draft, needless);
}

/** In the order in which a link says them. */
export function settingsOf({ values }: Draft): Settings {
  const settings: Settings = new Map();
  for (const name of TUNABLE) {
    const value = values[name];
    if (value !== undefined) settings.set(name, value);
  }
  return settings;
}

export function presetOf({ values }: Draft): string {
  return String(values.preset ?? DEFAULT_PRESET);
}

export function hasFigure({ values, picture }: Draft): boolean {
  return Boolean(picture ?? values.figure);
}

/** An author's edit. No value, or the default, leaves the choice to the sky. */
export function withEdit(draft: Draft, name: Name, value: Value | undefined): Draft {
  const start = withoutOtherReach(draft, name, value);
  let kept = isDefault(start, name, value) ? undefined : value;
  // There is always a seed, so that a link gives this sky.
  if (name === "seed") kept ??= randomSeed();
  return { ...start, values: { ...start.values, [name]: kept } };
}

/** Words as they are typed. */
export function withWords(draft: Draft, text: string): Draft {
  const { value, problem } = read("figure", text);
  if (problem) return { ...draft, longWords: text };
  return { ...withEdit(draft, "figure", value), longWords: undefined };
}

/** With no figure, `radius` and `followers` are two ways to set one reach. The one that was edited last holds. */
function withoutOtherReach(draft: Draft, name: Name, value: Value | undefined): Draft {
  if (hasFigure(draft) || value === undefined) return draft;
  if (name === "radius") return without(draft, ["followers"]);
  if (name === "followers" && value !== 0) return without(draft, ["radius"]);
  return draft;
}

function isDefault(draft: Draft, name: Name, value: Value | undefined): boolean {
  const isSuited = hasFigure(draft) && SUITED.includes(name);
  if (isSuited || ALWAYS_KEPT.includes(name)) return false;
  if (name === "preset") return value === DEFAULT_PRESET;
  if (name === "followers" && draft.values.radius !== undefined) return value === 0;
  return value === (presetValues(presetOf(draft))[name as OptionName] ?? OPTIONS.get(name)?.default);
}

/** Leaves these options to the sky. */
export function without(draft: Draft, names: readonly Name[]): Draft {
  const values = { ...draft.values };
  for (const name of names) delete values[name];
  return { ...draft, values };
}

/** It keeps the seed, and all that the author has written or chosen for the figure. */
export function withoutTuning(draft: Draft): Draft {
  const { seed, figure, secret } = draft.values;
  return { ...draft, values: { seed, figure, secret } };
}

/** Another sky or weight. It replaces the values that would hide its effect. */
export function withChoice(draft: Draft, kind: Choice, choice: string): Draft {
  const preset = presetOf(draft);
  const cleared = without(draft, decidedBy(preset, kind, choice));
  return { ...cleared, values: { ...cleared.values, preset: presetWith(preset, kind, choice) } };
}

export function isSame(one: Draft, other: Draft): boolean {
  const hasSameValues = TUNABLE.every((name) => one.values[name] === other.values[name]);
  return hasSameValues && one.picture === other.picture && one.longWords === other.longWords;
}
