// The sky and the weight of the well, which are the two parts of a block's `preset`.

import { type Choice, decidedBy, presetWith } from "../../shared/choices.js";
import { read } from "../../shared/read.js";
import { type Options, unset } from "./options.js";

/** The names that the element takes from it. */
export function presetOf(options: Options): string {
  return String(read("preset", options.preset ?? "").value ?? "");
}

/** The changes for another sky or weight. They take away the values that would hide its effect. */
export function changesFor(options: Options, kind: Choice, choice: string): Options {
  const preset = presetOf(options);
  return { ...unset(decidedBy(preset, kind, choice)), preset: presetWith(preset, kind, choice) };
}
