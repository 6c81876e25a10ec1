// A sky far from the viewport holds no pixels, and is none the worse.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  allHome,
  countPixels,
  embed,
  eventually,
  groundOf,
  isLit,
  screen,
  someHeld,
  until,
} from "../support/harness.js";

const GAP = '<div style="height:2000px"></div>';
const withPixels = (page) =>
  page
    .locator("star-well")
    .evaluateAll((all) => all.flatMap((sky, index) => (sky.shadowRoot.querySelector("canvas").width ? [index] : [])));

test("of 40 galaxies only the one in view has pixels, and all are ready", async () => {
  const page = await embed(`<star-well preset="galaxy" paused></star-well>${GAP}`.repeat(40));
  const skies = page.locator("star-well");
  assert.ok(await skies.evaluateAll(async (all) => (await Promise.all(all.map((sky) => sky.ready))).every(Boolean)));
  for (const index of [0, 20, 39]) {
    await skies.nth(index).scrollIntoViewIfNeeded();
    await eventually(async () => `${await withPixels(page)}` === `${index}`);
  }
  // Each takes 7 MB while it has pixels, and the next may get its own just before the last gives them back.
  const bytes = await page.evaluate(() => wasmMemory.buffer.byteLength);
  assert.ok(bytes < 24e6, `${bytes} bytes`);
});

test("it is painted before it scrolls into view, and is a night even after a jump", async () => {
  const page = await embed(`<star-well></star-well>${GAP}<star-well id="far"><p>Fallback</p></star-well>${GAP}`);
  await page.evaluate(() => far.ready);
  // As it looks before it hears of a jump.
  const unpainted = await page.screenshot({ fullPage: true, clip: { x: 0, y: 2450, width: 800, height: 450 } });
  const night = await screen({ screenshot: () => unpainted });
  assert.ok(groundOf(night) === "5,8,20" && countPixels(night, isLit) > 50);
  await page.evaluate(() => scrollTo(0, far.offsetTop - innerHeight - 200));
  await page.waitForFunction(() => far.snapshot().frames > 0);
});

test("`toBlob` and printing have its picture", async () => {
  const page = await embed(
    `<star-well></star-well>${GAP}<star-well id="far" preset="galaxy" style="width:320px"></star-well>`,
  );
  assert.ok((await page.evaluate(async () => (await far.toBlob()).size)) > 50_000);
  const pdf = (await page.pdf()).toString("latin1");
  assert.match(pdf, /\/Width 320\s+\/Height 180/);
  assert.match(pdf, /\/Width 800\s+\/Height 450/);
  await eventually(() => page.evaluate(() => far.shadowRoot.querySelectorAll("canvas").length === 1));
});

test("a sky that is scrolled away in contact comes back as it was", async () => {
  const page = await embed(`<star-well homing="0.005"></star-well>${GAP}`);
  await page.evaluate(() => sky.point(1, 400, 200));
  await until(page, (state) => !state.meteors.every((m) => Math.hypot(m.x - m.homeX, m.y - m.homeY) < 50));
  await page.evaluate(() => scrollTo(0, 600));
  const away = await until(page, (state) => state.wells.length === 0);
  assert.ok(allHome(away) && !someHeld(away));
});

test("inside `content-visibility: auto` it prints its picture", async () => {
  const far = '<div style="content-visibility:auto"><star-well preset="galaxy" style="width:320px"></star-well></div>';
  const page = await embed(`<star-well></star-well>${GAP}${GAP}${far}`);
  assert.match((await page.pdf()).toString("latin1"), /\/Width 320\s+\/Height 180/);
});
