// The playground's clip and GIF.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { framesOf, NEEDS_FFMPEG, probe } from "../support/ffmpeg.js";
import { assertNear, countPixels, PHONE, painted, visit } from "../support/harness.js";
import { button, choose, download, isEmber, nightOf, open, PLAYGROUND, press } from "../support/playground.js";

const underWay = (page) => page.waitForFunction(() => document.querySelector("progress").value > 0);

/** How many pixels differ plainly. */
function difference(one, other) {
  return one.data.filter((level, at) => at % 4 === 1 && Math.abs(level - other.data[at]) > 40).length;
}

function assertThreeActsInALoop(path, { frames }) {
  const [first, second, middle, late, last] = framesOf(path, [0, 1, Math.round(0.45 * frames), frames - 2, frames - 1]);
  const [atFirst, inContact, atLast] = [first, middle, last].map((frame) => countPixels(frame, isEmber));
  assert.ok(inContact > 40 + Math.max(atFirst, atLast), `${[atFirst, inContact, atLast]} pixels of embers`);
  const [seam, step] = [difference(last, first), Math.max(difference(first, second), difference(late, last))];
  assert.ok(seam < 2 * step + difference(first, middle) / 20, `${seam} pixels jump at the seam, and ${step} elsewhere`);
  for (const [channel, level] of nightOf(first).entries()) assertNear(level, [5, 8, 20][channel], 2);
}

test("Save clip gives every frame of the three acts, named for the sky that it shows", NEEDS_FFMPEG, async () => {
  const page = await open("?seed=7&background=transparent", { reducedMotion: "reduce", forcedColors: "active" });
  await choose(page, "Square");
  const path = await download(page, "Save clip", () => underWay(page).then(() => press(page, "New seed")));
  const { codec, ...film } = probe(path);
  assert.ok(path.endsWith(`starwell-7-square.${codec === "h264" ? "mp4" : "webm"}`), path);
  assert.deepEqual(film, { width: 1080, height: 1080, frames: 540, seconds: 9 });
  assertThreeActsInALoop(path, film);
});

test(
  "Save GIF, from file://, gives a small loop with smooth glows, the same on any machine",
  NEEDS_FFMPEG,
  async () => {
    const address = `${pathToFileURL(`dist/site/${PLAYGROUND}`)}?seed=7`;
    const path = await download(await painted(await visit(address, { reducedMotion: "reduce" })), "Save GIF");
    const film = probe(path);
    assert.deepEqual(film, { codec: "gif", width: 960, height: 540, frames: 225, seconds: 9 });
    assert.ok(statSync(path).size < 5e6 && readFileSync(path).includes("NETSCAPE2.0"));
    assertThreeActsInALoop(path, film);

    // The faint rim of the well's halo, where bands would show first, has every level of blue.
    const blues = new Set(framesOf(path, [100])[0].data.filter((blue, at) => at % 4 === 2 && blue >= 20 && blue < 50));
    assert.ok(blues.size >= 25, `${blues.size} of 30 levels`);

    const busyPhone = await open("?seed=7", PHONE);
    assert.ok(readFileSync(await download(busyPhone, "Save GIF")).equals(readFileSync(path)));
  },
);

test("a film loads its encoder on first use, outlasts a double tap, and can be cancelled", async () => {
  const page = await open("?seed=7", PHONE);
  const encoders = () => page.evaluate(() => [...document.scripts].flatMap(({ src }) => src.match(/-\w+\.js$/) ?? []));
  page.on("download", () => assert.fail("a cancelled film was saved"));
  assert.deepEqual(await encoders(), []);
  for (const [name, cancel] of [
    ["Save clip", () => press(page, "Cancel")],
    ["Save GIF", () => page.keyboard.press("Escape")],
    ["Save GIF", () => button(page, "Cancel").press("Enter")],
  ]) {
    await button(page, name).scrollIntoViewIfNeeded();
    const { x, y } = await button(page, name).boundingBox();
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + 60, y + 30);
    await underWay(page);
    await cancel();
    await page.getByText("Cancelled.").waitFor();
    assert.equal(await page.evaluate(() => document.activeElement.textContent), name);
  }
  assert.deepEqual(await encoders(), ["-clip.js", "-gif.js"]);
});

test("a browser with no video encoder is offered the GIF", async () => {
  const page = await open("?seed=7", { before: () => delete window.VideoEncoder });
  assert.equal(await button(page, "Save clip").count(), 0);
  assert.ok(await page.getByText("A GIF plays the same film.").isVisible());
});

test("an encoder that fails or does not load saves nothing, and says so", async () => {
  const page = await open("?seed=7", { before: () => (VideoEncoder.prototype.encode = undefined) });
  page.on("download", () => assert.fail("an empty film was saved"));
  await page.route("**/playground-clip.js", (route) => route.abort(), { times: 1 });
  for (const message of ["playground-clip.js did not load.", "This browser cannot encode video. Use Save GIF."]) {
    await press(page, "Save clip");
    await page.getByText(message).waitFor();
  }
});

test("the encoders keep their licences, and stay out of the other scripts", () => {
  const text = (name) => readFileSync(`dist/site/dist/${name}.js`, "utf8");
  assert.match(text("playground-clip"), /^\/\*! Includes mediabunny.*Mozilla Public License/s);
  assert.match(text("playground-gif"), /^\/\*! Includes gifenc.*Permission is hereby granted/s);
  for (const name of ["starwell", "playground"]) assert.doesNotMatch(text(name), /GIF89a|mediabunny/i);
});
