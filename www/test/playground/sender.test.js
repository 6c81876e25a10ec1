// The sender of some words sees what their reader will.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seal } from "../../shared/sealed.js";
import { allHome, fastForward, fastForwardUntil, seen, snapshot, stopClock } from "../support/harness.js";
import {
  button,
  CLIPBOARD,
  copied,
  field,
  open,
  PHONE,
  press,
  query,
  shareInMiddle,
  toggle,
  type,
} from "../support/playground.js";

const MOVING = { reducedMotion: "no-preference" };

const warning = (page) => page.locator("#illegible").textContent();

test("tuning that spoils the words is named beside them, and one step gives it back to the figure", async () => {
  const page = await open("?seed=7&meteors=150&radius=100&strength=0.02&wander=40&glow=0.5", PHONE);
  const place = () => field(page, "meteors").evaluate((input) => input.getBoundingClientRect().top + scrollY);
  const placeBefore = await place();
  assert.equal(await warning(page), "");
  assert.ok(await button(page, "Suit the figure").isHidden());

  await type(page, "figure", "Ada");
  assert.equal(await warning(page), "Your meteors and wander may leave it unreadable.");
  await toggle(page, "Secret");
  assert.equal(await warning(page), "Your meteors, radius and strength may leave it unreadable.");
  assert.equal(await place(), placeBefore, "no control moves");

  const tuned = await query(page);
  await press(page, "Suit the figure");
  assert.equal(await query(page), `?seed=7&wander=40&glow=0.5&sealed=${seal("Ada")}&followers=0`);
  assert.equal(await warning(page), "");
  assert.equal(await page.locator(":focus").getAttribute("id"), "secret");
  await press(page, "Undo");
  assert.equal(await query(page), tuned);
});

test("a secret shows whole when it is turned on or its words change, and then hides", async () => {
  const page = await open("?seed=7&figure=Hello", MOVING);
  assert.ok(await page.getByText("hidden until a tap reveals it").isVisible());
  await stopClock(page);
  for (const act of [() => toggle(page, "Secret"), () => type(page, "figure", "Bye")]) {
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

test("under reduced motion a new secret shows in place", async () => {
  const page = await open("?seed=7&secret");
  await type(page, "figure", "Hello");
  await seen(page.locator("star-well"), (picture) => shareInMiddle(picture) > 0.9);
  assert.ok(await page.evaluate(() => sky.secret));
});

test("with words over the limit no sky is handed out, until they are shortened", async () => {
  const page = await open("?seed=7", CLIPBOARD);
  const before = await copied(page, "iframe");
  await field(page, "figure").fill("x".repeat(81));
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

  await field(page, "figure").fill("x".repeat(80));
  assert.match(await copied(page, "link"), /figure=x{80}&/);
});
