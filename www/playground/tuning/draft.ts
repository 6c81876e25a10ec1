// One state of the author's work. A draft never changes: each edit makes a new one.

import { NEW_SKY_FOLLOWERS } from "../../shared/opening.js";
import { SUITED } from "../../shared/read.js";
import { DEFAULT_PRESET, type Name, OPTIONS, PRESETS, SPRING, TUNABLE, type Value } from "../table.js";

type Values = Readonly<Partial<Record<Name, Value>>>;

export interface Draft {
  readonly preset: string;
  /** For each preset, what was given under it for the options that it decides. */
  readonly overrides: Readonly<Record<string, Values>>;
  /** All other values. They hold under every preset that does not decide them. */
  readonly common: Values;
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
  const settings: Settings = new Map();
  settings.set("seed", seed);
  settings.set("followers", NEW_SKY_FOLLOWERS);
  return draftOf(settings);
}

export function draftOf(settings: Settings): Draft {
  let draft: Draft = { preset: String(settings.get("preset") ?? DEFAULT_PRESET), overrides: {}, common: {} };
  // The figure comes first, since it decides which values are defaults.
  for (const name of ["figure", "seed", "secret", ...OPTIONS.keys()] as const) {
    draft = withValue(draft, name, settings.get(name));
  }
  return draft;
}

/** An author's edit. Followers decide the reach of a sky with no figure, so a `radius` turns them off. */
export function withEdit(draft: Draft, name: Name, value: Value | undefined): Draft {
  const replacesFollowers = name === "radius" && value !== undefined && !hasFigure(draft);
  const start = replacesFollowers ? without(draft, ["followers"]) : draft;
  return withValue(start, name, value);
}

/** Leaves these options to the sky. */
export function without(draft: Draft, names: readonly Name[]): Draft {
  return names.reduce((rest, name) => withValue(rest, name, undefined), draft);
}

/** No value, or the default, leaves the choice to the sky. There is always a seed, so that a link gives this sky. */
function withValue(draft: Draft, name: Name, given: Value | undefined): Draft {
  const { preset, overrides, common } = draft;
  let value = given;
  if (value === defaultOf(draft, name)) value = undefined;
  if (name === "seed") value ??= randomSeed();
  if (!decides(preset, name)) return { ...draft, common: { ...common, [name]: value } };
  return { ...draft, overrides: { ...overrides, [preset]: { ...overrides[preset], [name]: value } } };
}

/** The seed has no fixed default, and nor has an option that the sky suits to its figure. */
function defaultOf(draft: Draft, name: Name): Value | undefined {
  if (name === "seed" || (hasFigure(draft) && SUITED.includes(name))) return undefined;
  return PRESETS[draft.preset]?.[name] ?? OPTIONS.get(name)?.default;
}

/** Another preset loses no value. The one that is already chosen drops the values that override it. */
export function withPreset(draft: Draft, preset: string): Draft {
  if (preset !== draft.preset) return { ...draft, preset };
  return { ...draft, overrides: { ...draft.overrides, [preset]: {} } };
}

/** A preset decides the spring and the options that it lists. */
function decides(preset: string, name: Name): boolean {
  return SPRING.includes(name) || PRESETS[preset]?.[name] !== undefined;
}

function valueUnder(preset: string, name: Name, { overrides, common }: Draft): Value | undefined {
  return decides(preset, name) ? overrides[preset]?.[name] : common[name];
}

export function hasFigure({ common, picture }: Draft): boolean {
  return Boolean(picture ?? common.figure);
}

/** The preset and the values that apply under it. `followers` is there even at 0, so that the reach is stated. */
export function settingsOf(draft: Draft): Settings {
  const { preset } = draft;
  const settings: Settings = new Map();
  for (const name of TUNABLE) {
    const value = valueUnder(preset, name, draft);
    if (value !== undefined) settings.set(name, value);
    else if (name === "preset" && preset !== DEFAULT_PRESET) settings.set(name, preset);
    else if (name === "followers") settings.set(name, 0);
  }
  return settings;
}

export function isSame(one: Draft, other: Draft): boolean {
  const isSameUnder = (preset: string): boolean =>
    TUNABLE.every((name) => valueUnder(preset, name, one) === valueUnder(preset, name, other));
  return one.preset === other.preset && one.picture === other.picture && Object.keys(PRESETS).every(isSameUnder);
}
