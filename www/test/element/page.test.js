// The full-window page. slow/full-window has more cases.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { fingers } from "../support/fingers.js";
import { open } from "../support/full-window.js";
import {
  allHome,
  assertNear,
  countPixels,
  fastForward,
  fastForwardUntil,
  host,
  isLit,
  noWell,
  PHONE,
  painted,
  SITE,
  screen,
  snapshot,
  someHeld,
  until,
  visit,
  wellAt,
} from "../support/harness.js";

const isWarmGlow = (red, _green, blue) => red > 60 && red > blue + 25;
const isHalo = (red, _green, blue) => blue > 45 && blue > 2 * red;

test("the three acts with a mouse, in state and in pixels", async () => {
  const page = await open("", { viewport: { width: 1280, height: 720 } });
  const light = async () => {
    const picture = await screen(page);
    return {
      warm: countPixels(picture, isWarmGlow),
      halo: countPixels(picture, isHalo),
      lit: countPixels(picture, isLit),
    };
  };
  const arrival = await snapshot(page);
  const before = await light();
  assert.deepEqual([arrival.stars, arrival.meteors.length, arrival.wells], [800, 120, []]);
  assert.equal(await page.evaluate(() => sky.followers), 6);
  assert.ok(allHome(arrival) && before.lit > 800);

  await page.mouse.move(800, 500);
  await wellAt(page, 800, 500);
  await page.mouse.move(860, 520);
  await wellAt(page, 860, 520);
  await until(page, someHeld);
  const contact = await light();
  assert.ok(contact.warm > before.warm + 200, `${before.warm} warm pixels became ${contact.warm}`);
  assert.ok(contact.halo > before.halo + 300, `${before.halo} blue pixels became ${contact.halo}`);

  await page.mouse.move(-10, -10);
  await fastForwardUntil(page, allHome);
  await fastForward(page, 3, 10);
  const after = await light();
  assertNear(after.warm, before.warm, 100);
  assertNear(after.halo, before.halo, 100);
});

test("the three acts with a finger, which may set off in any direction", async () => {
  const page = await open("", PHONE);
  const hand = await fingers(page);
  await hand.press([200, 300]);
  await hand.drag([0, 240]);
  // The well floats above the finger.
  await wellAt(page, 200, 540 - 64);
  await until(page, someHeld);
  await hand.lift();
  assert.ok(noWell(await fastForwardUntil(page, allHome)));
});

test("it has no words or scrollbars, and is a night even with no script", async () => {
  const page = await open();
  const overflow = () =>
    document.documentElement.scrollHeight - innerHeight + document.documentElement.scrollWidth - innerWidth;
  assert.deepEqual([await page.innerText("body"), await page.evaluate(overflow), page.logs], ["", 0, []]);
  assert.equal(await page.locator("meta[name=robots]").count(), 0);
  const early = await visit("index.html", { javaScriptEnabled: false });
  const lit = countPixels(await screen(early), isLit);
  assert.ok(lit > 100 && lit < 2000, `${lit} lit pixels`);
});

test("the query sets options, and nothing else", async () => {
  const page = await open("Radius=200&preset=original&onclick=alert(1)&style=display:none&backdrop&constructor=1");
  assert.deepEqual(await page.evaluate(() => [sky.seed, sky.radius, sky.spread]), [7, 200, 0]);
  assert.deepEqual(await page.evaluate(() => sky.getAttributeNames().sort()), [
    "aria-label",
    "controls",
    "preset",
    "radius",
    "role",
    "seed",
    "tabindex",
    "touch",
  ]);
});

test("the arrows steer with no Tab first, even after a click, and Space pauses", async () => {
  const page = await open();
  for (const start of [() => {}, () => page.mouse.click(700, 50).then(() => page.mouse.move(-5, -5))]) {
    await start();
    await page.keyboard.press("ArrowLeft");
    await until(page, ({ wells }) => wells.length === 1 && wells[0].x < 390 && wells[0].y === 225);
    await page.keyboard.press("Escape");
  }
  for (const isPaused of [true, false]) {
    await page.keyboard.press("Space");
    assert.equal(await page.evaluate(() => sky.paused), isPaused);
  }
});

test("it runs from disk", async () => {
  const page = await painted(await visit(`${pathToFileURL("index.html")}?stars=50`));
  await page.mouse.move(400, 200);
  assert.equal((await until(page, someHeld)).stars, 50);
  assert.deepEqual(page.logs, []);
});

test("words from the link get a link to answer them, beside the button, and ask not to be indexed", async () => {
  const page = await open("figure=Hi&secret&glow=0.5&play-label=Go", { ...PHONE, reducedMotion: "reduce" });
  assert.equal(await page.locator("meta[name=robots]").getAttribute("content"), "noindex");
  const link = page.getByRole("link", { name: "Write your own" });
  assert.equal(await link.evaluate(({ href }) => href), `${SITE}www/playground/index.html?glow=0.5&seed=7#figure`);
  const [own, button] = [await link.boundingBox(), await page.getByRole("button").boundingBox()];
  assert.deepEqual([own.height, own.x + own.width, own.y + 22], [44, button.x, button.y + button.height / 2]);
  for (const key of ["Tab", "Tab", "Tab"]) await page.keyboard.press(key);
  assert.equal(await page.evaluate(() => document.activeElement.id), "answer");

  await page.goto(host(`<iframe src="${SITE}index.html?figure=Hi"></iframe>`));
  assert.equal(await (await painted(page.frames()[1])).locator("a").count(), 0);
});

test("a transparent sky shows what is behind its page, as a streaming tool's video, and has no link", async () => {
  const page = await open("background=transparent&figure=Hi", { reducedMotion: "reduce" });
  const clear = (picture) => countPixels(picture, (...color) => color[3] === 0) / (picture.width * picture.height);
  assert.ok(clear(PNG.sync.read(await page.screenshot({ omitBackground: true }))) > 0.5);
  assert.equal(await page.getByRole("link").count(), 0);
  assert.ok(countPixels(await screen(page), isLit) < 0.2 * 800 * 450, "with nothing behind it, it is dark");
});
