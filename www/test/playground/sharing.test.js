// Taking a sky away from the playground. slow/playground-sharing and slow/playground-encoders have more cases.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { countPixels, host, SITE } from "../support/harness.js";
import {
  assertTuned,
  button,
  CLIPBOARD,
  copied,
  download,
  filmUnderWay,
  isEmber,
  nightOf,
  open,
  PHONE,
  press,
  savedPicture,
  TUNED_IN_GOLD,
} from "../support/playground.js";

test("the tag and the iframe each give the tuned sky in a blank page", async () => {
  const page = await open(TUNED_IN_GOLD, CLIPBOARD);
  for (const snippet of [await copied(page, "script and tag"), await copied(page, "iframe")]) {
    await assertTuned(page, host(snippet));
  }
});

test("Save PNG gives the sky, with a well in it", async () => {
  const picture = await savedPicture(await open());
  assert.deepEqual([picture.width, picture.height, nightOf(picture)], [1920, 1080, [5, 8, 20]]);
  assert.ok(countPixels(picture, isEmber) > 300);
});

test("Share hands the link to the system's sheet, and copies it if that is refused", async () => {
  const before = () => {
    const outcomes = [undefined, "AbortError", "NotAllowedError"];
    navigator.canShare = () => true;
    navigator.share = async ({ url }) => {
      window.shared = url;
      const name = outcomes.shift();
      if (name) throw new DOMException("", name);
    };
  };
  const page = await open("?seed=7", { ...CLIPBOARD, before });
  for (const _ of ["shared", "dismissed"]) {
    await press(page, "Share…");
    assert.equal(await page.locator("#words-status").textContent(), "The link works on this computer alone.");
  }
  await press(page, "Share…");
  await page.getByText("Copied.").waitFor();
  const links = await page.evaluate(async () => [shared, await navigator.clipboard.readText()]);
  assert.deepEqual(links, Array(2).fill(`${SITE}index.html?seed=7`));
});

test("Download gives the script itself, and one HTML file that works offline", async () => {
  const page = await open(TUNED_IN_GOLD);
  const script = await download(page, "Download starwell.js");
  assert.match(script, /-starwell\.js$/);
  assert.ok(readFileSync(script).equals(readFileSync("dist/starwell.js")));
  const html = await download(page, "Download HTML");
  await page.context().setOffline(true);
  await assertTuned(page, pathToFileURL(html));
});

test("a film loads its encoder on first use, outlasts a double tap, and can be cancelled", async () => {
  const page = await open("?seed=7", PHONE);
  const encoders = () => page.evaluate(() => [...document.scripts].flatMap(({ src }) => src.match(/-\w+\.js$/) ?? []));
  page.on("download", () => assert.fail("a cancelled film was saved"));
  assert.deepEqual(await encoders(), []);
  for (const [name, cancel] of [
    ["Save clip", () => press(page, "Cancel")],
    ["Save GIF", () => page.keyboard.press("Escape")],
  ]) {
    await button(page, name).scrollIntoViewIfNeeded();
    const { x, y } = await button(page, name).boundingBox();
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + 60, y + 30);
    await filmUnderWay(page);
    await cancel();
    await page.getByText("Cancelled.").waitFor();
    assert.equal(await page.evaluate(() => document.activeElement.textContent), name);
  }
  assert.deepEqual(await encoders(), ["-clip.js", "-gif.js"]);
});

test("the encoders keep their licences, and stay out of the other scripts", () => {
  const text = (name) => readFileSync(`dist/site/dist/${name}.js`, "utf8");
  assert.match(text("playground-clip"), /^\/\*! Includes mediabunny.*Mozilla Public License/s);
  assert.match(text("playground-gif"), /^\/\*! Includes gifenc.*Permission is hereby granted/s);
  for (const name of ["starwell", "playground"]) assert.doesNotMatch(text(name), /GIF89a|mediabunny/i);
});
