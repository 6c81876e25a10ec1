// The package's table of options and presets.

import table from "starwell/options.json" with { type: "json" };

export type Value = number | string;

export interface Option {
  unit: string;
  help: string;
  default: Value;
  min?: number;
  max?: number;
}

export const OPTIONS: Readonly<Record<string, Option>> = table.options;

/** What each preset changes. The first is the default. */
export const PRESETS: Readonly<Record<string, Readonly<Record<string, Value>>>> = table.presets;

/** The options that make up the well's spring. */
export const SPRING = ["spring", "inertia", "predict", "tangent-inertia"];
