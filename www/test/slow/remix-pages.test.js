// The pages of docs/remixing.md, on a phone and at each size.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fingers } from "../support/fingers.js";
import { eventually, fastForward, PHONE, refreshes } from "../support/harness.js";
import { LINES, open, testRemixes } from "../support/remixes.js";

testRemixes("on a phone", PHONE);

/** Counts the lines that the recipe strokes and that can be seen, in the next frame. */
function visibleLines(page) {
  return page.locator("canvas").evaluate(async (canvas) => {
    const context = canvas.getContext("2d");
    let count = 0;
    context.stroke = () => {
      if (context.strokeStyle === "#ffb866" && context.globalAlpha > 0.2) count++;
    };
    await fastForward(1 / 60);
    delete context.stroke;
    return count;
  });
}

test("as many lines show in a large sky as in a small one", async () => {
  const counts = [];
  for (const width of [800, 1920]) {
    const height = (width * 9) / 16;
    const page = await open(LINES, { viewport: { width, height } });
    await page.mouse.move(width / 2, height / 2);
    await refreshes(page, 2);
    await fastForward(page, 2, 10);
    counts.push(await visibleLines(page));
  }
  const [small, large] = counts;
  assert.ok(small > 3 && large > 0.7 * small, String(counts));
});

test("a tap gathers followers for a while, and a scroll keeps none", async () => {
  const exposed = LINES.replace("</script>", "window.bare = sky</script>");
  const page = await open(`${exposed}<div style="height:3000px"></div>`, PHONE);
  const wells = () => page.evaluate(() => bare.wells().length / 2);
  await page.touchscreen.tap(200, 120);
  await fastForward(page, 0.8, 10);
  assert.ok((await page.evaluate(() => bare.held)) > 2);
  await fastForward(page, 0.5, 10);
  assert.equal(await wells(), 0);

  const hand = await fingers(page);
  await hand.press([200, 200]);
  await hand.drag([0, -100]);
  await eventually(() => page.evaluate(() => scrollY > 0));
  assert.equal(await wells(), 0);
  assert.deepEqual(page.logs, []);
});
