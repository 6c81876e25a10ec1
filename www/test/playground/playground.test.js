// The playground's controls.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { OPTIONS } from "../../generated/options.js";
import { fingers } from "../support/fingers.js";
import { countPixels, PHONE, painted, screen, snapshot, visit } from "../support/harness.js";
import { choose, field, open, openAll, PLAYGROUND, press, query, slider, toggle, type } from "../support/playground.js";

const SLIDERS = Object.entries(OPTIONS).filter(([name, { unit }]) => name !== "seed" && !/Color|Switch/.test(unit));

test("a newcomer sees a few controls, and a link unfolds those that it has tuned", async () => {
  const shown = async (query) => (await open(query)).getByRole("slider").count();
  assert.equal(await shown(""), 3);
  assert.equal(await shown("?spring=0.5"), 7);
});

test("each slider spans its range, and every arrow key changes its value", async () => {
  const page = await openAll();
  for (const [name, { min, max }] of SLIDERS) {
    const after = async (key) => {
      await slider(page, name).press(key);
      return Number(await field(page, name).inputValue());
    };
    const values = [Number(await field(page, name).inputValue())];
    const key = values[0] === min ? "ArrowRight" : "ArrowLeft";
    for (let presses = 0; presses < 5; presses++) values.push(await after(key));
    assert.equal(new Set(values).size, 6, `${name}: ${values}`);
    assert.deepEqual([await after("End"), await after("Home")], [max, min]);
    assert.equal(await page.evaluate((name) => sky[name.replace(/-i/, "I")], name), min);
  }
  await type(page, "radius", "1999");
  await slider(page, "radius").press("ArrowRight");
  assert.equal(await field(page, "radius").inputValue(), "2000");
});

test("a wide range is logarithmic", async () => {
  const position = await slider(await open(), "stars").evaluate(({ value, max }) => value / max);
  assert.ok(position > 0.2 && position < 0.5, "800 of 500,000 lies well along the slider");
});

test("the up and down arrows step a field, and a switch is a checkbox", async () => {
  const page = await openAll();
  await field(page, "stars").press("ArrowUp");
  await field(page, "spring").press("ArrowDown");
  await toggle(page, "milky-way");
  assert.equal(await query(page), "?seed=7&stars=801&spring=0.039&milky-way=1");
});

test("a new sky has six followers and says so, while a link keeps its own reach", async () => {
  const page = await openAll("?utm_source=mail");
  assert.match(await query(page), /^\?seed=\d+&followers=6$/);
  await type(page, "radius", "200");
  assert.match(await query(page), /^\?seed=\d+&radius=200$/);
  await press(page, "Reset");
  assert.match(await query(page), /^\?seed=\d+&followers=6$/);
  assert.match(await query(await open("?preset=elastic")), /^\?seed=\d+&preset=elastic$/);
});

test("the address holds the seed and the changes, and gives the same sky again", async () => {
  const page = await openAll();
  await type(page, "seed", "12");
  await choose(page, "elastic");
  await type(page, "radius", "200");
  await type(page, "spring", "0.1");
  await type(page, "background", "#102030");
  assert.equal(await query(page), "?seed=12&preset=elastic&radius=200&background=%23102030");

  const describe = async (page) => {
    const [{ homeX }] = (await snapshot(await painted(page))).meteors;
    return page.evaluate((x) => [sky.radius, sky.inertia, sky.background, (x / sky.offsetWidth).toFixed(4)], homeX);
  };
  const tuned = await describe(page);
  assert.deepEqual(await describe(await open(await query(page))), tuned);
  await page.getByRole("link", { name: "Full window" }).click();
  await page.waitForURL(/starwell\/index\.html/);
  assert.deepEqual(await describe(page), tuned);
});

test("a link is read as people type it, and what is wrong with it is said on the page", async () => {
  const page = await open("?stars=<b>&onclick=x&meteorColor=#66ffcc&amp;seed=7");
  assert.equal(await page.evaluate(() => location.search + location.hash), "?seed=7&meteor-color=%2366ffcc");
  assert.ok(await page.getByText("The link’s stars, “<b>”, is not a number from 0 to 500000.").isVisible());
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

test("bad input gets a message and loses nothing", async () => {
  const page = await openAll("?seed=7&radius=50");
  // On the way there each passes through text that is good.
  for (const [name, text, message] of [
    ["radius", "12x", "“12x” is not a number from 0 to 2000. Using 50."],
    ["spring", "17", "“17” is not a number from 0.01 to 1. Using 1."],
    ["background", "red<b>", "“red<b>” is not a CSS colour. Using #050814."],
  ]) {
    await type(page, name, text);
    assert.ok(await page.getByText(message).isVisible(), message);
  }
  await field(page, "stars").fill("5");
  await page.keyboard.press("Escape");
  assert.equal(await query(page), "?seed=7&radius=50&spring=1");
});

test("the plot follows the real spring, and says when predict is limited", async () => {
  const page = await openAll();
  const figures = async (preset) => {
    await page.getByRole("radio", { name: preset }).check();
    return page.getByRole("definition").allInnerTexts();
  };
  assert.deepEqual(await figures("original"), ["0%", "0.02 s"]);
  assert.equal((await figures("treacle"))[0], "0%");
  assert.deepEqual(await figures("company"), ["13%", "0.45 s"]);

  const turn = () => page.locator("#turn-well").getAttribute("points");
  const before = await turn();
  await field(page, "tangent-inertia").fill("1");
  assert.notEqual(await turn(), before);

  await field(page, "predict").fill("5");
  assert.equal(await page.getByText("Limited to").count(), 0);
  await field(page, "spring").fill("0.6");
  assert.ok(await page.getByText("Limited to 1,").isVisible());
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
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`),
    [],
  );
});

test("on a phone every target is 44 px, and each field shows its whole value", async () => {
  const page = await openAll("?seed=4294967295&background=rgba(100, 100, 140, 0.55)", PHONE);
  const faults = await page.locator(".panel :is(a, button, input, summary):visible").evaluateAll((targets) =>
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
