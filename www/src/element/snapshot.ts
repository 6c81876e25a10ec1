// A sky's flat arrays, as plain objects.

import type { Sky } from "../../generated/starwell.js";
import { OPTION_NAMES } from "../../shared/read.js";
import type { WithSky } from "../core/wasm.js";

/** The state of a sky after its last step. Positions are CSS pixels from its top left corner. */
export interface Snapshot {
  /** How many times it has been painted. */
  frames: number;
  /** How many stars it has. */
  stars: number;
  meteors: { x: number; y: number; homeX: number; homeY: number; held: boolean }[];
  wells: { x: number; y: number }[];
}

export function takeSnapshot(frames: number, withSky: WithSky | undefined): Snapshot {
  const rows = (width: number, read: (sky: Sky) => Float32Array): Float32Array[] => {
    const numbers = withSky?.(read) ?? new Float32Array();
    return Array.from({ length: numbers.length / width }, (_, row) => numbers.subarray(row * width, (row + 1) * width));
  };
  const meteor = ([x = 0, y = 0, homeX = 0, homeY = 0, held]: Float32Array) => ({ x, y, homeX, homeY, held: !!held });
  return {
    frames,
    stars: withSky?.((sky) => sky.value(OPTION_NAMES.indexOf("stars"))) ?? 0,
    meteors: rows(5, (sky) => sky.meteors()).map(meteor),
    wells: rows(2, (sky) => sky.wells()).map(([x = 0, y = 0]) => ({ x, y })),
  };
}
