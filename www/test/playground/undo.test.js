// The playground never loses a tuning. slow/playground-undo has more cases.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fastForward, stopClock } from "../support/harness.js";
import { assertQuery, button, choose, field, goTo, open, press, query, slider } from "../support/playground.js";

const TUNED = "?seed=7&stars=3000&meteors=300&homing=0.2&spring=0.5";

test("the sky and the weight are chosen apart, and another window shows both after any tuning", async () => {
  const page = await open();
  const inForce = () => page.evaluate(() => [sky.stars, Number(sky.milkyWay), sky.inertia]);
  await choose(page, "galaxy");
  await choose(page, "elastic");
  assert.deepEqual(await inForce(), [100_000, 1, 0.9]);
  await slider(page, "spring").press("ArrowRight");
  assert.match(await query(page), /^\?preset=galaxy\+elastic&spring=0\.11&seed=7$/);
  await goTo(page, `${page.url()}&utm_source=mail`);
  assert.deepEqual(await page.locator(":is(#skies, #weights) :checked + span").allInnerTexts(), ["galaxy", "elastic"]);
  await choose(page, "night");
  assert.deepEqual(await inForce(), [800, 0, 0.9]);
});

test("a preset, New seed and Reset can each be undone and redone", async () => {
  const page = await open(TUNED);
  assert.ok(await button(page, "Undo").isDisabled());
  const states = [await query(page)];
  for (const [act, name] of [
    [choose, "company"],
    [choose, "sling"],
    [press, "New seed"],
    [press, "Reset"],
  ]) {
    await act(page, name);
    states.push(await query(page));
  }
  assert.equal(new Set(states).size, 5);
  assert.equal(states[4], `?seed=${await field(page, "seed").inputValue()}`);
  for (const state of states.slice(0, -1).reverse()) {
    await press(page, "Undo");
    assert.equal(await query(page), state);
  }
  for (const state of states.slice(1)) {
    await page.keyboard.press("Control+Shift+Z");
    assert.equal(await query(page), state);
  }
});

test("the address follows typing at once, waits out a held key, and catches up after the browser has refused it", async () => {
  const page = await open();
  await stopClock(page);
  await field(page, "stars").fill("5");
  await assertQuery(page, "?seed=7&stars=5");
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("0");
  await assertQuery(page, "?seed=7&stars=50");
  await page.keyboard.up("0");
  await assertQuery(page, "?seed=7&stars=5000");

  await page.evaluate(() => {
    history.replaceState = () => {
      delete history.replaceState;
      throw new DOMException("Too many calls", "SecurityError");
    };
  });
  await field(page, "stars").fill("6");
  await fastForward(page, 1, 1);
  await assertQuery(page, "?seed=7&stars=6");
});
