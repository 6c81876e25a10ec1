// Where a value lies along its slider.

import type { Option } from "./table.js";

export interface Scale {
  /** The slider's own attributes. */
  range: { min: string; max: string; step: string };
  valueAt(position: number): number;
  positionOf(value: number): number;
}

/** Steps along a logarithmic slider. */
const STEPS = 200;

/** A range is logarithmic if its top is more than this many times its default, which a straight scale would bury. */
const LOPSIDED = 10;

export function scaleOf({ unit, min = 0, max = 1, default: usual }: Option): Scale {
  const step = unit === "Count" || unit === "Pixels" ? 1 : 0.01;
  // The seed has no default, and no one value of it matters more than another.
  if (!usual || max <= LOPSIDED * Number(usual)) {
    return { range: { min: `${min}`, max: `${max}`, step: `${step}` }, valueAt: Number, positionOf: Number };
  }

  // A logarithm never reaches 0, so such a range is shifted, by enough that its first steps count.
  const shift = min ? 0 : Math.max(Number(usual) / 10, 10 * step);
  const span = Math.log((max + shift) / (min + shift));
  return {
    range: { min: "0", max: `${STEPS}`, step: "1" },
    valueAt(position) {
      const exact = (min + shift) * Math.exp((span * position) / STEPS) - shift;
      const tidy = Number(exact.toPrecision(2));
      return step === 1 ? Math.round(tidy) : tidy;
    },
    positionOf: (value) => Math.round((STEPS * Math.log((value + shift) / (min + shift))) / span),
  };
}
