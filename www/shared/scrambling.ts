// Whether what is read back from a canvas can be trusted.

/** Levels. Some browsers nudge a pixel against fingerprinting, which does no harm. */
const NUDGE = 3;

/** Firefox gives noise under `privacy.resistFingerprinting`, even for a blank canvas. */
export function scramblesPixels(page: Document): boolean {
  const context = page.createElement("canvas").getContext("2d", { willReadFrequently: true });
  return Boolean(context?.getImageData(0, 0, 2, 2).data.some((level) => level > NUDGE));
}
