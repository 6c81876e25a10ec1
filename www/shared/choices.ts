// A `preset` as the two choices that an editor offers: the sky, and the weight of the well.

import type { OptionName } from "../generated/options.js";
import { PRESET_NAMES, presetValues, presetWords } from "./presets.js";

/** The one preset that changes the sky and leaves the well alone. */
const GALAXY = "galaxy";

/** The first of each is the default, which a `preset` need not name. */
export const CHOICES: Readonly<Record<"sky" | "weight", readonly string[]>> = {
  sky: ["night", GALAXY],
  weight: PRESET_NAMES.filter((name) => name !== GALAXY),
};

export type Choice = keyof typeof CHOICES;

/** The options that make up the well's spring. */
export const SPRING: readonly OptionName[] = ["spring", "inertia", "predict", "tangent-inertia"];

/** A default is left out, since it changes nothing. */
function namesOfKind(preset: string, kind: Choice): string[] {
  return presetWords(preset).filter((name) => CHOICES[kind].indexOf(name) > 0);
}

/** The sky or the weight that a `preset` names last. */
export function chosen(preset: string, kind: Choice): string {
  return namesOfKind(preset, kind).at(-1) ?? (CHOICES[kind][0] as string);
}

/** The same `preset` with another sky or weight. There is none if both are the defaults. */
export function presetWith(preset: string, kind: Choice, choice: string): string | undefined {
  const namesFor = (each: Choice): string[] => namesOfKind(each === kind ? choice : preset, each);
  return [...namesFor("sky"), ...namesFor("weight")].join(" ") || undefined;
}

/** The options that a new choice replaces: those that it or the old one changes, and for a weight the whole spring. */
export function decidedBy(preset: string, kind: Choice, choice: string): OptionName[] {
  const both = [...namesOfKind(preset, kind), choice].join(" ");
  const changed = Object.keys(presetValues(both)) as OptionName[];
  return kind === "weight" ? [...changed, ...SPRING] : changed;
}
