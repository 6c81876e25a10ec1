// Tuning a sky in the playground.

import assert from "node:assert/strict";
import { test } from "node:test";
import { OPTIONS } from "../generated/options.js";
import { fingers } from "./fingers.js";
import { PHONE, painted, snapshot, visit } from "./harness.js";

const open = async (query = "?seed=7") =>
  painted(await visit(`www/playground/index.html${query}`, { viewport: { width: 1100, height: 700 } }));
const query = (page) => page.evaluate(() => location.search);
const field = (page, name) => page.getByRole("spinbutton", { name, exact: true });
const slider = (page, name) => page.getByRole("slider", { name, exact: true });

test("each number has a field and a slider that span its range, by keyboard", async () => {
  const page = await open();
  for (const [name, { min, max }] of Object.entries(OPTIONS).filter(([, { unit }]) => unit !== "Color")) {
    for (const [key, value] of [
      ["End", max],
      ["Home", min],
    ]) {
      await slider(page, name).press(key);
      assert.equal(await field(page, name).inputValue(), String(value));
      assert.equal(await page.locator("star-well").getAttribute(name), String(value));
    }
    for (let presses = 0; presses < 8; presses++) await slider(page, name).press("ArrowRight");
    assert.ok(Number(await field(page, name).inputValue()) > min, name);
  }
});

test("a wide range is logarithmic", async () => {
  const page = await open();
  const position =
    Number(await slider(page, "stars").inputValue()) / Number(await slider(page, "stars").getAttribute("max"));
  assert.ok(position > 0.2 && position < 0.5, "800 of 500,000 lies well along the slider");
});

test("the address holds the seed and the changes, and gives the same sky again", async () => {
  const page = await open("");
  assert.match(await query(page), /^\?seed=\d+$/);
  await field(page, "seed").fill("12");
  await page.getByRole("radio", { name: "elastic" }).check();
  await field(page, "radius").fill("200");
  await field(page, "spring").fill("0.1");
  await page.getByRole("textbox", { name: "background", exact: true }).fill("#102030");
  assert.equal(await query(page), "?seed=12&preset=elastic&radius=200&background=%23102030");

  const describe = async (page) => {
    const [{ homeX }] = (await snapshot(await painted(page))).meteors;
    return page.evaluate((x) => [sky.radius, sky.inertia, sky.background, (x / sky.offsetWidth).toFixed(4)], homeX);
  };
  const tuned = await describe(page);
  await page.reload();
  assert.deepEqual(await describe(page), tuned);
  await page.getByRole("link", { name: "Full window" }).click();
  await page.waitForURL(/starwell\/index\.html/);
  assert.deepEqual(await describe(page), tuned);
});

test("the address catches up after a long drag", async () => {
  const page = await open();
  for (let presses = 0; presses < 60; presses++) await slider(page, "twinkle").press("ArrowRight");
  await page.waitForURL(/twinkle=1\.6$/);
});

test("a preset takes over the spring, and Reset keeps only the seed", async () => {
  const page = await open("?seed=7&spring=0.5&radius=50&onclick=x");
  await page.getByRole("radio", { name: "treacle" }).check();
  assert.equal(await query(page), "?seed=7&preset=treacle&radius=50");
  await page.getByRole("button", { name: "Reset" }).click();
  assert.equal(await query(page), "?seed=7");
  await page.getByRole("button", { name: "New seed" }).click();
  assert.equal(await query(page), `?seed=${await field(page, "seed").inputValue()}`);
  assert.notEqual(await query(page), "?seed=7");
});

test("bad input gets a message and loses nothing", async () => {
  const page = await open("?seed=7&radius=50");
  for (const [input, text, message] of [
    [field(page, "radius"), "", "radius takes a number from 0 to 2000. Using 50."],
    [field(page, "spring"), "7", "spring takes a number from 0.01 to 1. Using 1."],
    [
      page.getByRole("textbox", { name: "background", exact: true }),
      "<b>",
      "“<b>” is not a CSS colour. Using #050814.",
    ],
  ]) {
    // On the way there it passes through text that is good.
    await input.press("End");
    await input.press("Backspace");
    await input.fill(text);
    await input.press("Enter");
    assert.ok(await page.getByText(message).isVisible(), message);
  }
  assert.equal(await query(page), "?seed=7&radius=50&spring=1");
});

test("the plot follows the real spring, and says when predict is limited", async () => {
  const page = await open();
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

test("a decimal comma is a decimal point", async () => {
  const page = await open();
  await field(page, "spring").clear();
  await field(page, "spring").pressSequentially("0,1");
  assert.equal(await query(page), "?seed=7&spring=0.1");
});

test("going back within the page leaves the address true", async () => {
  const page = await open();
  await page.getByRole("link", { name: "Take it with you" }).click();
  await page.getByRole("radio", { name: "elastic" }).check();
  await page.goBack();
  await page.waitForURL(/seed=7&preset=elastic$/);
});

test("on a phone a slider answers a drag or a tap, but not a scroll that starts on it", async () => {
  const page = await painted(await visit("www/playground/index.html?seed=7", PHONE));
  const hand = await fingers(page);
  const gesture = async (share, ...drag) => {
    await slider(page, "inertia").evaluate((input) => input.scrollIntoView({ block: "center" }));
    const { x, y, width, height } = await slider(page, "inertia").boundingBox();
    await hand.press([x + share * width, y + height / 2]);
    if (drag.length) await hand.drag(drag);
    await hand.lift();
    return Promise.all(
      [field(page, "inertia"), slider(page, "inertia")].map(async (input) => Number(await input.inputValue())),
    );
  };
  assert.ok((await gesture(0.25)).every((value) => value > 0.2 && value < 0.26));
  assert.deepEqual(await gesture(0.5, 180, 0), [0.95, 0.95]);
  assert.deepEqual(await gesture(0.25, 0, -120), [0.95, 0.95]);
});
