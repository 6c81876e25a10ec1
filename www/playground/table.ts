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

/** What each preset changes. The first is the default. */
export const PRESETS: Readonly<Record<string, Partial<Record<Name, number>>>> = table.presets;
export const DEFAULT_PRESET = Object.keys(PRESETS)[0] as string;

/** The one preset that changes the sky and leaves the well alone. */
export const GALAXY = "galaxy";

/** The choices of sky. The first is what every other preset has. */
export const SKIES = ["night", GALAXY] as const;

/** The presets that change the well. */
export const WEIGHTS = Object.keys(PRESETS).filter((preset) => preset !== GALAXY);

/** All that a link can say of a sky, in the order in which it says it. */
export const TUNABLE = [...new Set<Name>(["seed", "preset", ...OPTIONS.keys(), "figure", "secret"])];

/** The options that make up the well's spring. */
export const SPRING: readonly Name[] = ["spring", "inertia", "predict", "tangent-inertia"];
