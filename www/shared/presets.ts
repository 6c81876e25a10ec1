// A `preset` is one name or several, as in "galaxy elastic". They are applied in order.

import { type OptionName, PRESETS, type PresetName } from "../generated/options.js";

export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

/** The words of a `preset`, which may not all be names. Spaces and punctuation part them. */
export function presetWords(preset: string): string[] {
  return preset.match(/[^\s\p{P}\p{S}]+/gu) ?? [];
}

/** The defaults that it changes. */
export function presetValues(preset: string): Partial<Record<OptionName, number>> {
  return Object.assign({}, ...presetWords(preset).map((name) => PRESETS[name as PresetName]));
}
