// The values that a slider stops at.

import type { Option } from "../table.js";

/** About how many stops a logarithmic slider has. */
const STEPS = 200;

/** A range is logarithmic if its top is more than this many times its default, which a straight scale would bury. */
const LOPSIDED = 10;

/** In rising order and all different, so that every move of the slider changes the sky. */
export function stopsOf({ unit, min = 0, max = 1, default: usual }: Option): number[] {
  const step = unit === "Count" || unit === "Pixels" ? 1 : 0.01;
  const isLopsided = max > LOPSIDED * Number(usual);
  const stops = isLopsided ? logarithmic(min, max, Number(usual), step) : straight(min, max, step);
  return [...new Set([...stops, Number(usual)])].sort((one, other) => one - other);
}

/** The nearest stop. Only an end's own value lies at that end, so that a key can still reach it. */
export function positionOf(value: number, stops: readonly number[]): number {
  if (stops.includes(value)) return stops.indexOf(value);
  const distances = stops.slice(1, -1).map((stop) => Math.abs(stop - value));
  return 1 + distances.indexOf(Math.min(...distances));
}

function straight(min: number, max: number, step: number): number[] {
  const length = Math.round((max - min) / step) + 1;
  return Array.from({ length }, (_, index) => Number((min + index * step).toFixed(3)));
}

function logarithmic(min: number, max: number, usual: number, step: number): number[] {
  // A logarithm never reaches 0, so such a range is shifted, by enough that its first steps count.
  const shift = min ? 0 : Math.max(usual / 10, 10 * step);
  const span = Math.log((max + shift) / (min + shift));
  return Array.from({ length: STEPS + 1 }, (_, index) => {
    const tidy = Number(((min + shift) * Math.exp((span * index) / STEPS) - shift).toPrecision(2));
    return step === 1 ? Math.round(tidy) : tidy;
  });
}
