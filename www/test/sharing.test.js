// Taking a sky away from the playground.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { countPixels, host, isLit, painted, screen, someHeld, until, visit } from "./harness.js";

// A CSS comment carries every character that HTML cares about.
const COLOR = 'gold /* "></script><b>&amp; */';
const TUNED = `?seed=7&preset=elastic&radius=200&spring=0.1&meteor-color=${encodeURIComponent(COLOR)}`;

const open = async (query, options) =>
  painted(await visit(`www/playground/index.html${query}`, { viewport: { width: 1100, height: 700 }, ...options }));
const press = (page, name) => page.getByRole("button", { name }).click();

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), press(page, button)]);
  // Beside the browser's own copy, where it is cleaned up, but with the name that says its type.
  const path = `${await file.path()}-${file.suggestedFilename()}`;
  await file.saveAs(path);
  return path;
}

async function assertTuned(page) {
  const frame = await painted(page.frames().at(-1));
  const attributes = await frame.evaluate(() => [
    sky.seed,
    sky.preset,
    sky.radius,
    sky.meteorColor,
    sky.hasAttribute("spring"),
  ]);
  assert.deepEqual(attributes, [7, "elastic", 200, COLOR, false]);
  await page.mouse.move(400, 200);
  await until(frame, someHeld);
  assert.deepEqual([page.logs, await page.locator("b").count()], [[], 0]);
}

for (const button of ["Copy the script and tag", "Copy the iframe"]) {
  test(`"${button}" gives a snippet that works in a blank page`, async () => {
    const page = await open(TUNED, { permissions: ["clipboard-read", "clipboard-write"] });
    await press(page, button);
    await page.getByText("Copied.").waitFor();
    const snippet = await page.evaluate(() => navigator.clipboard.readText());
    assert.ok((await page.locator("pre").allTextContents()).includes(snippet));
    await assertTuned(await visit(host(snippet)));
  });
}

test("with no clipboard, the snippet is selected", async () => {
  const page = await open("?seed=7", { before: () => delete Navigator.prototype.clipboard });
  await press(page, "Copy the iframe");
  assert.match(await page.evaluate(() => String(getSelection())), /^<iframe/);
});

test("Download HTML gives one file that works offline", async () => {
  const path = await download(await open(TUNED), "Download HTML");
  await assertTuned(await visit(pathToFileURL(path).href, { offline: true }));
});

test("Save PNG gives the picture", async () => {
  const picture = PNG.sync.read(readFileSync(await download(await open("?seed=7"), "Save PNG")));
  assert.equal(picture.height, 700);
  assert.ok(countPixels(picture, isLit) > 400 && countPixels(picture, isLit) < 10_000);
});

test("Record clip gives a video of the three acts", async () => {
  const clip = readFileSync(await download(await open("?seed=7"), "Record clip"));
  const player = await visit(host("<video muted></video>"));
  const embers = await player.evaluate(async (base64) => {
    const video = document.querySelector("video");
    video.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(1280, 720).getContext("2d");
    const embersAt = async (time) => {
      video.currentTime = time;
      await new Promise((resolve) => video.addEventListener("seeked", resolve, { once: true }));
      context.drawImage(video, 0, 0);
      const { data } = context.getImageData(0, 0, 1280, 720);
      return data.filter((red, at) => at % 4 === 0 && red > 180 && red > data[at + 2] + 30).length;
    };
    await new Promise((resolve) => video.addEventListener("loadeddata", resolve));
    // A recording may not know its length until it has been wound to the end.
    const last = await embersAt(1e6);
    return { last, middle: await embersAt(video.currentTime * 0.4), first: await embersAt(0.01) };
  }, clip.toString("base64"));
  assert.ok(embers.middle > 200 + Math.max(embers.first, embers.last), JSON.stringify(embers));
});

test("a recording shows its progress, and can be cancelled from the keyboard", async () => {
  const page = await open("?seed=7&background=transparent");
  page.on("download", () => assert.fail("a cancelled clip was saved"));
  await press(page, "Record clip");
  await page.waitForFunction(() => document.querySelector("progress").value > 0.05);
  await page.keyboard.press("Enter");
  await page.getByText("Recording cancelled.").waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Record clip");
});

test("where recording is unsupported, it says so", async () => {
  const page = await open("?seed=7", { before: () => delete window.MediaRecorder });
  await press(page, "Record clip");
  assert.ok(await page.getByText("This browser cannot record video.").isVisible());
});

test("a transparent sky still shows its stars, downloaded or framed in a dark page", async () => {
  const page = await open("?seed=7&background=transparent");
  const file = pathToFileURL(await download(page, "Download HTML")).href;
  const darkPage = host(
    `<meta name="color-scheme" content="dark">${await page.locator("#iframe-snippet").textContent()}`,
  );
  for (const address of [file, darkPage]) {
    const shared = await visit(address);
    await painted(shared.frames().at(-1));
    const lit = countPixels(await screen(shared), isLit);
    assert.ok(lit > 200 && lit < 10_000, `${lit} lit pixels`);
  }
});
