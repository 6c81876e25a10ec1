// An hour of frames, with visitors who come and go.

import assert from "node:assert/strict";
import { test } from "node:test";
import { withSky } from "../support/bare-sky.js";
import { embed, stopClock } from "../support/harness.js";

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
