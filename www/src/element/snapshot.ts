// A sky's flat arrays, as plain objects.

import { OPTION_NAMES } from "../../shared/read.js";
import type { WithSky } from "../core/wasm.js";

/** The state of a sky after its last step. Positions are CSS pixels from its top left corner. */
export interface Snapshot {
  /** How many times it has been painted. */
  frames: number;
  /** How many stars it has. */
  stars: number;
  /** An open figure's come first, as many as the option `meteors`. The loose ones of the rest of the sky follow. */
  meteors: { x: number; y: number; homeX: number; homeY: number; held: boolean }[];
  wells: { x: number; y: number }[];
}

type MeteorRow = [x: number, y: number, homeX: number, homeY: number, held: number];
type WellRow = [x: number, y: number];

export function takeSnapshot(frames: number, withSky: WithSky | undefined): Snapshot {
  const meteors = withSky?.((sky) => sky.meteors());
  const wells = withSky?.((sky) => sky.wells());
  return {
    frames,
    stars: withSky?.((sky) => sky.value(OPTION_NAMES.indexOf("stars"))) ?? 0,
    meteors: rowsOf<MeteorRow>(meteors, 5).map(([x, y, homeX, homeY, held]) => ({
      x,
      y,
      homeX,
      homeY,
      held: held > 0,
    })),
    wells: rowsOf<WellRow>(wells, 2).map(([x, y]) => ({ x, y })),
  };
}

function rowsOf<Row extends number[]>(numbers: Float32Array | undefined, length: Row["length"]): Row[] {
  const rows: Row[] = [];
  if (!numbers) return rows;
  for (let start = 0; start < numbers.length; start += length) {
    rows.push([...numbers.subarray(start, start + length)] as Row);
  }
  return rows;
}
