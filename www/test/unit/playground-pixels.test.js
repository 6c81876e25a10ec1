// A film's colours: the GIF's palette and its dither, and the clip's planes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ditherer } from "../../playground/films/dither.js";
import { choosePalette, count } from "../../playground/films/palette.js";
import { toI420 } from "../../playground/films/yuv.js";

const NIGHT = [5, 8, 20];
const pack = ([red, green, blue]) => (red | (green << 8) | (blue << 16) | (255 << 24)) >>> 0;
const times = (length, color) => Array(length).fill(color);

function histogramOf(...frames) {
  const histogram = new Map();
  for (const colors of frames) count(histogram, Uint32Array.from(colors, pack));
  return histogram;
}

test("pixels are counted across runs and frames", () => {
  const star = [255, 255, 255];
  const histogram = histogramOf([NIGHT, NIGHT, star, NIGHT], [star]);
  assert.deepEqual([histogram.size, histogram.get(pack(NIGHT)), histogram.get(pack(star))], [2, 3, 2]);
});

test("the night comes first, and with room to spare every colour is exact", () => {
  const stars = [1, 2, 3].map((index) => [80 * index, 8, 21]);
  const [first, ...others] = choosePalette(histogramOf([...stars, ...times(9, NIGHT)]), 255);
  assert.deepEqual([first, others.sort()], [NIGHT, stars.sort()]);
  assert.deepEqual(choosePalette(histogramOf(times(9, NIGHT)), 255), [NIGHT]);
});

test("a small palette keeps the night exact, and spreads evenly over a glow", () => {
  const glow = Array.from({ length: 128 }, (_, level) => [5, 8, 21 + level]);
  const palette = choosePalette(histogramOf([...glow, ...times(500, NIGHT)]), 17);
  assert.deepEqual([palette.length, palette[0]], [17, NIGHT]);
  for (const [, , blue] of glow) assert.ok(palette.some((entry) => Math.abs(entry[2] - blue) <= 4));
});

test("a colour between near entries is their mix on average, and far entries are not mixed", () => {
  const palette = [0, 8, 200].map((blue) => [0, 0, blue]);
  const entryFor = ditherer(palette);
  const meanOf = (blue) => {
    const blues = Array.from({ length: 1024 }, (_, at) => palette[entryFor(pack([0, 0, blue]), at % 32, at >> 5)][2]);
    return Math.round(blues.reduce((sum, level) => sum + level) / blues.length);
  };
  assert.deepEqual([0, 2, 5, 8, 60, 190].map(meanOf), [0, 2, 5, 8, 8, 200]);
});

test("the clip's planes have BT.709's limited-range values", () => {
  for (const [color, luma, ...chroma] of [
    [[0, 0, 0], 16, 128, 128],
    [[255, 255, 255], 235, 128, 128],
    [[255, 0, 0], 63, 102, 240],
    [[0, 255, 0], 173, 42, 26],
    [[0, 0, 255], 32, 240, 118],
  ]) {
    assert.deepEqual([...toI420(Uint32Array.from(times(4, color), pack), 2)], [...times(4, luma), ...chroma]);
  }
});
