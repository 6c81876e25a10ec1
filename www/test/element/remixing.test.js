// The pages of docs/remixing.md, as written. The recipe that edits the Rust runs in slow/remix.test.js.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fingers } from "../support/fingers.js";
import { eventually, fastForward, host, PHONE, refreshes, visit } from "../support/harness.js";
import { snippets } from "../support/markdown.js";

const [LINES, MOON] = snippets("docs/remixing.md").filter(({ language }) => language === "html");

/** Once the recipe has started its loop. */
async function open({ code }, options) {
  const page = await visit(host(""), options);
  await page.route(/starwell\.mjs$/, (route) => route.fulfill({ path: "dist/starwell.mjs" }));
  await page.goto(host(code));
  await eventually(() => page.evaluate(() => requests > 1));
  return page;
}

for (const [device, options] of [
  ["with a mouse", {}],
  ["on a phone", PHONE],
]) {
  test(`lines join the followers ${device}`, async () => {
    const [page, plain] = [
      await open(LINES, options),
      await open({ code: LINES.code.replace("drawLines();", "") }, options),
    ];
    const warmPixels = (page) =>
      page.locator("canvas").evaluate(async (canvas) => {
        await fastForward(1, 10);
        // Round the pointer, in CSS pixels.
        const box = [120, 40, 160, 160].map((length) => length * devicePixelRatio);
        const { data } = canvas.getContext("2d").getImageData(...box);
        return data.filter((red, at) => at % 4 === 0 && red > 100).length;
      });
    const counts = [];
    for (const each of [page, plain]) {
      await (options.hasTouch ? (await fingers(each)).press([200, 120]) : each.mouse.move(200, 120));
      counts.push(await warmPixels(each));
    }
    assert.ok(counts[0] > 1.3 * counts[1], String(counts));
    assert.deepEqual(page.logs, []);
  });

  test(`the moon overshoots the pointer ${device}, comes to rest on it, and stops its loop`, async () => {
    const page = await open(MOON, options);
    await page.evaluate(() => {
      window.lefts = [];
      const moon = document.querySelector("#moon");
      new MutationObserver(() => lefts.push(Number.parseFloat(moon.style.translate))).observe(moon, {
        attributes: true,
      });
    });
    await (options.hasTouch ? page.touchscreen.tap(100, 200) : page.mouse.move(100, 200));
    await refreshes(page, 2);
    await fastForward(page, 6);
    assert.ok(Math.min(...(await page.evaluate(() => lefts))) < 70);
    assert.equal(await page.locator("#moon").evaluate((moon) => moon.style.translate), "100px 200px");

    const before = await page.evaluate(() => requests);
    await refreshes(page, 3);
    assert.equal(await page.evaluate(() => requests), before);
    assert.deepEqual(page.logs, []);
  });
}
