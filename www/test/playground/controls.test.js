// The playground's controls. slow/playground-controls has more cases.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, painted, refreshes, SITE, visit } from "../support/harness.js";
import {
  assertQuery,
  button,
  field,
  notices,
  open,
  openAll,
  PHONE,
  PLAYGROUND,
  query,
  STILL,
  slider,
  toggle,
  type,
  typeWords,
} from "../support/playground.js";

const robots = (page) => page.evaluate(() => document.querySelector("meta[name=robots]")?.content);

test("the spring comes first of the sliders, and a link unfolds the fine controls that it has tuned", async () => {
  const shown = (page) => page.getByRole("slider").evaluateAll((sliders) => sliders.map(({ ariaLabel }) => ariaLabel));
  const page = await open("");
  assert.equal(String(await shown(page)), "spring,inertia,predict,tangent-inertia,stars,meteors,followers");
  assert.match(await query(page), /^\?seed=\d+$/);
  assert.equal(await robots(page), undefined);
  await page.goto(new URL("?glow=0.5", page.url()).href);
  assert.ok((await shown(page)).includes("glow"));
});

test("what is shown is what is in force", async () => {
  const page = await openAll("?seed=7&stars=50");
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
  assert.match(await states(), /^meteors-state suits the figure,radius-state suits the figure,/);

  await type(page, "meteors", "120");
  await assertQuery(page, "?seed=7&stars=50&meteors=120&figure=Ada");
  for (const name of ["meteors", "stars", "background"]) {
    await field(page, name).clear();
    await page.keyboard.press("Enter");
  }
  assert.deepEqual([await query(page), await notices(page)], ["?figure=Ada&seed=7", ""]);
  assert.equal(await field(page, "stars").inputValue(), "800");
  await eventually(async () => (await field(page, "meteors").inputValue()) > 500);

  await type(page, "background", "white");
  const colors = ["star-color", "meteor-color"];
  const inFields = await Promise.all(colors.map((name) => field(page, name).inputValue()));
  const inSwatches = await Promise.all(colors.map((name) => page.getByLabel(`Pick ${name}`).inputValue()));
  assert.deepEqual([inFields, inSwatches], Array(2).fill(["#16214d", "#b4530a"]));
  assert.equal(await notices(page), "");
  await type(page, "star-color", "#f6f8ff");
  assert.match(await notices(page), /The stars cannot be seen/);
  await type(page, "star-color", "navy");
  assert.equal(await notices(page), "");
});

test("a link is read as people type it, and what is wrong with it is said on the page", async () => {
  const page = await open("?stars=<b>&onclick=x&meteorColor=#66ffcc&amp;seed=7");
  assert.equal(await page.evaluate(() => location.search + location.hash), "?meteor-color=%2366ffcc&seed=7");
  assert.ok(await page.getByText("The link’s stars, “<b>”, is not a number from 0 to 500000.").isVisible());
  assert.equal(await robots(page), "noindex", "since the notice quotes the address");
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
  await assertQuery(page, "?seed=7&radius=50&spring=1");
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
  await page.goto(`${SITE}${PLAYGROUND}?stars=x&seed=7#figure`);
  await refreshes(await painted(page), 3);
  assert.deepEqual(await page.evaluate(() => [shift, scrollY, document.activeElement.id]), [0, 0, "figure"]);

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
