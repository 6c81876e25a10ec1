// A sky's flat arrays, as plain objects.

/** The state of a sky after its last step. Positions are CSS pixels from its top left corner. */
export interface Snapshot {
  /** How many times it has been painted. */
  frames: number;
  /** How many stars it has. */
  stars: number;
  meteors: { x: number; y: number; homeX: number; homeY: number; held: boolean }[];
  wells: { x: number; y: number }[];
}

export function unpackMeteors(numbers?: Float32Array): Snapshot["meteors"] {
  return rows(5, numbers).map(([x = 0, y = 0, homeX = 0, homeY = 0, held]) => ({ x, y, homeX, homeY, held: !!held }));
}

export function unpackWells(numbers?: Float32Array): Snapshot["wells"] {
  return rows(2, numbers).map(([x = 0, y = 0]) => ({ x, y }));
}

function rows(width: number, numbers: Float32Array = new Float32Array()): Float32Array[] {
  return Array.from({ length: numbers.length / width }, (_, row) => numbers.subarray(row * width, (row + 1) * width));
}
