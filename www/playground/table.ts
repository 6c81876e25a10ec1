// The package's table of options and presets.

import table from "starwell/options.json" with { type: "json" };
import type { Name, Value } from "../shared/read.js";

export type { Name, Value };

export interface Option {
  unit: string;
  help: string;
  default: Value;
  min?: number;
  max?: number;
}

export const OPTIONS = new Map(Object.entries(table.options) as [Name, Option][]);

export const DEFAULT_PRESET = Object.keys(table.presets)[0] as string;

/** All that a link can say of a sky, in the order in which it says it. */
export const TUNABLE = [...new Set<Name>(["seed", "preset", ...OPTIONS.keys(), "figure", "secret"])];
