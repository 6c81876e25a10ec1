// The playground never loses a tuning.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PRESETS } from "../../generated/options.js";
import {
  button,
  choose,
  field,
  goTo,
  notices,
  open,
  openAll,
  press,
  query,
  slider,
  toggle,
  type,
} from "../support/playground.js";
import { typeWords, words } from "./words.js";

const TUNED = "?seed=7&stars=3000&meteors=300&homing=0.2&spring=0.5&followers=0";

test("arrowing through the weights shows each as it is, and costs nothing", async () => {
  const page = await open(TUNED);
  await page.getByRole("radio", { name: "company" }).focus();
  const presets = Object.entries(PRESETS).filter(([name]) => !["company", "galaxy"].includes(name));
  for (const [preset, row] of presets) {
    await page.keyboard.press("ArrowRight");
    const expected = [preset, 3000, row.spring ?? 0.04];
    assert.deepEqual(await page.evaluate(() => [sky.preset, sky.stars, sky.spring]), expected);
  }
  for (const _ of presets) await page.keyboard.press("ArrowLeft");
  assert.equal(await query(page), TUNED);
});

test("the sky and the weight are chosen apart", async () => {
  const page = await open();
  const inForce = () => page.evaluate(() => [sky.stars, Number(sky.milkyWay), sky.inertia]);
  await choose(page, "galaxy");
  await choose(page, "elastic");
  assert.deepEqual(await inForce(), [100_000, 1, 0.9]);
  await goTo(page, `${page.url()}&utm_source=mail`);
  assert.deepEqual(await page.locator(":is(#skies, #weights) :checked + span").allInnerTexts(), ["galaxy", "elastic"]);
  await choose(page, "night");
  assert.deepEqual(await inForce(), [800, 0, 0.9]);
});

test("values given under another preset outlast another edit and a reload", async () => {
  const page = await open(TUNED);
  await choose(page, "treacle");
  await type(page, "stars", "50");
  await page.reload();
  await choose(page, "company");
  assert.equal(await query(page), TUNED.replace("3000", "50"));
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
  assert.equal(states[4], `?seed=${await field(page, "seed").inputValue()}&followers=6`);
  for (const state of states.slice(0, -1).reverse()) {
    await press(page, "Undo");
    assert.equal(await query(page), state);
  }
  for (const state of states.slice(1)) {
    await page.keyboard.press("Control+Shift+Z");
    assert.equal(await query(page), state);
  }
});

async function drag(page, name, share) {
  await slider(page, name).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await slider(page, name).boundingBox();
  await page.mouse.move(x + 0.1 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + share * width, y + height / 2, { steps: 4 });
  await page.mouse.up();
}

test("each drag, value, name and picked colour is one step to undo, and refused text is none", async () => {
  const page = await open();
  const pick = (color) => page.getByLabel("Pick meteor-color").fill(color);
  const states = [];
  for (const act of [
    () => drag(page, "inertia", 0.3),
    () => drag(page, "inertia", 0.6),
    () => type(page, "background", "#102030"),
    () => type(page, "background", "#301020"),
    () =>
      words(page)
        .fill("Ada")
        .then(() => page.keyboard.press("Tab")),
    () => typeWords(page, "Bo"),
    () => pick("#00ff00"),
    () => pick("#ff0000"),
  ]) {
    states.unshift(await query(page));
    await act();
  }
  assert.equal(new Set(states).size, 8);
  await type(page, "stars", "12x");
  for (const state of states) {
    await press(page, "Undo");
    assert.equal(await query(page), state);
  }
});

