// A sky's flat arrays, as plain objects.

import type { Runner } from "../painter/runner.js";

/** The state of a sky after its last step. Positions are CSS pixels from its top left corner. */
export interface Snapshot {
  /** How many times it has been painted. */
  frames: number;
  /** How many stars it has. */
  stars: number;
  meteors: { x: number; y: number; homeX: number; homeY: number; held: boolean }[];
  wells: { x: number; y: number }[];
}

export function takeSnapshot(frames: number, runner: Runner | undefined): Snapshot {
  const [meteors, wells] = [runner?.ask((sky) => sky.meteors()), runner?.ask((sky) => sky.wells())];
  return {
    frames,
    stars: runner?.value("stars") ?? 0,
    meteors: rows(5, meteors).map(([x = 0, y = 0, homeX = 0, homeY = 0, held]) => ({
      x,
      y,
      homeX,
      homeY,
      held: !!held,
    })),
    wells: rows(2, wells).map(([x = 0, y = 0]) => ({ x, y })),
  };
}

function rows(width: number, numbers: Float32Array = new Float32Array()): Float32Array[] {
  return Array.from({ length: numbers.length / width }, (_, row) => numbers.subarray(row * width, (row + 1) * width));
}
