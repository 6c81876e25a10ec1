// Memory over a long time: an hour of frames, many skies, and long pages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { withSky } from "../support/bare-sky.js";
import { embed, eventually, PHONE, stopClock } from "../support/harness.js";
import { assertMountsLeaveNothing } from "../support/mounts.js";
import { allReady, withPixels } from "../support/skies.js";

/** Runs in the page. The canvas's own work is no part of our memory, and an hour of it would take minutes. */
function disableCanvas() {
  const { prototype } = CanvasRenderingContext2D;
  for (const call of ["fillRect", "fill", "arc", "beginPath", "setTransform", "drawImage", "clip", "rect"]) {
    prototype[call] = () => {};
  }
  for (const property of ["globalAlpha", "fillStyle"]) Object.defineProperty(prototype, property, { writable: true });
}

test("the default element stays within 4 MB of wasm memory, and that and its heap are flat", async (t) => {
  const page = await embed('<star-well seed="7"></star-well>');
  await page.evaluate(disableCanvas);
  await stopClock(page);
  const tab = await page.context().newCDPSession(page);

  /** Each visit is five seconds of circling and ten of letting go and rest. */
  const play = async (minutes) => {
    await page.evaluate(async (visits) => {
      for (let visit = 0; visit < visits; visit++) {
        const id = performance.now();
        for (let move = 0; move < 50; move++) {
          sky.point(id, 400 + 200 * Math.sin(move / 5), 225);
          await fastForward(0.1);
        }
        sky.release(id);
        await fastForward(10);
      }
    }, 4 * minutes);
    await tab.send("HeapProfiler.collectGarbage");
    const { usedSize: heap } = await tab.send("Runtime.getHeapUsage");
    return {
      heap,
      ...(await page.evaluate(() => ({ wasm: wasmMemory.buffer.byteLength, frames: sky.snapshot().frames }))),
    };
  };
  const [first, last] = [await play(1), await play(60)];
  t.diagnostic(JSON.stringify({ first, last }));
  assert.ok(last.frames > 30 * 3600, "it painted all along");
  assert.ok(first.wasm <= 4e6);
  assert.equal(last.wasm, first.wasm);
  // Room for the compiler's own data, and not for four bytes a frame.
  assert.ok(last.heap - first.heap < 400_000);
});

test("a bare Sky stays within 4 MB of wasm memory, and that is flat", async () => {
  const [first, last] = await withSky(({ sky }, disableCanvas) => {
    new Function(`(${disableCanvas})()`)();
    const play = (frames) => {
      for (let frame = 0; frame < frames; frame++) {
        if (frame % 600 < 300) sky.point(frame >> 9, 400 + 200 * Math.sin(frame / 30), 225);
        sky.release((frame >> 9) - 1);
        sky.tick(1 / 60);
        sky.draw();
      }
      return wasmMemory.buffer.byteLength;
    };
    return [play(60), play(60 * 60 * 60)];
  }, String(disableCanvas));
  assert.ok(first <= 4e6, `${first} bytes`);
  assert.equal(last, first);
});

test("1,000 mounts leave wasm memory, listeners and nodes flat", () => assertMountsLeaveNothing(1000));

test("20 full-screen figures on a phone, scrolled through, take under 50 MB of wasm memory", async () => {
  const page = await embed('<star-well paused figure="Hello" style="height:100vh"></star-well>'.repeat(20), PHONE);
  for (const sky of await page.locator("star-well").all()) {
    await sky.evaluate((sky) => sky.scrollIntoView());
    await eventually(() => sky.evaluate((sky) => sky.snapshot().frames > 0));
  }
  const bytes = await page.evaluate(() => wasmMemory.buffer.byteLength);
  assert.ok(bytes < 50e6, `${bytes} bytes`);
});

test("100 skies share one worker, which ends with the last of them and leaves no blob", async () => {
  const countBlobs = () => {
    const { createObjectURL, revokeObjectURL } = URL;
    window.blobs = 0;
    URL.createObjectURL = (blob) => [window.blobs++, createObjectURL(blob)][1];
    URL.revokeObjectURL = (address) => [window.blobs--, revokeObjectURL(address)];
  };
  const small = '<star-well worker paused stars="9" meteors="9" style="display:inline-block;width:48px"></star-well>';
  const page = await embed(small.repeat(100), { before: countBlobs });
  await page.waitForFunction(() => [...document.querySelectorAll("star-well")].every((sky) => sky.snapshot().frames));
  assert.deepEqual([page.workers().length, await page.evaluate(() => blobs)], [1, 1]);
  const blobs = await page.evaluate(async () => {
    const last = sky;
    document.body.replaceChildren(last);
    // This worker ends before it has answered.
    for (const worker of [false, true, false]) await Object.assign(last, { worker }).snapshot();
    return blobs;
  });
  assert.equal(blobs, 0);
  await eventually(() => page.workers().length === 0);
});

test("far off screen with `worker`, changes of figure keep no memory", async () => {
  const page = await embed('<star-well worker></star-well><div style="height:4000px"></div>');
  await page.evaluate(() => scrollTo(0, 4000));
  await eventually(() => page.workers().length === 0);
  const tab = await page.context().newCDPSession(page);
  const memoryAfter = async (changes) => {
    await page.evaluate(async (changes) => {
      for (let count = 0; count < changes; count++) await Object.assign(sky, { figure: `No. ${count}` }).ready;
    }, changes);
    await tab.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await tab.send("Runtime.getHeapUsage");
    return usedSize + backingStorageSize + (await page.evaluate(() => wasmMemory.buffer.byteLength));
  };
  const before = await memoryAfter(5);
  assert.ok((await memoryAfter(20)) - before < 3e6);
});

test("of 40 galaxies only the one in view has pixels, and all are ready", async () => {
  const page = await embed(
    '<star-well preset="galaxy" paused></star-well><div style="height:2000px"></div>'.repeat(40),
  );
  const skies = page.locator("star-well");
  assert.ok(await allReady(page));
  for (const index of [0, 20, 39]) {
    await skies.nth(index).scrollIntoViewIfNeeded();
    await eventually(async () => `${await withPixels(page)}` === `${index}`);
  }
  // Each takes 6 MB while it has pixels, and the next may get its own just before the last gives them back.
  const bytes = await page.evaluate(() => wasmMemory.buffer.byteLength);
  assert.ok(bytes < 24e6, `${bytes} bytes`);
});