test("Ctrl+Z in a field undoes what is typed there, and then the playground's steps", async () => {
  const page = await open();
  const shown = () => Promise.all(["stars", "meteors", "inertia"].map((name) => field(page, name).inputValue()));
  await type(page, "stars", "2000");
  const beforeDrag = await shown();
  await drag(page, "inertia", 0.3);
  const afterDrag = await shown();
  await field(page, "meteors").click();
  await page.keyboard.press("Control+Z");
  assert.deepEqual(await shown(), beforeDrag);
  await page.keyboard.press("Control+Shift+Z");
  assert.deepEqual(await shown(), afterDrag);

  await page.keyboard.press("End");
  await page.keyboard.type("0");
  const typed = await shown();
  for (const [keys, expected] of [
    ["Control+Z", afterDrag],
    ["Control+Shift+Z", typed],
    ["Control+Z", afterDrag],
    ["Control+Z", beforeDrag],
  ]) {
    await page.keyboard.press(keys);
    assert.deepEqual(await shown(), expected);
  }
});

test("the browser's own undo changes no field that has been left", async () => {
  const page = await open();
  await type(page, "stars", "2000");
  await choose(page, "elastic");
  await field(page, "meteors").click();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", commands: ["undo"] });
  assert.equal(await query(page), "?seed=7&stars=2000&followers=0");
});

test("keys on a slider, a drag and more keys are three steps", async () => {
  const page = await open();
  const inertia = () => field(page, "inertia").inputValue();
  const nudge = () => slider(page, "inertia").press("ArrowLeft");
  const values = [];
  for (const act of [nudge, () => drag(page, "inertia", 0.3), nudge]) {
    values.unshift(await inertia());
    await act();
  }
  assert.equal(new Set(values).size, 3);
  for (const value of values) {
    await press(page, "Undo");
    assert.equal(await inertia(), value);
  }
});

test("refused text and its notice go with Reset, Undo, Redo and a preset, and outlast an edit elsewhere", async () => {
  const page = await open();
  const shown = async () => [await field(page, "stars").inputValue(), await words(page).inputValue()];
  for (const [act, name] of [
    [press, "Reset"],
    [press, "Undo"],
    [press, "Redo"],
    [choose, "elastic"],
  ]) {
    await type(page, "stars", "12x");
    await words(page).fill("x".repeat(81));
    await act(page, name);
    assert.deepEqual(await shown(), ["800", ""], name);
    assert.equal(await notices(page), "");
    assert.equal(await page.locator("[aria-invalid=true]").count(), 0);
  }
  await type(page, "stars", "12x");
  await toggle(page, "Secret");
  assert.deepEqual(await shown(), ["12x", ""]);
});

test("a history entry whose draft has another shape gives way to the address", async () => {
  const page = await open(TUNED);
  const leaveOldEntry = () => history.replaceState({ draft: { preset: "company", given: {} }, checked: [] }, "");
  await page.addInitScript(leaveOldEntry);
  await page.reload();
  assert.equal(await field(page, "stars").inputValue(), "3000");
});

test("a reload keeps a drag's end and the export switches, and Reset does the same after it", async () => {
  const page = await openAll("?seed=7&followers=6");
  await drag(page, "radius", 1);
  for (const name of ["For MDX", "Code tab", "A well in"]) await toggle(page, name);
  await choose(page, "Square");
  const exports = () =>
    page.locator("#share :is(input, pre)").evaluateAll((all) => all.map((one) => one.checked ?? one.textContent));
  const before = await exports();
  await page.reload();
  assert.deepEqual([await query(page), await exports()], ["?seed=7&radius=2000&followers=0", before]);
  await press(page, "Reset");
  assert.equal(await query(page), "?seed=7&followers=6");
});

test("the address catches up with text that is still being typed, and after the browser has refused it", async () => {
  const page = await open();
  await field(page, "stars").fill("5");
  await page.waitForURL(/stars=5&/);
  await page.evaluate(() => {
    history.replaceState = () => {
      delete history.replaceState;
      throw new DOMException("Too many calls", "SecurityError");
    };
  });
  await field(page, "stars").fill("6");
  await page.waitForURL(/stars=6&/);
});

test("going back within the page leaves the address true", async () => {
  const page = await open();
  await page.getByRole("link", { name: "Take it with you" }).click();
  await page.getByRole("radio", { name: "elastic" }).check();
  await page.goBack();
  await page.waitForURL(/seed=7&preset=elastic&followers=0$/);
});
