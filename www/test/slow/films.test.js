// The playground's clip and GIF, whole.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertPlayable } from "../support/clips.js";
import { framesOf, NEEDS_FFMPEG, probe } from "../support/ffmpeg.js";
import { assertNear, countPixels, PHONE, painted, visit } from "../support/harness.js";
import {
  choose,
  download,
  filmUnderWay,
  isEmber,
  nightOf,
  open,
  PLAYGROUND,
  press,
  STILL,
  shareInMiddle,
} from "../support/playground.js";

/** How many pixels differ plainly. */
function difference(one, other) {
  return one.data.filter((level, at) => at % 4 === 1 && Math.abs(level - other.data[at]) > 40).length;
}

/** A figure is always alight, so there the sign of contact is the well's own light. */
const isWellLight = (red, _, blue) => blue > 60 && blue > 1.8 * red;

function assertThreeActsInALoop(path, { frames }, isSignOfContact = isEmber) {
  const [first, second, middle, late, last] = framesOf(path, [0, 1, Math.round(0.45 * frames), frames - 2, frames - 1]);
  const [atFirst, inContact, atLast] = [first, middle, last].map((frame) => countPixels(frame, isSignOfContact));
  assert.ok(inContact > 40 + Math.max(atFirst, atLast), `${[atFirst, inContact, atLast]} pixels show contact`);
  const [seam, step] = [difference(last, first), Math.max(difference(first, second), difference(late, last))];
  assert.ok(seam < 2 * step + difference(first, middle) / 20, `${seam} pixels jump at the seam, and ${step} elsewhere`);
  for (const [channel, level] of nightOf(first).entries()) assertNear(level, [5, 8, 20][channel], 2);
  return { first, last };
}

test("Save clip gives the three acts of a figure in under 10 MB, named for its sky", NEEDS_FFMPEG, async () => {
  const page = await open("?seed=7&background=transparent&figure=Hello", { forcedColors: "active" });
  await choose(page, "Square");
  const path = await download(page, "Save clip", () => filmUnderWay(page).then(() => press(page, "New seed")));
  const { codec, ...film } = probe(path);
  assert.ok(path.endsWith(`starwell-7-square.${codec === "h264" ? "mp4" : "webm"}`), path);
  assert.deepEqual(film, { width: 1080, height: 1080, frames: 600, seconds: 10 });
  assert.ok(statSync(path).size < 10e6, `${statSync(path).size} bytes`);
  assertPlayable(path);
  const { first, last } = assertThreeActsInALoop(path, film, isWellLight);
  for (const frame of [first, last]) assert.ok(shareInMiddle(frame) > 0.95);
});

test(
  "Save GIF, from file://, gives a small loop with smooth glows, the same on any machine",
  NEEDS_FFMPEG,
  async () => {
    const address = `${pathToFileURL(`dist/site/${PLAYGROUND}`)}?seed=7`;
    const path = await download(await painted(await visit(address, STILL)), "Save GIF");
    const film = probe(path);
    assert.deepEqual(film, { codec: "gif", width: 960, height: 540, frames: 250, seconds: 10 });
    assert.ok(statSync(path).size < 5e6 && readFileSync(path).includes("NETSCAPE2.0"));
    assertThreeActsInALoop(path, film);

    // The faint rim of the well's halo, where bands would show first, has every level of blue.
    const blues = new Set(framesOf(path, [100])[0].data.filter((blue, at) => at % 4 === 2 && blue >= 20 && blue < 50));
    assert.ok(blues.size >= 25, `${blues.size} of 30 levels`);

    const busyPhone = await open("?seed=7", { ...PHONE, reducedMotion: "no-preference" });
    assert.ok(readFileSync(await download(busyPhone, "Save GIF")).equals(readFileSync(path)));
  },
);

for (const [name, query] of Object.entries({
  "the galaxy": "preset=galaxy",
  "a greeting": "figure=Happy+New+Year%0ASam",
  "a greeting in the galaxy": "preset=galaxy&figure=Happy+New+Year+2027",
})) {
  test(`a GIF of ${name} is under 10 MB`, async (t) => {
    const { size } = statSync(await download(await open(`?seed=7&${query}`), "Save GIF"));
    t.diagnostic(`${size} bytes`);
    assert.ok(size < 10e6, `${size} bytes`);
  });
}
