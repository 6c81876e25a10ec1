// The recipes of docs/remixing.md that are pages, as written.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fingers } from "./fingers.js";
import { eventually, fastForward, host, refreshes, visit } from "./harness.js";
import { snippets } from "./markdown.js";

const recipeIn = (wanted) => snippets("docs/remixing.md").find(({ language }) => language === wanted).code;
const [BARE_SKY] = readFileSync("www/examples/bare-sky.html", "utf8").match(/<canvas.*<\/script>/s);
export const LINES = BARE_SKY.replace("sky.draw();", "$& drawLines();").replace("</script>", `${recipeIn("js")}$&`);
const MOON = recipeIn("html");

/** After the recipe's first frame. Its clock is stopped, so that the meteors are in the same places on any machine. */
export async function open(code, options) {
  const page = await visit(host(""), { ...options, before: () => stopClock() });
  await page.route(/starwell\.mjs$/, (route) => route.fulfill({ path: "dist/starwell.mjs" }));
  await page.goto(host(code));
  await eventually(() => page.evaluate(() => requests > 0));
  // For its ResizeObserver.
  await refreshes(page, 2);
  await fastForward(page, 1 / 60);
  return page;
}

/** A test of each recipe, on one device. */
export function testRemixes(device, options) {
  test(`lines join the followers ${device}`, async () => {
    const page = await open(LINES.replace("</script>", "window.bare = sky</script>"), options);
    await (options.hasTouch ? (await fingers(page)).press([200, 120]) : page.mouse.move(200, 120));
    const reds = await page.locator("canvas").evaluate(async (canvas) => {
      // So that nothing else lights the space between two meteors.
      for (const name of ["glow", "stars"]) bare.set(name, 0);
      await fastForward(1, 10);
      const numbers = [...bare.meteors()];
      const held = numbers.flatMap((x, at) => (at % 5 === 0 && numbers[at + 4] ? [[x, numbers[at + 1]]] : []));
      const pairs = held.flatMap((one) => held.map((other) => [one, other]));
      const near = pairs.filter(([[x, y], [toX, toY]]) => x < toX && Math.abs(Math.hypot(toX - x, toY - y) - 35) < 15);
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return near.map(([one, other]) => {
        const [x, y] = one.map((from, axis) => Math.floor(((from + other[axis]) / 2) * devicePixelRatio));
        return data[4 * (y * canvas.width + x)];
      });
    });
    assert.ok(reds.length > 1 && reds.every((red) => red > 20), String(reds));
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
    await fastForward(page, 1);
    assert.equal(await page.evaluate(() => requests), before);
    assert.deepEqual(page.logs, []);
  });
}
