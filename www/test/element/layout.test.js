// The element's box, and what fills it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import {
  assertIdle,
  assertNear,
  assertRunning,
  colorAt,
  countPixels,
  embed,
  eventually,
  figureSnapshot,
  host,
  painted,
  refreshes,
  SCRIPT,
  SITE,
  seen,
  snapshot,
  until,
  visit,
} from "../support/harness.js";
import { sweep } from "../support/sweep.js";

const sizes = (page) =>
  eventually(() =>
    page.evaluate(() => {
      const { width, height } = sky.shadowRoot.querySelector("canvas");
      return width > 0 && { box: [sky.offsetWidth, sky.offsetHeight], canvas: [width, height] };
    }),
  );

const assertSizes = (page, box, ratio = 1) =>
  eventually(
    async () => isDeepStrictEqual(await sizes(page), { box, canvas: box.map((length) => ratio * length) }),
    box,
  );

for (const [name, parent, own, box] of sweep(
  [
    ["a block", "width:640px", "", [640, 360]],
    ["a flex row", "display:flex;width:640px", "", [640, 360]],
    ["a centred flex column", "display:flex;flex-direction:column;align-items:center;width:640px", "", [640, 360]],
    ["a flex column that it grows in", "display:flex;flex-direction:column;height:200px", "flex:1", [800, 200]],
    ["a grid's cell", "display:grid;grid-template:150px/1fr 1fr", "", [400, 150]],
    ["a centred grid", "display:grid;place-items:center;width:640px", "", [640, 360]],
    ["a fixed background", "", "position:fixed;inset:0", [800, 600]],
    ["a display of its own", "width:640px", "display:grid;place-items:center", [640, 360]],
    ["a flex display of its own", "width:640px", "display:flex", [640, 360]],
    ["a least height of its own", "", "display:block;min-height:500px", [800, 500]],
    ["a greatest height of its own", "", "max-height:200px", [800, 200]],
    ["a column with a least height", "display:flex;flex-direction:column;min-height:580px", "flex:1", [800, 580]],
    ["a height of its own", "", "height:123px", [800, 123]],
    ["a ratio of its own", "width:400px", "aspect-ratio:4/1", [400, 100]],
    ["a taller ratio of its own", "width:400px", "aspect-ratio:1", [400, 400]],
  ],
  2,
)) {
  test(`it fits ${name}, and stays that size`, async () => {
    const options = { viewport: { width: 800, height: 600 }, deviceScaleFactor: 2 };
    const page = await embed(`<div style="${parent}"><star-well style="${own}"></star-well></div>`, options);
    await refreshes(page, 10);
    await assertSizes(page, box, 2);
  });
}

test("it shrinks again with its parent", async () => {
  const page = await embed(
    '<div id="row" style="display:flex"><star-well></star-well><p style="flex:0 0 160px"></div>',
  );
  await page.evaluate(() => row.style.setProperty("width", "480px"));
  await refreshes(page, 3);
  await assertSizes(page, [320, 180]);
});

test("it waits in a hidden parent, and starts when that is shown", async () => {
  const page = await visit(
    host(`${SCRIPT}<details><summary>More</summary><div id="box" hidden><star-well></star-well></div></details>`),
  );
  await assertIdle(page);
  await page.evaluate(() => box.removeAttribute("hidden"));
  await assertIdle(page);
  await page.click("summary");
  assert.equal(await page.evaluate(() => sky.ready), true);
  await assertRunning(page);
  assert.deepEqual((await sizes(page)).canvas, [800, 450]);
});

test("a small iframe has no scrollbars", async () => {
  const page = await visit(host(`<iframe src="${SITE}index.html" width="120" height="50"></iframe>`));
  const frame = await painted(page.frames()[1]);
  assert.deepEqual(await sizes(frame), { box: [120, 50], canvas: [120, 50] });
  assert.deepEqual(
    await frame.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    [120, 50],
  );
});

test("loading shifts nothing where the author has sized it", async () => {
  const page = await visit(host('<star-well style="display:block;aspect-ratio:2"></star-well><p id="after">After</p>'));
  const top = () => page.evaluate(() => after.offsetTop);
  const before = await top();
  await page.addScriptTag({ url: "/starwell.js" });
  await painted(page);
  assert.equal(await top(), before);
});

test("a fractional ratio gets whole device pixels", async () => {
  for (const ratio of sweep([1.1, 1.5, 2.625])) {
    const page = await embed('<star-well style="width:333.3px;height:201px"></star-well>', {
      deviceScaleFactor: ratio,
    });
    const { canvas } = await sizes(page);
    assertNear(canvas[0], 333.3 * ratio, 1);
    assertNear(canvas[1], 201 * ratio, 1);
  }
});

test("a toolbar that slides in moves no meteor further than itself", async () => {
  const page = await embed('<star-well paused style="position:fixed;inset:0"></star-well>');
  let before = await snapshot(page);
  for (let height = 442; height > 390; height -= 8) {
    await page.setViewportSize({ width: 800, height });
    await page.waitForFunction((height) => sky.shadowRoot.querySelector("canvas").height === height, height);
    const now = await until(page, (state, frames) => state.frames > frames, before.frames);
    assert.ok(
      now.meteors.every(({ x, y }, index) => Math.hypot(x - before.meteors[index].x, y - before.meteors[index].y) <= 8),
    );
    before = now;
  }
});

