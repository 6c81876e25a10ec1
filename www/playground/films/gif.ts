// A reel as a GIF. It has one palette, and each frame stores only the pixels that change.

import { GIFEncoder } from "gifenc";
import { ditherer } from "./dither.js";
import { choosePalette, count, type Histogram } from "./palette.js";
import type { Reel } from "./reel.js";
import { dot, type Rgb, unpack } from "./rgb.js";

/** The last of a GIF's 256 entries lets the frame before show through. */
const UNCHANGED = 255;

/** The disposal method that leaves a frame in place under the next. */
const KEEP = 1;

/** How many frames the palette is chosen from. */
const SAMPLES = 15;

/** A pixel keeps its colour until that is off by this share of its light. It keeps a galaxy's file under 10 MB. */
const SLACK = 0.2;

/** Fewer `colors` give a smaller file, with a coarser grain. */
export async function encode(reel: Reel, colors = UNCHANGED): Promise<Blob> {
  const { width, height } = reel;
  const histogram: Histogram = new Map();
  for await (const pixels of reel.frames(Math.ceil(reel.length / SAMPLES))) count(histogram, pixels);
  const palette = choosePalette(histogram, colors);
  const night = palette[0] as Rgb;
  const entryFor = ditherer(palette);

  const gif = GIFEncoder();
  const shown = new Uint8Array(width * height).fill(UNCHANGED);
  const changes = new Uint8Array(width * height);
  let before: Uint32Array | undefined;
  for await (const pixels of reel.frames()) {
    changes.fill(UNCHANGED);
    for (let at = 0; at < pixels.length; at++) {
      if (before && pixels[at] === before[at]) continue;
      const pixel = pixels[at] as number;
      if (before && isCloseEnough(unpack(pixel), palette[shown[at] as number] as Rgb, night)) continue;
      const entry = entryFor(pixel, at % width, Math.floor(at / width));
      if (entry === shown[at]) continue;
      shown[at] = entry;
      changes[at] = entry;
    }
    gif.writeFrame(changes, width, height, {
      palette: before ? undefined : Array.from({ length: 256 }, (_, entry) => palette[entry] ?? [0, 0, 0]),
      delay: 1000 / reel.rate,
      transparent: Boolean(before),
      transparentIndex: UNCHANGED,
      dispose: KEEP,
    });
    before = pixels;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

function isCloseEnough(wanted: Rgb, shown: Rgb, night: Rgb): boolean {
  return dot(wanted, shown, shown) < SLACK ** 2 * dot(wanted, night, night);
}
