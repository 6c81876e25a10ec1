// Reduced motion, the keyboard, names, and axe-core.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import {
  assertIdle,
  assertRunning,
  countPixels,
  embed,
  isLit,
  loaded,
  noWell,
  PHONE,
  screen,
  snapshot,
  someHeld,
  until,
  visit,
} from "../support/harness.js";
import { sweep } from "../support/sweep.js";

const opacity = (page) =>
  page.locator("star-well button").evaluate((button) => Number(getComputedStyle(button).opacity));

test("reduced motion gives a still sky with a play button", async () => {
  const page = await embed('<star-well controls="hidden"></star-well>', { reducedMotion: "reduce" });
  await assertIdle(page);
  assert.ok(countPixels(await screen(page), isLit) > 400);
  assert.ok((await opacity(page)) > 0.8);
  await page.getByRole("button", { name: "Play the night sky" }).click();
  await assertRunning(page);
});

test("it follows the setting live, but never undoes the author's pause", async () => {
  const page = await embed("<star-well></star-well>");
  // A page that keeps reading `paused` must not make the sky miss the change.
  await page.evaluate(() => void setInterval(() => sky.paused));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await assertIdle(page);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await assertRunning(page);
  await page.evaluate(() => sky.pause());
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await assertIdle(page);
});

test("arrow keys steer a well without scrolling, and Escape or Tab lets go", async () => {
  const page = await embed('<star-well></star-well><a href="#">After</a><div style="height:2000px"></div>');
  await page.keyboard.press("Tab");
  for (const release of ["Escape", "Tab"]) {
    await page.keyboard.down("ArrowDown");
    await page.keyboard.down("ArrowLeft");
    assert.ok(someHeld(await until(page, ({ wells: [well] }) => well?.x < 340 && well.y > 285)));
    await page.keyboard.up("ArrowDown");
    await page.keyboard.up("ArrowLeft");
    assert.equal(await page.evaluate(() => scrollY), 0);
    await page.keyboard.press(release);
    assert.ok(noWell(await snapshot(page)));
  }
  await page.keyboard.press("Space");
  assert.equal(await page.evaluate(() => sky.paused), true);
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "After");
});

test("after a click the arrows scroll the page, and a key that steers goes no further", async () => {
  const page = await embed('<a href="#">Before</a><star-well></star-well><div style="height:2000px"></div>');
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("keydown", ({ key }) => heard.push(key));
  });
  await page.mouse.click(300, 200);
  await page.mouse.move(-5, -5);
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction(() => scrollY > 0);
  assert.ok(noWell(await snapshot(page)));

  await page.getByRole("link").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await until(page, (state) => state.wells.length === 1);
  assert.deepEqual(await page.evaluate(() => heard), ["ArrowDown", "Tab"]);
});

test("the button is large enough, and when hidden it shows with keyboard focus", async () => {
  const page = await embed("<star-well></star-well>");
  const { width, height } = await page.getByRole("button").boundingBox();
  assert.ok(width >= 24 && height >= 24 && (await opacity(page)) > 0);
  await page.evaluate(() => sky.setAttribute("controls", "hidden"));
  assert.equal(await opacity(page), 0);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  assert.ok((await opacity(page)) > 0.8);
});

test("the author can name the sky and its button", async () => {
  const page = await embed(
    '<star-well aria-label="Ciel" pause-label="Arrêter" play-label="<b>Lancer</b>"></star-well>',
  );
  const sky = page.getByRole("group", { name: "Ciel" });
  await sky.getByRole("button", { name: "Arrêter" }).click();
  assert.equal(await sky.getByRole("button", { name: "<b>Lancer</b>" }).count(), 1);
});

test("a backdrop is no tab stop", async () => {
  const page = await embed("<star-well backdrop></star-well>");
  assert.equal(await page.evaluate(() => sky.tabIndex), -1);
  await page.evaluate(() => sky.removeAttribute("backdrop"));
  assert.equal(await page.evaluate(() => sky.tabIndex), 0);
  const copy = () => document.body.appendChild(Object.assign(sky.cloneNode(), { backdrop: true })).tabIndex;
  assert.equal(await page.evaluate(copy), -1);
});

const INNER_PAGES = readdirSync("dist/site", { recursive: true }).filter((path) => /[/\\].*\.html$/.test(path));
for (const path of sweep(["index.html", ...INNER_PAGES])) {
  test(`axe-core finds nothing on ${path}, which fits a phone and logs nothing`, async () => {
    for (const options of [{ viewport: { width: 1280, height: 800 } }, PHONE]) {
      const page = await visit(path, options);
      await page.locator("iframe").evaluateAll((all) => all.map((frame) => frame.removeAttribute("loading")));
      for (const frame of page.frames()) {
        await loaded(frame);
        await frame.evaluate(() => sky?.ready);
        // A sky that went on painting would take half the time, and axe-core needs the timeouts.
        await frame.evaluate("void (window.requestAnimationFrame = () => 0)");
        await frame.evaluate(axe.source);
      }
      const violations = await page.evaluate(() =>
        axe.run({ resultTypes: ["violations"] }).then(({ violations }) => violations),
      );
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`),
        [],
      );
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), options.viewport.width);
      assert.deepEqual(page.logs, []);
      await page.close();
    }
  });
}
