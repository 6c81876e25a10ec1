// A sky far from the viewport holds no pixels, and is none the worse.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  allHome,
  countPixels,
  embed,
  embedShared,
  eventually,
  groundOf,
  isLit,
  PHONE,
  screen,
  someHeld,
  until,
} from "../support/harness.js";
import { allReady, withPixels } from "../support/skies.js";

const GAP = '<div style="height:2000px"></div>';

test("three full-screen figures on a phone take no more wasm memory than one may, 22 MB", async () => {
  const tag = '<star-well paused figure="Hello" style="position:fixed;top:0;height:100vh"></star-well>';
  const page = await embed(tag.repeat(3), PHONE);
  await eventually(async () => (await withPixels(page)).length === 3);
  const bytes = await page.evaluate(() => wasmMemory.buffer.byteLength);
  assert.ok(bytes < 22e6, `${bytes} bytes`);
});

test("a sky has pixels within one length of the viewport, or of the box that scrolls it", async () => {
  const skies = (height) => `<star-well paused stars="9" style="height:${height}px"></star-well>`.repeat(6);
  for (const body of [skies(200), `<div style="height:100px;overflow:auto">${skies(90)}</div>`]) {
    const page = await embedShared(body);
    assert.ok(await allReady(page));
    assert.deepEqual(await withPixels(page), [0, 1, 2], body);
  }
});

test("it is painted before it scrolls into view, and is a night even after a jump", async () => {
  const page = await embed(`<star-well paused></star-well>${GAP}<star-well id="far"><p>Fallback</p></star-well>${GAP}`);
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
    `<star-well paused></star-well>${GAP}<star-well id="far" preset="galaxy" style="width:320px"></star-well>`,
  );
  assert.ok((await page.evaluate(async () => (await far.toBlob()).size)) > 50_000);
  const pdf = (await page.pdf()).toString("latin1");
  assert.match(pdf, /\/Width 320\s+\/Height 180/);
  assert.match(pdf, /\/Width 800\s+\/Height 450/);
  await eventually(() => page.evaluate(() => far.shadowRoot.querySelectorAll("canvas").length === 1));
});

test("a sky that is scrolled away in contact comes back as it was", async () => {
  const page = await embedShared(`<star-well homing="0.005" followers="0" stars="9"></star-well>${GAP}`);
  await page.evaluate(() => sky.point(1, 200, 110));
  await until(page, (state) => !state.meteors.every((m) => Math.hypot(m.x - m.homeX, m.y - m.homeY) < 50));
  await page.evaluate(() => scrollTo(0, 300));
  const away = await until(page, (state) => state.wells.length === 0);
  assert.ok(allHome(away) && !someHeld(away));
});

test("inside `content-visibility: auto` it prints its picture", async () => {
  const far = '<div style="content-visibility:auto"><star-well preset="galaxy" style="width:320px"></star-well></div>';
  const page = await embedShared(`<star-well paused stars="9"></star-well>${GAP}${GAP}${far}`);
  assert.match((await page.pdf()).toString("latin1"), /\/Width 320\s+\/Height 180/);
});
