// When the element runs, and what it leaves behind.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertIdle,
  assertRunning,
  countPixels,
  embed,
  embedShared,
  fastForward,
  host,
  isLit,
  painted,
  SCRIPT,
  screen,
  seen,
  setHidden,
  snapshot,
  someHeld,
  until,
  visit,
} from "../support/harness.js";
import { assertMountsLeaveNothing } from "../support/mounts.js";

const SMALL = { viewport: { width: 400, height: 225 } };

/** For a test that looks at no pixel. Few stars are cheap to paint. */
const CHEAP = '<star-well stars="9"></star-well>';

test("no frame is requested while it is off screen, paused or in a hidden tab, and it resumes with no jump", async () => {
  const page = await embed(`${CHEAP}<div style="height:3000px"></div>`, SMALL);
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (frame) =>
      request((time) => {
        frame(time);
        window.resumed ??= sky.snapshot();
      });
  });
  await assertRunning(page);
  for (const [name, stop, resume] of [
    ["off screen", () => page.evaluate(() => scrollTo(0, 2000)), () => page.evaluate(() => scrollTo(0, 0))],
    ["paused", () => page.evaluate(() => sky.pause()), () => page.evaluate(() => sky.play())],
    ["in a hidden tab", () => setHidden(page, true), () => setHidden(page, false)],
  ]) {
    await stop();
    await assertIdle(page);
    const stopped = await snapshot(page);
    await page.evaluate(() => delete window.resumed);
    await resume();
    await assertRunning(page);
    assert.deepEqual(await page.evaluate(() => resumed.meteors), stopped.meteors, name);
  }
});

test("no frame is requested in an iframe that is scrolled away", async () => {
  const page = await visit("www/examples/iframe.html");
  const frame = await painted(page.frames()[1]);
  await assertRunning(frame);
  await page.locator(".far-below").scrollIntoViewIfNeeded();
  await assertIdle(frame, page);
});

test("a paused sky is painted, ignores the mouse, and shows a change of option", async () => {
  const page = await embedShared('<star-well paused seed="7"></star-well>');
  await page.mouse.move(200, 100);
  await assertIdle(page);
  assert.deepEqual((await snapshot(page)).wells, []);
  const lit = countPixels(await screen(page), isLit);
  await page.evaluate(() => Object.assign(sky, { stars: 0, meteors: 0 }));
  assert.ok(lit > 200);
  await seen(page, (picture) => countPixels(picture, isLit) < 100);
});

test("a removed sky requests no frame, and comes back as the same sky", async () => {
  const page = await embedShared(CHEAP);
  const homes = async () => (await snapshot(page)).meteors.map((meteor) => meteor.homeX);
  const before = await homes();
  await page.evaluate(() => {
    window.removed = sky;
    sky.remove();
  });
  await assertIdle(page);
  assert.equal(await page.evaluate(async () => (await document.body.appendChild(removed).toBlob()).type), "image/png");
  await assertRunning(page);
  assert.deepEqual(await homes(), before);
});

test("20 mounts leave wasm memory, listeners and nodes flat", () => assertMountsLeaveNothing(20));

test("a move in the DOM keeps the sky as it is", async () => {
  const page = await embedShared(`${CHEAP}<div id="other"></div>`);
  await page.mouse.move(200, 100);
  await until(page, someHeld);
  const [before, after] = await page.evaluate(async () => {
    const before = sky.snapshot().meteors;
    other.append(sky);
    await Promise.resolve();
    return [before, sky.snapshot().meteors];
  });
  assert.deepEqual(after, before);
  await assertRunning(page);
});

test("two skies on a page keep to themselves", async () => {
  const page = await painted(await visit("www/examples/two-skies.html"));
  await page.locator("star-well").first().hover();
  await until(page, someHeld);
  const other = await page
    .locator("star-well")
    .last()
    .evaluate((sky) => sky.snapshot());
  assert.deepEqual([other.stars, other.wells, other.frames > 0], [300, [], true]);
});

test("the script may be included twice, and properties set before it", async () => {
  const early =
    '<script>Object.assign(sky, { stars: 12, tangentInertia: 0.2, paused: true, preset: "sling" })</script>';
  const page = await embed(`<star-well></star-well>${early}${SCRIPT}`, SMALL);
  assert.deepEqual(
    await page.evaluate(() => [
      sky.getAttribute("stars"),
      sky.getAttribute("tangent-inertia"),
      sky.inertia,
      sky.paused,
    ]),
    ["12", "0.2", 0.95, true],
  );
  assert.deepEqual(page.logs, []);
});

test("a lost context is painted again, even while paused", async () => {
  const page = await embedShared("<star-well paused></star-well>");
  const before = await screen(page);
  // What a browser does when its GPU process restarts.
  const isCancelled = await page.evaluate(() => {
    const canvas = sky.shadowRoot.querySelector("canvas");
    const isCancelled = !canvas.dispatchEvent(new Event("contextlost", { cancelable: true }));
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
    return isCancelled;
  });
  assert.equal(isCancelled, false);
  assert.ok((await screen(page)).data.equals(before.data));
});

test("`toBlob` gives the picture as a PNG", async () => {
  const page = await embedShared("<star-well paused></star-well>");
  const picture = await page.evaluate(async () => {
    const blob = await sky.toBlob();
    const { width, height } = await createImageBitmap(blob);
    return [blob.type, width, height, blob.size > 5000];
  });
  assert.deepEqual(picture, ["image/png", 400, 225, true]);
});

test("it runs in another element's shadow root", async () => {
  const page = await visit(host(`${SCRIPT}<div><template shadowrootmode="open">${CHEAP}</template></div>`));
  await page.locator("star-well").evaluate((sky) => Object.defineProperty(window, "sky", { value: sky }).sky.ready);
  await page.mouse.move(200, 100);
  await until(page, someHeld);
});

test("after the button has paused it, the page can play it whatever else it changes", async () => {
  for (const play of [() => sky.play(), () => sky.removeAttribute("paused")]) {
    const page = await embedShared(CHEAP);
    await page.getByRole("button").click();
    await page.evaluate(`sky.removeAttribute("aria-label"); sky.removeAttribute("role"); (${play})()`);
    await assertRunning(page);
  }
});

test("a warning quotes only the start of a long value", async () => {
  const page = await embedShared("<star-well paused></star-well>");
  await page.evaluate(() => Object.assign(sky, { stars: "x".repeat(1e7) }).ready);
  assert.ok(page.logs.length === 1 && page.logs[0].length < 200);
});

test("steady frames pass no text out of the wasm, and take no more memory", async () => {
  const page = await embed('<star-well seed="7"></star-well>', SMALL);
  await page.evaluate(() => sky.point(1, 200, 110));
  await fastForward(page, 2, 10);
  const work = await page.evaluate(async () => {
    const [{ decode }, { frames }, memory] = [TextDecoder.prototype, sky.snapshot(), wasmMemory.buffer.byteLength];
    let texts = 0;
    TextDecoder.prototype.decode = function (...args) {
      texts++;
      return decode.apply(this, args);
    };
    await fastForward(0.5);
    return [sky.snapshot().frames - frames, texts, wasmMemory.buffer.byteLength - memory];
  });
  assert.deepEqual(work, [30, 0, 0]);
});
