// The playground never loses a tuning.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PRESETS } from "../../generated/options.js";
import { button, choose, field, open, openAll, PLAYGROUND, press, query, slider, type } from "../support/playground.js";

const TUNED = "?seed=7&stars=3000&meteors=300&homing=0.2&spring=0.5";

test("arrowing through the presets shows each as it is, and costs nothing", async () => {
  const page = await open(TUNED);
  await page.getByRole("radio", { name: "company" }).focus();
  const presets = Object.entries(PRESETS).slice(1);
  for (const [preset, row] of presets) {
    await page.keyboard.press("ArrowRight");
    const expected = [preset, row.stars ?? 3000, row.spring ?? 0.04];
    assert.deepEqual(await page.evaluate(() => [sky.preset, sky.stars, sky.spring]), expected);
  }
  for (const _ of presets) await page.keyboard.press("ArrowLeft");
  assert.equal(await query(page), TUNED);
});

test("what waits aside outlasts another edit and a reload", async () => {
  const page = await open(TUNED);
  await choose(page, "treacle");
  await type(page, "stars", "50");
  await page.reload();
  await choose(page, "company");
  assert.equal(await query(page), TUNED.replace("3000", "50"));
});

test("a click on the chosen preset applies it again", async () => {
  const page = await open("?seed=7&preset=elastic&radius=50&spring=0.5");
  await choose(page, "elastic");
  assert.equal(await query(page), "?seed=7&preset=elastic&radius=50");
});

test("a preset, New seed and Reset can each be undone and redone", async () => {
  const page = await open(TUNED);
  assert.ok(await button(page, "Undo").isDisabled());
  const states = [TUNED];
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

async function dragFar(page, name) {
  await slider(page, name).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await slider(page, name).boundingBox();
  await page.mouse.move(x + 0.1 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: 70 });
  await page.mouse.up();
}

test("a drag is one step to undo, and refused text is none", async () => {
  const page = await openAll();
  await dragFar(page, "twinkle");
  await page.waitForURL(/twinkle=4$/);
  await type(page, "stars", "12x");
  await press(page, "Undo");
  await page.waitForURL(/\?seed=7$/);
});

test("a reload just after a long drag keeps its end, and a link is still a link", async () => {
  // With the address's timer held back, the reload is sure to come first.
  const page = await openAll("?seed=7", { before: () => (window.setTimeout = () => 0) });
  await dragFar(page, "twinkle");
  assert.notEqual(await query(page), "?seed=7&twinkle=4");
  await page.reload();
  assert.equal(await query(page), "?seed=7&twinkle=4");
  await page.goto(new URL(`../../${PLAYGROUND}?seed=8`, page.url()).href);
  assert.equal(await query(page), "?seed=8");
});

test("with storage forbidden, a reload goes by the address", async () => {
  const forbid = () =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  const page = await open(TUNED, { before: forbid });
  await page.reload();
  assert.equal(await query(page), TUNED);
});

test("going back within the page leaves the address true", async () => {
  const page = await open();
  await page.getByRole("link", { name: "Take it with you" }).click();
  await page.getByRole("radio", { name: "elastic" }).check();
  await page.goBack();
  await page.waitForURL(/seed=7&preset=elastic$/);
});
