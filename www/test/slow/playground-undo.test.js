// What makes a step to undo in the playground, and what a reload keeps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PRESETS } from "../../generated/options.js";
import {
  assertQuery,
  choose,
  drag,
  field,
  notices,
  open,
  openAll,
  press,
  query,
  slider,
  toggle,
  type,
  typeWords,
  words,
} from "../support/playground.js";

const TUNED = "?seed=7&stars=3000&meteors=300&homing=0.2&spring=0.5";

test("arrowing through the weights shows each as it is, and Undo brings back the values that they replace", async () => {
  const page = await open(TUNED);
  await page.getByRole("radio", { name: "company" }).focus();
  const presets = Object.entries(PRESETS).filter(([name]) => !["company", "galaxy"].includes(name));
  for (const [preset, row] of presets) {
    await page.keyboard.press("ArrowRight");
    const expected = [preset, 3000, row.spring ?? 0.04];
    assert.deepEqual(await page.evaluate(() => [sky.preset, sky.stars, sky.spring]), expected);
  }
  for (const _ of presets) await page.keyboard.press("Control+Z");
  await assertQuery(page, TUNED);
});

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

test("the browser's own undo changes no field that has been left", async () => {
  const page = await open();
  await type(page, "stars", "2000");
  await choose(page, "elastic");
  await field(page, "meteors").click();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", commands: ["undo"] });
  await assertQuery(page, "?seed=7&stars=2000");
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
  const page = await open("?seed=7&glow=0.5");
  for (const [act, name] of [
    [press, "Reset"],
    [press, "Undo"],
    [press, "Redo"],
    [choose, "elastic"],
  ]) {
    await type(page, "stars", "12x");
    await act(page, name);
    assert.equal(await field(page, "stars").inputValue(), "800", name);
    assert.equal(await notices(page), "");
    assert.equal(await page.locator("[aria-invalid=true]").count(), 0);
  }
  await type(page, "stars", "12x");
  await toggle(page, "Secret");
  assert.equal(await field(page, "stars").inputValue(), "12x");
});

test("the address decides the sky, whatever else its history entry holds", async () => {
  const page = await open(TUNED);
  await page.addInitScript(() => history.replaceState({ values: { stars: 5 }, checked: [] }, ""));
  await page.reload();
  assert.equal(await field(page, "stars").inputValue(), "3000");
});

test("a reload keeps a drag's end and the export switches, and Reset does the same after it", async () => {
  const page = await openAll("?seed=7");
  await drag(page, "radius", 1);
  for (const name of ["For MDX", "Code tab", "A well in"]) await toggle(page, name);
  await choose(page, "Square");
  const exports = () =>
    page.locator("#share :is(input, pre)").evaluateAll((all) => all.map((one) => one.checked ?? one.textContent));
  const before = await exports();
  await page.reload();
  assert.deepEqual([await query(page), await exports()], ["?seed=7&radius=2000", before]);
  await press(page, "Reset");
  await assertQuery(page, "?seed=7");
});

test("going back within the page leaves the address true", async () => {
  const page = await open();
  await page.getByRole("link", { name: "Take it with you" }).click();
  await page.getByRole("radio", { name: "elastic" }).check();
  await page.goBack();
  await page.waitForURL(/preset=elastic&seed=7$/);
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
    ["Control+Y", typed],
    ["Control+Z", afterDrag],
    ["Control+Z", beforeDrag],
  ]) {
    await page.keyboard.press(keys);
    assert.deepEqual(await shown(), expected);
  }
});
