// The playground's controls: each kind of text and input, and access.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { fingers } from "../support/fingers.js";
import { countPixels, painted, screen, snapshot, visit } from "../support/harness.js";
import {
  assertQuery,
  choose,
  field,
  goTo,
  open,
  openAll,
  PHONE,
  PLAYGROUND,
  press,
  slider,
  toggle,
  type,
} from "../support/playground.js";

test("the address holds the seed and the changes, and gives the same sky again", async () => {
  const page = await openAll();
  await type(page, "seed", "12");
  await choose(page, "elastic");
  await type(page, "radius", "200");
  await type(page, "spring", "0.1");
  await type(page, "background", "#102030");
  await assertQuery(page, "?seed=12&preset=elastic&radius=200&background=%23102030");

  const describe = async (page) => {
    const [{ homeX }] = (await snapshot(await painted(page))).meteors;
    return page.evaluate((x) => [sky.radius, sky.inertia, sky.background, (x / sky.offsetWidth).toFixed(4)], homeX);
  };
  const tuned = await describe(page);
  assert.deepEqual(await describe(await goTo(page, `${page.url()}&utm_source=mail`)), tuned);
  await page.getByRole("link", { name: "Full window" }).click();
  await page.waitForURL(/starwell\/index\.html/);
  assert.deepEqual(await describe(page), tuned);
});

test("a field reads text as an attribute does, and shows what the sky has", async () => {
  const page = await openAll();
  for (const [name, text, value] of [
    ["stars", "100,000", "100000"],
    ["stars", "100,000", "100000"],
    ["stars", "2 000", "2000"],
    ["radius", "1,5", "1.5"],
    ["spring", "0,1", "0.1"],
    ["background", "102030", "#102030"],
  ]) {
    await type(page, name, text);
    const shown = [await field(page, name).inputValue(), await page.locator("star-well").getAttribute(name)];
    assert.deepEqual(shown, [value, value]);
  }
});

test("without WebAssembly the snippets work, and the rest says why it cannot", async () => {
  const page = await visit(`${PLAYGROUND}?seed=7`, { before: () => delete window.WebAssembly });
  await type(page, "stars", "50");
  assert.match(await page.locator("#tag-snippet").textContent(), /stars="50"/);
  for (const name of ["Save PNG", "Save GIF", "Save clip"]) {
    await press(page, name);
    await page.getByText("Pictures and films need WebAssembly").waitFor();
  }
});

test("under forced colours the sliders, the chosen preset and the swatches show", async () => {
  const page = await open("?seed=7", { forcedColors: "active" });
  const track = await screen(slider(page, "stars"));
  assert.ok(countPixels(track, (red, green, blue) => red + green + blue < 600) > track.width);
  const fill = (name) => page.getByText(name, { exact: true }).evaluate((span) => getComputedStyle(span).background);
  assert.notEqual(await fill("company"), await fill("elastic"));
  const swatch = await screen(page.getByLabel("Pick meteor-color"));
  assert.ok(countPixels(swatch, (...color) => String(color) === "255,184,102,255") > 400);
});

test("axe-core finds nothing with every control in view", async () => {
  const page = await openAll("?seed=7&background=transparent&figure=Hello");
  await page.locator("#picture").setInputFiles("www/favicon.svg");
  await page.getByRole("button", { name: "Remove the picture" }).waitFor();
  await type(page, "stars", "x");
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`),
    [],
  );
});

test("on a phone every target is 44 px, and each field shows its whole value", async () => {
  const page = await openAll("?seed=4294967295&background=rgba(100, 100, 140, 0.55)", PHONE);
  const faults = await page.locator(".panel :is(a, button, input, textarea, summary):visible").evaluateAll((targets) =>
    targets
      .filter((target) => {
        const { width, height } = (target.closest("label") ?? target).getBoundingClientRect();
        return Math.min(width, height) < 44 || (target.type === "text" && target.scrollWidth > target.clientWidth);
      })
      .map((target) => target.outerHTML),
  );
  assert.deepEqual(faults, []);
});

test("on a phone a slider answers a drag or a tap, but not a scroll that starts on it", async () => {
  const page = await openAll("?seed=7", PHONE);
  const hand = await fingers(page);
  const gesture = async (share, ...drag) => {
    await slider(page, "inertia").evaluate((input) => input.scrollIntoView({ block: "center" }));
    const { x, y, width, height } = await slider(page, "inertia").boundingBox();
    await hand.press([x + share * width, y + height / 2]);
    if (drag.length) await hand.drag(drag);
    await hand.lift();
    const shown = [field(page, "inertia").inputValue(), slider(page, "inertia").getAttribute("aria-valuetext")];
    return (await Promise.all(shown)).map(Number);
  };
  assert.ok((await gesture(0.25)).every((value) => value > 0.2 && value < 0.26));
  assert.deepEqual(await gesture(0.5, 180, 0), [0.95, 0.95]);
  assert.deepEqual(await gesture(0.25, 0, -120), [0.95, 0.95]);
});

test("keys move a slider and step a field, and a switch is a checkbox", async () => {
  const page = await openAll();
  for (const [key, value] of Object.entries({ End: 1, ArrowLeft: 0.99, Home: 0 })) {
    await slider(page, "tangent-inertia").press(key);
    const shown = Number(await field(page, "tangent-inertia").inputValue());
    assert.deepEqual([shown, await page.evaluate(() => sky.tangentInertia)], [value, value]);
  }
  await field(page, "stars").press("ArrowUp");
  await field(page, "spring").press("ArrowDown");
  await toggle(page, "milky-way");
  await assertQuery(page, "?seed=7&stars=801&spring=0.039&tangent-inertia=0&milky-way=1");
});
