// Pixels into entries of a palette. A colour between two entries becomes a fine mix of both, and not a band.

import { dot, type Rgb, unpack } from "./rgb.js";

interface Mix {
  near: number;
  far: number;
  /** How much of the mix is `far`, from 0 to 1. */
  share: number;
}

/** Levels. Two entries further apart than this would show as speckle. */
const WIDEST_MIX = 24;

/** The steps of the R2 sequence, which spreads thresholds evenly with no visible grid. */
const ACROSS = 0.7548776662;
const DOWN = 0.569840291;

/** The pattern is fixed to the picture, so a pixel that keeps its colour keeps its entry. */
export function ditherer(palette: readonly Rgb[]): (pixel: number, x: number, y: number) => number {
  const mixes = new Map<number, Mix>();
  return (pixel, x, y) => {
    let mix = mixes.get(pixel);
    if (!mix) {
      mix = bestMix(unpack(pixel), palette);
      mixes.set(pixel, mix);
    }
    return (x * ACROSS + y * DOWN) % 1 < mix.share ? mix.far : mix.near;
  };
}

/** The nearest entry, and the one that makes up best for what that misses. */
function bestMix(color: Rgb, palette: readonly Rgb[]): Mix {
  const distances = palette.map((entry) => dot(color, entry, entry));
  const near = distances.indexOf(Math.min(...distances));
  const start = palette[near] as Rgb;
  let best: Mix = { near, far: near, share: 0 };
  let mostGain = 0;
  palette.forEach((end, far) => {
    const along = dot(start, color, end);
    const span = dot(start, end, end);
    if (along <= 0 || span > WIDEST_MIX ** 2) return;
    // What the mix takes off the squared error, less a little for its grain.
    const share = along / span;
    const gain = along * share - 0.05 * span * share * (1 - share);
    if (gain > mostGain) {
      best = { near, far, share };
      mostGain = gain;
    }
  });
  return best;
}
