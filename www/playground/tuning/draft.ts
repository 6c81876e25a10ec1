// One state of the author's work. A draft never changes: each edit makes a new one.

import { NEW_SKY_FOLLOWERS } from "../../shared/opening.js";
import { SUITED } from "../../shared/read.js";
import {
  DEFAULT_PRESET,
  GALAXY,
  type Name,
  OPTIONS,
  PRESETS,
  SKIES,
  SPRING,
  TUNABLE,
  type Value,
  WEIGHTS,
} from "../table.js";

type Values = Readonly<Partial<Record<Name, Value>>>;

export interface Draft {
  /** One of `SKIES`. */
  readonly sky: string;
  /** One of `WEIGHTS`. */
  readonly weight: string;
  /** For each sky and each weight, what was given under it for the options that it decides. */
  readonly overrides: Readonly<Record<string, Values>>;
  /** All other values. They hold wherever neither the sky nor the weight decides them. */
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
  let draft: Draft = { ...choicesOf(settings), overrides: {}, common: {} };
  // The figure comes first, since it decides which values are defaults.
  for (const name of ["figure", "seed", "secret", ...OPTIONS.keys()] as const) {
    draft = withValue(draft, name, settings.get(name));
  }
  return draft;
}

/** A sky has one preset, so beside the galaxy a weight is known by its values. */
function choicesOf(settings: Settings): Pick<Draft, "sky" | "weight"> {
  const preset = String(settings.get("preset") ?? DEFAULT_PRESET);
  if (preset !== GALAXY) return { sky: SKIES[0], weight: preset };
  const isSpelledOut = (weight: string): boolean =>
    [...OPTIONS].every(([name, option]) => {
      const value = PRESETS[weight]?.[name];
      return value === undefined || value === (settings.get(name) ?? option.default);
    });
  // The default comes first, and has no values to match.
  return { sky: GALAXY, weight: WEIGHTS.findLast(isSpelledOut) ?? DEFAULT_PRESET };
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
  const { overrides, common } = draft;
  let value = given;
  if (value === defaultOf(draft, name)) value = undefined;
  if (name === "seed") value ??= randomSeed();
  const decider = deciderOf(draft, name);
  if (!decider) return { ...draft, common: { ...common, [name]: value } };
  return { ...draft, overrides: { ...overrides, [decider]: { ...overrides[decider], [name]: value } } };
}

/** The seed has no fixed default, and nor has an option that the sky suits to its figure. */
function defaultOf(draft: Draft, name: Name): Value | undefined {
  if (name === "seed" || (hasFigure(draft) && SUITED.includes(name))) return undefined;
  return PRESETS[draft.sky]?.[name] ?? PRESETS[draft.weight]?.[name] ?? OPTIONS.get(name)?.default;
}

/** Another sky or weight loses no value. The one that is already chosen drops the values that override it. */
export function withChoice(draft: Draft, kind: "sky" | "weight", choice: string): Draft {
  if (choice !== draft[kind]) return { ...draft, [kind]: choice };
  return { ...draft, overrides: { ...draft.overrides, [choice]: {} } };
}

/** The sky or the weight, if either decides this option. Each decides those that it lists, and a weight the spring. */
function deciderOf({ sky, weight }: Draft, name: Name): string | undefined {
  if (SPRING.includes(name)) return weight;
  return [sky, weight].find((choice) => PRESETS[choice]?.[name] !== undefined);
}

function givenValue(draft: Draft, name: Name): Value | undefined {
  const decider = deciderOf(draft, name);
  return decider ? draft.overrides[decider]?.[name] : draft.common[name];
}

/** What the settings must say of a name that has no given value. */
function impliedValue({ sky, weight }: Draft, name: Name): Value | undefined {
  const preset = sky === GALAXY ? GALAXY : weight;
  if (name === "preset") return preset === DEFAULT_PRESET ? undefined : preset;
  // So that the reach is stated.
  if (name === "followers") return 0;
  // A sky has one preset, so beside the galaxy a weight is spelled out.
  return sky === GALAXY ? PRESETS[weight]?.[name] : undefined;
}

export function hasFigure({ common, picture }: Draft): boolean {
  return Boolean(picture ?? common.figure);
}

/** The preset and the values that apply under it. */
export function settingsOf(draft: Draft): Settings {
  const settings: Settings = new Map();
  for (const name of TUNABLE) {
    const value = givenValue(draft, name) ?? impliedValue(draft, name);
    if (value !== undefined) settings.set(name, value);
  }
  return settings;
}

export function isSame(one: Draft, other: Draft): boolean {
  const areSame = (some: Values = {}, others: Values = {}): boolean =>
    TUNABLE.every((name) => some[name] === others[name]);
  return (
    one.sky === other.sky &&
    one.weight === other.weight &&
    one.picture === other.picture &&
    areSame(one.common, other.common) &&
    Object.keys(PRESETS).every((preset) => areSame(one.overrides[preset], other.overrides[preset]))
  );
}
