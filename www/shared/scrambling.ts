// Whether what is read back from a canvas can be trusted.

import { contextOfSize, pixelsOf } from "./mask.js";

/** Levels. Some browsers nudge a pixel against fingerprinting, which does no harm. */
const NUDGE = 3;

/** Firefox gives noise under `privacy.resistFingerprinting`, even for a blank canvas. */
export function scramblesPixels(page: Document): boolean {
  return pixelsOf(contextOfSize(page, 2, 2)).data.some((level) => level > NUDGE);
}
