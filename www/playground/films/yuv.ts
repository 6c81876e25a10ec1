// Pixels into the planes that a video encoder takes. Left to convert a canvas itself, each browser uses another
// matrix or range, and Firefox labels its BT.601 as BT.709.

/** What every player takes HD video to be. */
export const BT709: VideoColorSpaceInit = { primaries: "bt709", transfer: "bt709", matrix: "bt709", fullRange: false };

/** The shares of red and blue in BT.709's luma. */
const RED = 0.2126;
const BLUE = 0.0722;

/** Limited range: luma runs from 16 to 235, and chroma from 16 to 240. */
const LUMA_SCALE = 219 / 255;
const CHROMA_SCALE = 224 / 255;

function lumaOf(red: number, green: number, blue: number): number {
  return RED * red + (1 - RED - BLUE) * green + BLUE * blue;
}

/** I420: a plane of luma, and then two of chroma with a sample for each 2×2 pixels. The sides must be even. */
export function toI420(pixels: Uint32Array, width: number): Uint8ClampedArray {
  const planes = new Uint8ClampedArray(1.5 * pixels.length);
  const blueChroma = planes.subarray(pixels.length);
  const redChroma = planes.subarray(1.25 * pixels.length);
  const corners = [0, 1, width, width + 1];
  let block = 0;
  for (let row = 0; row < pixels.length; row += 2 * width) {
    for (let first = row; first < row + width; first += 2) {
      let redSum = 0;
      let blueSum = 0;
      for (let corner = 0; corner < 4; corner++) {
        const at = first + (corners[corner] as number);
        const pixel = pixels[at] as number;
        const red = pixel & 255;
        const blue = (pixel >> 16) & 255;
        const luma = lumaOf(red, (pixel >> 8) & 255, blue);
        planes[at] = 16 + LUMA_SCALE * luma;
        redSum += red - luma;
        blueSum += blue - luma;
      }
      blueChroma[block] = 128 + (blueSum / 4) * (CHROMA_SCALE / (2 * (1 - BLUE)));
      redChroma[block] = 128 + (redSum / 4) * (CHROMA_SCALE / (2 * (1 - RED)));
      block++;
    }
  }
  return planes;
}
