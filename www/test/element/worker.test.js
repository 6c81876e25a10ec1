// What is special to `worker`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import {
  assertIdle,
  assertRunning,
  countPixels,
  embed,
  eventually,
  groundOf,
  host,
  isLit,
  painted,
  SCRIPT,
  SITE,
  seen,
  snapshot,
  someHeld,
  until,
  visit,
} from "../support/harness.js";

const SKY = '<star-well worker seed="7"></star-well>';
const isPaintedHere = (page) =>
  page.evaluate(() => {
    try {
      return Boolean(sky.shadowRoot.querySelector("canvas").getContext("2d"));
    } catch {
      return false;
    }
  });

test("the worker comes from the one file, however that is loaded", async () => {
  const module = `<script type="module" src="${SITE}dist/starwell.mjs"></script>`;
  for (const script of [SCRIPT, module, `<script>${readFileSync("dist/starwell.js", "utf8")}</script>`]) {
    const page = await painted(await visit(host(script + SKY)));
    assert.deepEqual([page.workers().length, await isPaintedHere(page), page.logs], [1, false, []]);
    await seen(page, (picture) => countPixels(picture, isLit) > 400);
  }
});

test("after a visit the worker shows just what the page's simulation holds", async () => {
  const page = await embed(
    '<star-well worker seed="7" preset="galaxy" figure="Hi"></star-well><style>::part(button){display:none}</style>',
  );
  await page.mouse.move(200, 200);
  await page.mouse.move(500, 250, { steps: 30 });
  await until(page, someHeld);
  const bytes = await page.evaluate(async () => {
    Object.assign(sky, { paused: true, twinkle: 2 });
    return [...new Uint8Array(await (await sky.toBlob()).arrayBuffer())];
  });
  const { data } = PNG.sync.read(Buffer.from(bytes));
  await seen(page, (picture) => picture.data.equals(data));
});

for (const [name, policy] of [
  ["Trusted Types", "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'"],
  ["worker-src", "worker-src 'none'"],
]) {
  test(`where ${name} refuses a worker, it paints as usual`, async () => {
    const page = await painted(await visit(host(SCRIPT + SKY, { "content-security-policy": policy })));
    assert.deepEqual([await page.evaluate(() => sky.ready), await isPaintedHere(page)], [true, true]);
    await page.mouse.move(300, 200);
    await until(page, someHeld);
    await seen(page, (picture) => countPixels(picture, isLit) > 400);
    assert.deepEqual(
      page.logs.filter((text) => text.startsWith("star-well")),
      [],
    );
  });
}

test("when its worker fails, it goes on painting in the page", async () => {
  const page = await embed(SKY);
  await page.workers()[0].evaluate(() => {
    OffscreenCanvasRenderingContext2D.prototype.fillRect = () => {
      throw new Error("lost");
    };
  });
  await eventually(() => isPaintedHere(page));
  await assertRunning(page);
});

test("`worker` can be turned on and off, and the sky goes on as it was", async () => {
  const page = await embed("<star-well></star-well>");
  await page.mouse.move(300, 200);
  await until(page, someHeld);
  for (const worker of [true, false]) {
    const turn = (worker) => [sky.snapshot().meteors, Object.assign(sky, { worker }).snapshot().meteors];
    assert.deepEqual(...(await page.evaluate(turn, worker)));
    await assertRunning(page);
    assert.equal(await isPaintedHere(page), !worker);
    await eventually(() => page.workers().length === Number(worker));
  }
});

const GAP = '<div style="height:4000px"></div>';
const scrollTo = async (page, top, workers) => {
  await page.evaluate((top) => window.scrollTo(0, top), top);
  await eventually(() => page.workers().length === workers);
};

test("a paused sky shows each change of colour and size", async () => {
  const page = await embed('<div style="background:#ffe"><star-well worker paused></star-well></div>');
  for (const [background, ground] of [
    ["#203040", "32,48,64"],
    ["transparent", "255,255,238"],
    ["black", "0,0,0"],
  ]) {
    await page.evaluate((background) => void Object.assign(sky, { background }), background);
    await seen(page, (picture) => groundOf(picture) === ground);
  }
  await page.evaluate(() => sky.style.setProperty("width", "320px"));
  await page.waitForFunction(() => sky.shadowRoot.querySelector("canvas").width === 320);
  await assertIdle(page);
});

test("100 skies share one worker, which ends with the last of them and leaves no blob", async () => {
  const countBlobs = () => {
    const { createObjectURL, revokeObjectURL } = URL;
    window.blobs = 0;
    URL.createObjectURL = (blob) => [window.blobs++, createObjectURL(blob)][1];
    URL.revokeObjectURL = (address) => [window.blobs--, revokeObjectURL(address)];
  };
  const small = '<star-well worker paused stars="50" style="display:inline-block;width:48px"></star-well>';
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

test("far off screen, changes of figure keep no memory", async () => {
  const page = await embed(SKY + GAP);
  await scrollTo(page, 4000, 0);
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

test("`ready` and `toBlob` answer after it is hidden", async () => {
  const page = await embed(SKY);
  await page.evaluate(() => void Object.assign(sky, { hidden: true }));
  await eventually(() => page.workers().length === 0);
  assert.deepEqual(await page.evaluate(async () => [await sky.ready, (await sky.toBlob()).type]), [true, "image/png"]);
});

test("a trip far away and back repeats no warning, and keeps the button's focus and the orbits", async () => {
  const page = await embed(`<star-well worker star-color="#050814" figure="\u200b"></star-well>${GAP}`);
  await assertRunning(page);
  await page.getByRole("button").press("Enter");
  const [logs, { meteors }] = [[...page.logs], await snapshot(page)];
  await scrollTo(page, 4000, 0);
  await scrollTo(page, 0, 1);
  assert.ok(logs.length > 0);
  assert.deepEqual([page.logs, (await snapshot(page)).meteors], [logs, meteors]);
  assert.equal(await page.evaluate(() => sky.shadowRoot.activeElement?.localName), "button");
});

test("it paints on when every MessagePort has been closed in silence", async () => {
  const page = await embed(SKY);
  await page.evaluate(() => {
    MessagePort.prototype.postMessage = () => {};
  });
  await assertRunning(page);
  assert.equal(await isPaintedHere(page), false);
});

test("a page that takes it out for a print and puts it back is left with no copy on top", async () => {
  const page = await embed(SKY);
  const countCanvases = await page.evaluate(async () => {
    const element = sky;
    const count = () => element.shadowRoot.querySelectorAll("canvas").length;
    dispatchEvent(new Event("beforeprint"));
    const during = count();
    element.remove();
    await nextFrame();
    dispatchEvent(new Event("afterprint"));
    await document.body.appendChild(element).ready;
    return [during, count()];
  });
  assert.deepEqual(countCanvases, [2, 1]);
});

test("it prints its picture", async () => {
  const page = await embed('<star-well worker style="width:320px"></star-well>');
  assert.match((await page.pdf()).toString("latin1"), /\/Width 320\s+\/Height 180/);
});