test("a huge box is capped in pixels, and still full of sky", async () => {
  const page = await embed('<star-well paused style="width:9000px;height:30000px"></star-well>', {
    deviceScaleFactor: 2,
  });
  const [width, height] = (await sizes(page)).canvas;
  assert.ok(width * height < 8.31e6);
  assertNear(height / width, 30 / 9, 0.01);
  assert.ok((await snapshot(page)).meteors.some((meteor) => meteor.homeY > 28_000));
});

test("a transparent sky shows the page, also when it turns so live", async () => {
  const page = await embed(
    '<div style="background:#ffe;color:#113"><star-well paused star-color="currentColor"></star-well></div>',
  );
  const isPage = (red, green, blue) => red === 255 && green === 255 && blue === 238;
  const { meteors } = await snapshot(page);
  for (const [background, share] of [
    ["transparent", 1],
    ["black", 0],
    ["#ffe", 1],
    ["rgb(0 0 0 / 0)", 1],
  ]) {
    await page.evaluate((value) => sky.setAttribute("background", value), background);
    const hasDarkStars = (picture) => countPixels(picture, (red) => red < 170) > 300;
    await seen(
      page,
      (picture) => Math.abs(countPixels(picture, isPage) / (800 * 450) - share) < 0.03 && hasDarkStars(picture),
    );
  }
  assert.deepEqual((await snapshot(page)).meteors, meteors);
});

test("a CSS reset cannot let it out of its place", async () => {
  for (const display of sweep(["revert", "block", "contents"])) {
    const page = await embed(
      `<style>star-well{all:unset;display:${display}}</style><div style="width:320px"><star-well></star-well></div>`,
    );
    assert.deepEqual((await sizes(page)).canvas, [320, 180], display);
  }
});

test("it stays sharp under CSS zoom", async () => {
  const page = await embed('<star-well style="zoom:2;width:320px"></star-well>');
  assert.deepEqual((await sizes(page)).canvas, [640, 360]);
});

test("it keeps its size in another document", async () => {
  const page = await embed('<star-well></star-well><iframe width="336" height="300"></iframe>');
  await page.evaluate(() => {
    Object.defineProperty(window, "sky", { value: sky });
    frames[0].document.body.append(sky);
  });
  await refreshes(page, 10);
  await assertSizes(page, [320, 180]);
});

test("a dense sky is stretched while its size is dragged, and is sharp again at the end", async () => {
  const page = await embed('<star-well paused preset="galaxy" style="width:640px"></star-well>');
  await assertSizes(page, [640, 360]);
  const [widths, growth] = await page.evaluate(async () => {
    // However slow the frames are, the drag goes on until the test ends it.
    const [timeout, timers] = [setTimeout, []];
    window.setTimeout = (task) => timers.push(task) + 1e6;
    const [widths, memory] = [new Set(), wasmMemory.buffer.byteLength];
    for (let width = 630; width >= 480; width -= 10) {
      sky.style.width = `${width}px`;
      await nextFrame().then(nextFrame);
      widths.add(sky.shadowRoot.querySelector("canvas").width);
    }
    window.setTimeout = timeout;
    timers.at(-1)();
    return [widths.size, wasmMemory.buffer.byteLength / memory];
  });
  assert.ok(widths <= 2 && growth < 1.3, `${widths} sizes, ${growth} times the memory`);
  await assertSizes(page, [480, 270]);
});

test("a backdrop takes its header's round corners", async () => {
  const header = '<header style="position:relative;isolation:isolate;height:200px;border-radius:40px">';
  const page = await embed(`${header}<star-well backdrop paused stars="0" meteors="0"></star-well></header>`);
  await seen(page, (picture) => `${colorAt(picture, 3, 3)} ${colorAt(picture, 40, 40)}` === "255,255,255 5,8,20");
});

test("`::part(figure)` places a figure, and leaves the stars where they are", async () => {
  const bar = '<svg slot="figure" viewBox="0 0 4 1"><rect width="4" height="1" rx=".4"/></svg>';
  const page = await embed(`<star-well paused seed="7">${bar}</star-well>`);
  const assertBounds = (expected) =>
    eventually(async () => {
      const { meteors } = await figureSnapshot(page);
      const [xs, ys] = ["homeX", "homeY"].map((axis) => meteors.map((meteor) => meteor[axis]));
      const bounds = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
      return bounds.every((edge, index) => Math.abs(edge - expected[index]) < 2);
    }, expected);
  await assertBounds([64, 141, 736, 309]);
  await page.addStyleTag({
    content: "::part(figure) { width: 200px; height: 100px; margin: 20px; place-self: start end }",
  });
  await assertBounds([580, 45, 780, 95]);
  await assertSizes(page, [800, 450]);
  // A move alone, which no observer reports.
  await page.evaluate(() => sky.play());
  await page.addStyleTag({ content: "::part(figure) { place-self: end start }" });
  await assertBounds([20, 355, 220, 405]);
});
