// In contact most frames paint only the box round what is fast. The screen must still show a whole frame.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { embed, screen, snapshot, stopClock } from "../support/harness.js";

/** Runs in the page. A paint is partial if it clips. `step` is the well's place on its path. */
function countClips() {
  const { clip } = CanvasRenderingContext2D.prototype;
  window.clips = window.step = 0;
  CanvasRenderingContext2D.prototype.clip = function (...args) {
    window.clips++;
    clip.apply(this, args);
  };
}

/** Runs in the page: frames with a well that flies across the sky, until two in a row have been partial. */
async function playUntilPartial(isHeld) {
  for (let frame = 0, inARow = 0; frame < 20; frame++) {
    const angle = 0.11 * ++step;
    if (isHeld) sky.point(1, 200 + 110 * Math.cos(angle), 110 + 50 * Math.sin(angle));
    const before = clips;
    await fastForward(1 / 60);
    inARow = clips > before ? inARow + 1 : 0;
    if (frame > 6 && inARow === 2) return true;
  }
  return false;
}

async function wholeFrame(page) {
  const bytes = await page.evaluate(async () => new Uint8Array(await (await sky.toBlob()).arrayBuffer()));
  return PNG.sync.read(Buffer.from(bytes));
}

/** How many pixels differ by more than rounding, where `isCompared(x, y)`. The whole frame is laid over black. */
function countDifferent(shown, whole, isCompared) {
  assert.deepEqual([shown.width, shown.height], [whole.width, whole.height]);
  let count = 0;
  for (let pixel = 0; pixel < whole.width * whole.height; pixel++) {
    const gapAt = (at) => Math.abs(shown.data[at] - (whole.data[at] * whole.data[4 * pixel + 3]) / 255);
    const gap = Math.max(gapAt(4 * pixel), gapAt(4 * pixel + 1), gapAt(4 * pixel + 2));
    if (gap > 2 && isCompared(pixel % whole.width, Math.floor(pixel / whole.width))) count++;
  }
  return count;
}

for (const [name, attributes, deviceScaleFactor] of [
  ["the default sky", "", 1],
  ["a fine screen, whose glows are bitmaps", "", 2],
  ["a transparent sky", 'background="transparent"', 1],
]) {
  test(`a partial repaint leaves the picture that \`toBlob\` paints whole: ${name}`, async () => {
    // Blinking and orbits wait for the next whole frame, by design, so they are turned off.
    const tag = `<star-well seed="7" stars="200" twinkle="0" wander="0" radius="50" controls="hidden" ${attributes}></star-well>`;
    const viewport = { width: 400, height: 225 };
    const page = await embed(`<style>html{background:#000}</style>${tag}`, { viewport, deviceScaleFactor });
    await stopClock(page);
    await page.evaluate(countClips);
    await page.evaluate(() => fastForward(0.1));

    for (const isHeld of [true, true, false, false]) {
      if (!isHeld) await page.evaluate(() => sky.release(1));
      assert.ok(await page.evaluate(playUntilPartial, isHeld), "some frames are partial");
      // A meteor that creeps the last of its way home also waits, so its own dot may lag.
      const creeping = (await snapshot(page)).meteors.filter(
        (m) => !m.held && Math.hypot(m.x - m.homeX, m.y - m.homeY) > 0.01,
      );
      const isCompared = (x, y) =>
        creeping.every((m) => Math.hypot(m.x - x / deviceScaleFactor, m.y - y / deviceScaleFactor) > 3);
      const different = countDifferent(await screen(page), await wholeFrame(page), isCompared);
      // A clip can move the edge of a stretched bitmap by a pixel.
      assert.ok(different <= 20, `${different} pixels differ`);
    }
  });
}
