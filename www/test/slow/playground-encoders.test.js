// The clip's and the GIF's encoders, on a few frames. films.test.js has whole films.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asFile, assertPlayable, assertStripes, encodeStripes, SHORT_CLIP, SHORT_GIF } from "../support/clips.js";
import { NEEDS_FFMPEG } from "../support/ffmpeg.js";
import { button, open, press } from "../support/playground.js";

test("a clip is limited-range BT.709 at level 4.2, and both formats keep their colours", NEEDS_FFMPEG, async (t) => {
  const page = await open();
  const clip = asFile(t, await page.evaluate(encodeStripes, SHORT_CLIP));
  assertPlayable(clip);
  assertStripes(clip, SHORT_CLIP);
  assertStripes(asFile(t, await page.evaluate(encodeStripes, SHORT_GIF)), SHORT_GIF);
});

test("an encoder that is slow to load can be cancelled, and one that fails saves nothing and says so", async () => {
  const page = await open("?seed=7", { before: () => (VideoEncoder.prototype.encode = undefined) });
  page.on("download", () => assert.fail("an empty film was saved"));
  await page.route("**/playground-gif.js", () => {});
  await press(page, "Save GIF");
  await button(page, "Cancel").press("Enter");
  await page.getByText("Cancelled.").waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Save GIF");

  await page.route("**/playground-clip.js", (route) => route.abort(), { times: 1 });
  for (const message of ["playground-clip.js did not load.", "This browser cannot encode video. Use Save GIF."]) {
    await press(page, "Save clip");
    await page.getByText(message).waitFor();
  }
});

test("a browser with no video encoder is offered the GIF", async () => {
  const page = await open("?seed=7", { before: () => delete window.VideoEncoder });
  assert.equal(await button(page, "Save clip").count(), 0);
  assert.ok(await page.getByText("A GIF plays the same film.").isVisible());
});
