// One state of the visitor's work. A draft never changes: each edit makes a new one.

import { SUITED } from "../../shared/read.js";
import { DEFAULT_PRESET, type Name, OPTIONS, PRESETS, SPRING, TUNABLE, type Value } from "../table.js";

export interface Draft {
  readonly preset: string;
  /** Each value remembers the preset that it was given under. */
  readonly given: Readonly<Partial<Record<Name, { value: Value; under: string }>>>;
  /** The figure's picture, as a `data:` address. */
  readonly picture?: string;
}

export type Settings = Map<Name, Value>;

export function draftOf(settings: Settings): Draft {
  const preset = String(settings.get("preset") ?? DEFAULT_PRESET);
  const values = [...settings].filter(([name]) => name !== "preset");
  return { preset, given: Object.fromEntries(values.map(([name, value]) => [name, { value, under: preset }])) };
}

/** With no value, the name is no longer given. */
export function withValue(draft: Draft, name: Name, value: Value | undefined): Draft {
  const entry = value === undefined ? undefined : { value, under: draft.preset };
  return { ...draft, given: { ...draft.given, [name]: entry } };
}

/** Drops the edits that hide the preset. */
export function withPresetAgain(draft: Draft): Draft {
  const hiding = TUNABLE.filter((name) => claims(draft.preset, name) && draft.given[name]?.under === draft.preset);
  return hiding.reduce((rest, name) => withValue(rest, name, undefined), draft);
}

/** A preset speaks for the spring and for its own row. What was given for those under another one waits aside. */
function claims(preset: string, name: Name): boolean {
  return SPRING.includes(name) || PRESETS[preset]?.[name] !== undefined;
}

export function hasFigure({ given, picture }: Draft): boolean {
  return Boolean(picture ?? given.figure);
}

/** The least that gives this sky: the seed, the preset, and what was given and makes a difference. */
export function settingsOf(draft: Draft): Settings {
  const { preset, given } = draft;
  const settings: Settings = new Map();
  for (const name of TUNABLE) {
    const entry = given[name];
    if (name === "preset" && preset !== DEFAULT_PRESET) settings.set(name, preset);
    if (!entry || (entry.under !== preset && claims(preset, name))) continue;
    const hasFixedDefault = name !== "seed" && !(hasFigure(draft) && SUITED.includes(name));
    const usual = PRESETS[preset]?.[name] ?? OPTIONS.get(name)?.default;
    if (!hasFixedDefault || entry.value !== usual) settings.set(name, entry.value);
  }
  return settings;
}

export function isSame(one: Draft, other: Draft): boolean {
  const outline = ({ preset, given }: Draft): string => JSON.stringify([preset, TUNABLE.map((name) => given[name])]);
  return one.picture === other.picture && outline(one) === outline(other);
}

export function queryOf(settings: Settings): string {
  return `?${new URLSearchParams([...settings].map(([name, value]) => [name, value === true ? "1" : String(value)]))}`;
}
