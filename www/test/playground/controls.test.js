// The playground's controls.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { fingers } from "../support/fingers.js";
import { countPixels, eventually, painted, refreshes, SITE, screen, snapshot, visit } from "../support/harness.js";
import {
  button,
  choose,
  field,
  goTo,
  notices,
  open,
  openAll,
  PHONE,
  PLAYGROUND,
  press,
  query,
  STILL,
  slider,
  toggle,
  type,
} from "../support/playground.js";
import { typeWords } from "./words.js";

test("the weight comes first, and a link unfolds the fine controls that it has tuned", async () => {
  const shown = (page) => page.getByRole("slider").evaluateAll((sliders) => sliders.map(({ ariaLabel }) => ariaLabel));
  const page = await open("");
  assert.equal(String(await shown(page)), "spring,inertia,predict,tangent-inertia,stars,meteors,followers");
  assert.match(await query(page), /^\?seed=\d+&followers=6$/);
  await page.goto(new URL("?glow=0.5", page.url()).href);
  assert.ok((await shown(page)).includes("glow"));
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
  assert.equal(await query(page), "?seed=7&stars=801&spring=0.039&tangent-inertia=0&milky-way=1&followers=0");
});

test("what is shown is what is in force", async () => {
  const page = await openAll("?seed=7&followers=6&stars=50");
  const states = async () =>
    String(
      await page
        .locator(".state:not(:empty)")
        .evaluateAll((all) => all.map(({ id, textContent }) => `${id} ${textContent}`)),
    );
  assert.equal(await states(), "radius-state idle with followers");
  for (const key of ["ArrowUp", "ArrowDown"]) await field(page, "meteors").press(key);
  await typeWords(page, "Ada");
  await eventually(async () => (await field(page, "meteors").inputValue()) > 500);
  assert.match(await states(), /^meteors-state suits the figure,followers-state idle with a figure,/);

  await type(page, "meteors", "120");
  assert.equal(await query(page), "?seed=7&stars=50&meteors=120&figure=Ada&followers=6");
  for (const name of ["meteors", "stars", "background"]) {
    await field(page, name).clear();
    await page.keyboard.press("Enter");
  }
  assert.deepEqual([await query(page), await notices(page)], ["?seed=7&figure=Ada&followers=6", ""]);
  assert.equal(await field(page, "stars").inputValue(), "800");
  await eventually(async () => (await field(page, "meteors").inputValue()) > 500);

  await type(page, "background", "white");
  assert.match(await notices(page), /The stars cannot be seen/);
  await type(page, "star-color", "navy");
  assert.equal(await notices(page), "");
});

test("the address holds the seed and the changes, and gives the same sky again", async () => {
  const page = await openAll();
  await type(page, "seed", "12");
  await choose(page, "elastic");
  await type(page, "radius", "200");
  await type(page, "spring", "0.1");
  await type(page, "background", "#102030");
  assert.equal(await query(page), "?seed=12&preset=elastic&radius=200&background=%23102030&followers=0");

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

test("a link is read as people type it, and what is wrong with it is said on the page", async () => {
  const page = await open("?stars=<b>&onclick=x&meteorColor=#66ffcc&amp;seed=7");
  assert.equal(
    await page.evaluate(() => location.search + location.hash),
    "?seed=7&meteor-color=%2366ffcc&followers=0",
  );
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

test("bad input gets a message and loses nothing, not even itself", async () => {
  const page = await openAll("?seed=7&radius=50");
  // On the way there each passes through text that is good.
  for (const [name, text, message, shown = text] of [
    ["radius", "12x", "“12x” is not a number from 0 to 2000. Using 50."],
    ["spring", "17", "“17” is not a number from 0.01 to 1. Using 1.", "1"],
    ["background", "red<b>", "“red<b>” is not a CSS colour. Using #050814."],
  ]) {
    await type(page, name, text);
    assert.ok((await notices(page)).includes(`${name}: ${message}`), message);
    assert.equal(await field(page, name).inputValue(), shown);
  }
  await field(page, "stars").fill("5");
  for (const name of ["stars", "background"]) await field(page, name).press("Escape");
  assert.equal(await query(page), "?seed=7&radius=50&spring=1&followers=0");
  assert.equal(await page.locator("[aria-invalid=true]").inputValue(), "12x");
  await slider(page, "radius").press("End");
  assert.deepEqual([await field(page, "radius").inputValue(), await notices(page)], ["2000", ""]);
});

test("on a phone nothing moves as the page loads, or as a notice comes with a click", async () => {
  const before = () => {
    window.shift = 0;
    new PerformanceObserver((list) => {
      for (const { value } of list.getEntries()) window.shift += value;
    }).observe({ type: "layout-shift" });
  };
  const page = await visit("about:blank", { ...PHONE, ...STILL, before });
  // The page is painted before its script arrives, as on a slow network.
  await page.route("**/playground.js", async (route) => {
    await eventually(() => page.evaluate(() => performance.getEntriesByType("paint").length));
    await route.continue();
  });
  await page.goto(`${SITE}${PLAYGROUND}?seed=7&stars=x`);
  await refreshes(await painted(page), 3);
  assert.equal(await page.evaluate(() => shift), 0);

  await field(page, "meteors").fill("12x");
  const place = () => button(page, "Save PNG").evaluate((button) => button.getBoundingClientRect().top + scrollY);
  const placeBefore = await place();
  await toggle(page, "Poster");
  assert.match(await notices(page), /“12x”/);
  await toggle(page, "Poster");
  assert.equal(await place(), placeBefore);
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
  assert.equal(await page.getByText("stable only").count(), 0);
  await field(page, "spring").fill("0.6");
  assert.ok(await page.getByText("stable only up to 1", { exact: true }).isVisible());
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
