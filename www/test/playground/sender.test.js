// The sender of some words sees what their reader will.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seal } from "../../shared/sealed.js";
import { allHome, fastForward, fastForwardUntil, SITE, seen, snapshot, stopClock } from "../support/harness.js";
import {
  button,
  CLIPBOARD,
  copied,
  field,
  goTo,
  notices,
  open,
  PHONE,
  PLAYGROUND,
  press,
  query,
  STILL,
  shareInMiddle,
  toggle,
} from "../support/playground.js";
import { typeWords, words } from "./words.js";

const MOVING = { reducedMotion: "no-preference" };

const warning = (page) => page.locator("#illegible").textContent();

test("tuning that spoils the words is named beside them, and one step gives it back to the figure", async () => {
  const page = await open("?seed=7&meteors=150&radius=100&strength=0.02&wander=40&glow=0.5", PHONE);
  const place = () => field(page, "meteors").evaluate((input) => input.getBoundingClientRect().top + scrollY);
  const placeBefore = await place();
  assert.equal(await warning(page), "");
  assert.equal(await button(page, "Suit the figure").count(), 0);

  await typeWords(page, "Ada");
  assert.equal(await warning(page), "Your meteors and wander may leave it unreadable.");
  await toggle(page, "Secret");
  assert.equal(await warning(page), "Your meteors, radius and strength may leave it unreadable.");
  assert.equal(await place(), placeBefore, "no control moves");

  const tuned = await query(page);
  await page.locator("#suit-figure").click();
  assert.equal(await query(page), `?seed=7&wander=40&glow=0.5&sealed=${seal("Ada")}&followers=0`);
  assert.equal(await warning(page), "");
  assert.equal(await page.locator(":focus").getAttribute("id"), "secret");
  await press(page, "Undo");
  assert.equal(await query(page), tuned);
});

test("the warning is also at its slider, where the sky is handed out, and in what a button says", async () => {
  const page = await open("?seed=7&figure=Ada&wander=40", CLIPBOARD);
  const sentence = "Your wander may leave the words unreadable.";
  assert.equal(await page.locator("#wander-state").textContent(), "may be unreadable");
  assert.ok(await page.locator("#share").getByText(sentence).isVisible());
  await copied(page, "link");
  assert.equal(await page.locator("#link-status").textContent(), `Copied. ${sentence}`);

  await button(page.locator("#share"), "Suit the figure").click();
  assert.equal(await page.locator(":focus").textContent(), "Copy link");
  assert.equal(await copied(page, "link"), `${SITE}index.html?seed=7&figure=Ada&followers=0`);
  assert.doesNotMatch(await page.locator(".panel").innerText(), /unreadable/);
});

test("a meteor-color that is lost on its background is named, and gives way to one that shows", async () => {
  const page = await open("?seed=7&meteor-color=navy");
  assert.equal(await warning(page), "");
  for (const [colors, suited] of [
    ["meteor-color=navy", null],
    ["meteor-color=%23ffb86620", null],
    ["background=white&star-color=navy", "#8a4500"],
    ["background=transparent&star-color=navy&meteor-color=ivory", "#8a4500"],
    ["background=%23999&meteor-color=gray", "#8a4500"],
  ]) {
    await goTo(page, `${PLAYGROUND}?seed=7&figure=Ada&${colors}`);
    assert.equal(await warning(page), "Your meteor-color may leave it unreadable.", colors);
    await page.locator("#suit-figure").click();
    assert.deepEqual([await warning(page), new URLSearchParams(await query(page)).get("meteor-color")], ["", suited]);
  }
});

test("a secret shows whole when it is turned on or its words change, and then hides", async () => {
  const page = await open("?seed=7&figure=Hello", MOVING);
  assert.ok(await page.getByText("hidden until a tap reveals it").isVisible());
  await stopClock(page);
  for (const act of [() => toggle(page, "Secret"), () => typeWords(page, "Bye")]) {
    await act();
    await fastForward(page, 3, 10);
    const { meteors } = await snapshot(page);
    assert.ok(meteors.length >= 1200 && meteors.every(({ held }) => held));
    assert.deepEqual((await fastForwardUntil(page, allHome)).wells, []);
  }
  await press(page, "New seed");
  await fastForward(page, 1, 10);
  assert.deepEqual((await snapshot(page)).wells, []);
});

test("a secret that comes with the link stays hidden", async () => {
  const page = await open(`?seed=7&sealed=${seal("Hello")}`, MOVING);
  await fastForward(page, 1, 10);
  assert.deepEqual((await snapshot(page)).wells, []);
});

test("a preview that is paused, as under reduced motion, shows a new secret in place, and then hides it", async () => {
  for (const options of [STILL, MOVING]) {
    const page = await open("?seed=7&secret", options);
    await page.evaluate(() => sky.pause());
    await stopClock(page);
    await typeWords(page, "Hello");
    await seen(page.locator("star-well"), (picture) => shareInMiddle(picture) > 0.9);
    assert.equal(await query(page), `?seed=7&sealed=${seal("Hello")}&followers=0`);
    await fastForward(page, 6, 1);
    await seen(page.locator("star-well"), (picture) => shareInMiddle(picture) < 0.5);
  }
});

test("a click on a paused preview shows its secret, and the pause button does not", async () => {
  const page = await open(`?seed=7&sealed=${seal("Hello")}`, MOVING);
  await stopClock(page);
  await page.locator("star-well button").click();
  assert.deepEqual(await page.evaluate(() => [sky.paused, sky.secret]), [true, true]);
  await page.locator("star-well").click();
  await seen(page.locator("star-well"), (picture) => shareInMiddle(picture) > 0.9);
  await page.locator("star-well button").click();
  assert.deepEqual(await page.evaluate(() => [sky.paused, sky.secret]), [false, true]);
});

test("with words over the limit no sky is handed out, until they are shortened", async () => {
  const page = await open("?seed=7", CLIPBOARD);
  const before = await copied(page, "iframe");
  await words(page).fill("x".repeat(81));
  for (const [name, status] of [
    ["Copy link", "#link-status"],
    ["Copy the script and tag", "#tag-status"],
    ["Copy the iframe", "#iframe-status"],
    ["Save PNG", "#picture-status"],
    ["Download HTML", "#file-status"],
  ]) {
    await press(page, name);
    await page.locator(status).getByText("First shorten your words to 80 characters.").waitFor();
  }
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), before);

  await words(page).fill("x".repeat(80));
  assert.match(await copied(page, "link"), /figure=x{80}&/);
});

test("words over the limit keep Full window back, and outlast a reload and Back until Reset", async () => {
  const page = await open("?seed=7&figure=Hello");
  const tooLong = `${"x".repeat(80)}\ny`;
  await words(page).fill(tooLong);
  await page.getByRole("link", { name: "Full window" }).click();
  assert.match(await notices(page), /First shorten your words to 80 characters/);
  assert.equal(await page.locator(":focus").getAttribute("id"), "figure");

  await page.reload();
  await goTo(page, "index.html?paused");
  await page.goBack();
  assert.equal(await words(page).inputValue(), tooLong);
  assert.match(await notices(page), /is over 80 characters. Using Hello./);
  await press(page, "Reset");
  await page.reload();
  assert.deepEqual([await words(page).inputValue(), await notices(page)], ["", ""]);
});
