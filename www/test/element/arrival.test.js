// How a figure first comes: the night, and then the stars gather.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import {
  assertRunning,
  countPixels,
  embed,
  eventually,
  fastForward,
  figureSnapshot,
  host,
  isLit,
  PHONE,
  refreshes,
  SCRIPT,
  screen,
  seen,
  stopClock,
  visit,
} from "../support/harness.js";

/** Nothing in it gives light but the figure. */
const tag = (attributes = "") => `<star-well seed="7" stars="0" followers="0" figure="Hi" ${attributes}></star-well>`;
const STOPPED = { before: () => addEventListener("DOMContentLoaded", () => stopClock()) };
const lit = (picture) => countPixels(picture, isLit);

/** CSS pixels from its home, for the meteor that is furthest. */
async function stray(page) {
  const { meteors } = await figureSnapshot(page);
  return Math.max(...meteors.map(({ x, y, homeX, homeY }) => Math.hypot(x - homeX, y - homeY)));
}

/** Runs the sky's time, once the observers have reported. */
async function play(page, seconds) {
  await refreshes(page, 3);
  await fastForward(page, seconds, 20);
}

for (const attributes of ['homing="0.005"', "worker"]) {
  test(`with ${attributes} the first picture is the night, and the words are sharp 2.5 s later`, async () => {
    const page = await visit(host(SCRIPT + tag(attributes)), STOPPED);
    // A worker's first picture is waited for on a timer. A frame that takes no time lets that run.
    await eventually(() => page.evaluate(() => fastForward(1e-9).then(() => sky.snapshot().frames)));
    assert.equal(lit(await screen(page.locator("star-well"))), lit(await screen(page.getByRole("button"))));
    await play(page, 0.3);
    assert.ok((await stray(page)) > 100);
    await play(page, 2.3);
    assert.ok((await stray(page)) < 3);
    await seen(page, (picture) => lit(picture) > 5000);
  });
}

test("it waits until the figure's box is in view, a PNG and print have it whole meanwhile, and it plays once", async () => {
  const page = await embed(`<div style="height:400px"></div>${tag()}<div style="height:2000px"></div>`);
  await assertRunning(page);
  await stopClock(page);
  await play(page, 5);
  const bytes = await page.evaluate(async () => new Uint8Array(await (await sky.toBlob()).arrayBuffer()));
  const whole = lit(PNG.sync.read(Buffer.from(bytes)));
  const printed = await page.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    const shown = [...sky.shadowRoot.querySelectorAll("canvas")].filter((each) =>
      each.checkVisibility({ visibilityProperty: true }),
    );
    const pictures = shown.map((canvas) => canvas.toDataURL().split(",")[1]);
    dispatchEvent(new Event("afterprint"));
    return pictures;
  });
  assert.ok(whole > 5000);
  assert.deepEqual(
    printed.map((text) => lit(PNG.sync.read(Buffer.from(text, "base64")))),
    [whole],
  );
  assert.ok((await stray(page)) > 100);

  const scrollTo = (top) => page.evaluate((top) => scrollTo(0, top), top);
  await scrollTo(400);
  await play(page, 3);
  assert.ok((await stray(page)) < 3);
  for (const top of [2000, 400]) {
    await scrollTo(top);
    await play(page, 0.1);
  }
  assert.ok((await stray(page)) < 3);
});

test("one line in a tall sky waits until it is in view, and a pointer at the sky's edge does not start it", async () => {
  const page = await embed(`<div style="height:480px"></div>${tag('style="height:100vh"')}`, { ...PHONE, ...STOPPED });
  await page.mouse.move(200, 500);
  await play(page, 3);
  assert.ok((await stray(page)) > 100);
  await page.mouse.move(200, 10);
  await page.evaluate(() => scrollTo(0, 100));
  await play(page, 3);
  assert.ok((await stray(page)) < 3);
});

test("a pause has the whole figure at once, and playing does not scatter it", async () => {
  const page = await embed(tag(), STOPPED);
  await play(page, 0.3);
  await page.evaluate(() => sky.pause());
  assert.ok((await stray(page)) < 3 && lit(await screen(page)) > 5000);
  await page.evaluate(() => sky.play());
  await play(page, 0.1);
  assert.ok((await stray(page)) < 3);
});

test("in software a phone's sky has half its pixel ratio only until the figure has arrived", async () => {
  const page = await embed(tag('style="height:800px"'), { ...PHONE, ...STOPPED, deviceScaleFactor: 2 });
  const width = () => page.locator("canvas").evaluate((canvas) => canvas.width);
  assert.equal(await width(), 390);
  await play(page, 4.2);
  assert.equal(await width(), 780);
});

test("flat words stand in only once the sky has taken seconds to start", async () => {
  const stall = "<script>WebAssembly.instantiate = () => new Promise(() => {})</script>";
  const page = await visit(host(stall + SCRIPT + tag()));
  const visibleAt = (milliseconds) =>
    page.evaluate((currentTime) => {
      window.wait ??= sky.shadowRoot.getAnimations().find(({ animationName }) => animationName);
      wait.pause();
      wait.currentTime = currentTime;
      return getComputedStyle(sky.shadowRoot.querySelector(".figure span")).visibility === "visible";
    }, milliseconds);
  // A slow machine may have let it end, so it is started again.
  await page.evaluate(() => document.body.append(sky));
  assert.deepEqual([await visibleAt(0), await visibleAt(2900), await visibleAt(3100)], [false, false, true]);
});
