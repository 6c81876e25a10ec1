// One state of the author's work. A draft never changes: each edit makes a new one.

import { NEW_SKY_FOLLOWERS } from "../../shared/opening.js";
import { SUITED } from "../../shared/read.js";
import { DEFAULT_PRESET, type Name, OPTIONS, PRESETS, SPRING, TUNABLE, type Value } from "../table.js";

export interface Draft {
  readonly preset: string;
  /** Each value remembers the preset that it was given under. */
  readonly given: Readonly<Partial<Record<Name, { value: Value; under: string }>>>;
  /** The figure's picture, as a `data:` address. */
  readonly picture?: string;
}

/** The attributes of a sky. */
export type Settings = Map<Name, Value>;

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** What Reset gives. */
export function newDraft(seed: Value): Draft {
  return draftOf(new Map(Object.entries({ seed, followers: NEW_SKY_FOLLOWERS })) as Settings);
}

export function draftOf(settings: Settings): Draft {
  let draft: Draft = { preset: String(settings.get("preset") ?? DEFAULT_PRESET), given: {} };
  // The figure comes first, since it decides which values are defaults.
  for (const name of ["figure", "seed", "secret", ...OPTIONS.keys()] as const) {
    draft = withValue(draft, name, settings.get(name));
  }
  return draft;
}

/** An author's edit. Followers decide the reach of a sky with no figure, so a `radius` turns them off. */
export function withEdit(draft: Draft, name: Name, value: Value | undefined): Draft {
  const replacesFollowers = name === "radius" && value !== undefined && !hasFigure(draft);
  return withValue(replacesFollowers ? withValue(draft, "followers", undefined) : draft, name, value);
}

/** No value, or the default, leaves the choice to the sky. There is always a seed, so that a link gives this sky. */
function withValue(draft: Draft, name: Name, given: Value | undefined): Draft {
  const value = name === "seed" ? (given ?? randomSeed()) : given;
  const entry = value === undefined || value === defaultOf(draft, name) ? undefined : { value, under: draft.preset };
  return { ...draft, given: { ...draft.given, [name]: entry } };
}

/** The seed has no fixed default, and nor has an option that the sky suits to its figure. */
function defaultOf(draft: Draft, name: Name): Value | undefined {
  if (name === "seed" || (hasFigure(draft) && SUITED.includes(name))) return undefined;
  return PRESETS[draft.preset]?.[name] ?? OPTIONS.get(name)?.default;
}

/** Another preset loses no value. The one that is already chosen drops the values that override it. */
export function withPreset(draft: Draft, preset: string): Draft {
  if (preset !== draft.preset) return { ...draft, preset };
  const overriding = TUNABLE.filter((name) => decides(preset, name) && draft.given[name]?.under === preset);
  return overriding.reduce((rest, name) => withValue(rest, name, undefined), draft);
}

/** A preset decides the spring and the options that it lists. Values given under another preset are ignored there. */
function decides(preset: string, name: Name): boolean {
  return SPRING.includes(name) || PRESETS[preset]?.[name] !== undefined;
}

export function hasFigure({ given, picture }: Draft): boolean {
  return Boolean(picture ?? given.figure);
}

/** The preset and the values that apply under it. `followers` is there even at 0, so that the reach is stated. */
export function settingsOf({ preset, given }: Draft): Settings {
  const settings: Settings = new Map();
  for (const name of TUNABLE) {
    const entry = given[name];
    if (entry && (entry.under === preset || !decides(preset, name))) settings.set(name, entry.value);
    else if (name === "preset" && preset !== DEFAULT_PRESET) settings.set(name, preset);
    else if (name === "followers") settings.set(name, 0);
  }
  return settings;
}

export function isSame(one: Draft, other: Draft): boolean {
  const outline = ({ preset, given }: Draft): string => JSON.stringify([preset, TUNABLE.map((name) => given[name])]);
  return one.picture === other.picture && outline(one) === outline(other);
}
