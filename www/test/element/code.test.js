// The code page: a sky beside the Rust that moves it. slow/code-page has more cases.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { counts, field, linked, middleOf, open, PAGE, STILL, type } from "../support/code-page.js";
import { fingers } from "../support/fingers.js";
import {
  assertIdle,
  assertNear,
  eventually,
  fastForward,
  fastForwardUntil,
  PHONE,
  painted,
  refreshes,
  SITE,
  snapshot,
  someHeld,
  stopClock,
  until,
  visit,
} from "../support/harness.js";

test("from a disk, the laws and every file are the text that is in src", async () => {
  const page = await painted(await visit(pathToFileURL(`dist/site/${PAGE}`).href, STILL));
  for (const path of ["src/sim/law.rs", "src/sim/spring.rs"]) {
    const [step] = readFileSync(path, "utf8").match(/^ {4}pub fn step.*?^ {4}}\n/ms);
    const lines = await page.locator(`[data-law="${path}"] .line`).allTextContents();
    assert.equal(lines.join(""), step.replace(/^ {4}/gm, ""));
  }

  const rust = readdirSync("src", { recursive: true }).filter((path) => path.includes("."));
  const paths = ["Cargo.toml", ...rust.map((path) => `src/${path}`).sort()];
  assert.deepEqual(await page.locator("optgroup option").allTextContents(), paths);
  await page.getByRole("button", { name: "law.rs" }).click();
  await page.getByRole("region", { name: "src/sim/law.rs" }).getByText("pub struct Law").waitFor();
  const texts = await page.evaluate(() =>
    Object.values(starwellSource).map(
      (innerHTML) => Object.assign(document.createElement("pre"), { innerHTML }).textContent,
    ),
  );
  assert.deepEqual(
    texts,
    paths.map((path) => readFileSync(path, "utf8")),
  );

  await page.getByLabel("Source file").selectOption("The two laws");
  await field(page, "spread").waitFor();
  assert.deepEqual(page.logs, []);
});

test("a value is dragged, typed or stepped, goes into the link, and is reset to the author's", async () => {
  const page = await open("?seed=7&preset=elastic&spread=0,5&radius=120", STILL);
  const shown = () =>
    page.getByRole("spinbutton").evaluateAll((all) => all.map((one) => `${one.ariaLabel} ${one.value}`).join(", "));
  const authors =
    "radius 120, spread 0.5, strength 0.09, homing 0.04, predict 0.2, tangent-inertia 0.7, inertia 0.9, spring 0.1";
  assert.equal(await shown(), authors);
  const before = await snapshot(page);

  await page.mouse.move(...(await middleOf(field(page, "spread"))));
  await page.mouse.down();
  const [x, y] = await middleOf(field(page, "spread"));
  await page.mouse.move(x - 41, y);
  assert.equal(await page.evaluate(() => sky.spread), 0.4, "before the button is up");
  await page.mouse.up();
  await field(page, "strength").click();
  await page.keyboard.type("0,25");
  await field(page, "tangent-inertia").press("ArrowUp");
  await field(page, "inertia").press("End");
  await field(page, "radius").press("PageDown");

  const inForce = () => page.evaluate(() => [sky.spread, sky.strength, sky.tangentInertia, sky.inertia, sky.radius]);
  assert.deepEqual(await inForce(), [0.4, 0.25, 0.71, 0.95, 70]);
  assert.deepEqual((await snapshot(page)).meteors, before.meteors, "the sky has not started again");
  const readers = { radius: "70", strength: "0.25", spread: "0.4", inertia: "0.95", "tangent-inertia": "0.71" };
  assert.deepEqual(await linked(page), { seed: "7", preset: "elastic", ...readers });

  await page.getByRole("button", { name: "Reset" }).click();
  assert.equal(await shown(), authors);
  assert.deepEqual(await inForce(), [0.5, 0.09, 0.7, 0.9, 120]);
});

test("bad text gets a message, and an emptied field is the author's again", async () => {
  const page = await open("?homing=0.2", STILL);
  await stopClock(page);
  for (const [text, value, message] of [
    ["<b>fast", "0.2", "homing “<b>fast” is not a number from 0.005 to 1. Using 0.2."],
    ["7", "1", "homing “7” is not a number from 0.005 to 1. Using 1."],
    ["", "0.2", ""],
  ]) {
    await field(page, "homing").fill(text);
    await page.keyboard.press("Tab");
    assert.equal(await field(page, "homing").inputValue(), value);
    assert.equal(await page.getByRole("status", { includeHidden: true }).textContent(), message);
  }
});

test("no half-typed value stays in force, and Escape takes the typing back", async () => {
  const page = await open("?seed=7", STILL);
  await type(page, "spread", "0.6");
  const inForce = async () => [await page.evaluate(() => sky.spread), (await linked(page)).spread];
  for (const [text, value] of [
    ["0.9", 0.8],
    ["0.2x", 0.6],
  ]) {
    await field(page, "spread").selectText();
    await page.keyboard.type(text);
    assert.deepEqual(await inForce(), [value, String(value)]);
    await page.keyboard.press("Escape");
    assert.deepEqual([await field(page, "spread").inputValue(), ...(await inForce())], ["0.6", 0.6, "0.6"]);
  }
});

test("outside a frame a reload keeps the tab, and a link that is opened again gives the author's sky", async () => {
  const page = await open("?seed=7", { ...STILL, viewport: { width: 400, height: 600 } });
  await page.getByRole("tab", { name: "Code" }).click();
  await page.reload();
  await type(page, "spread", "0.7");
  await page.goto(`${SITE}${PAGE}?seed=7`);
  assert.deepEqual(await (await painted(page)).evaluate(() => [sky.spread, document.body.dataset.tab]), [
    0.4,
    "sketch",
  ]);
});

test("a scripted pointer visits while the reader is in the code, and the arms count its meteors", async () => {
  const page = await open("?seed=7&radius=150&wander=0");
  await until(page, someHeld);
  await page.mouse.move(200, 300);
  await fastForwardUntil(page, ({ wells }) => wells.length === 1 && wells[0].x === 200);
  await fastForward(page, 3, 10);
  const held = (await snapshot(page)).meteors.filter((meteor) => meteor.held).length;
  assert.ok(held > 0);
  await eventually(async () => String(await counts(page)) === String([held, 120 - held]));

  await type(page, "radius", "0");
  await eventually(async () => String(await counts(page)) === "0,120");
  await page.evaluate(() => sky.pause());
  await assertIdle(page);
});

test("`followers` decides the radius, unless the author or the reader gives one, or the preset is `original`", async () => {
  const page = await open("?seed=7", STILL);
  const reach = () =>
    page.evaluate(() => [sky.followers, !document.querySelector("#followers-note").hidden, sky.hasAttribute("radius")]);
  assert.deepEqual(await reach(), [6, true, false]);
  await field(page, "radius").press("ArrowUp");
  assert.deepEqual(await reach(), [0, false, true]);
  assert.deepEqual(Object.keys(await linked(page)).sort(), ["radius", "seed"]);
  for (const [query, radius] of [
    ["?radius=50", "50"],
    ["?preset=original", "120"],
  ]) {
    await page.goto(SITE + PAGE + query);
    await field(await painted(page), "followers").waitFor({ state: "hidden" });
    assert.equal(await field(page, "radius").inputValue(), radius);
  }

  await page.goto(`${SITE}${PAGE}?figure=Hello`);
  await page.getByText("The loose meteors").waitFor();
  await field(page, "radius").press("ArrowUp");
  await page.getByText("The loose meteors").waitFor({ state: "hidden" });
});

test("on a phone only a drag sideways changes a number, and a tapped one keeps its help", async () => {
  const page = await open("", { ...PHONE, reducedMotion: "reduce" });
  await page.getByRole("tab", { name: "Code" }).tap();
  const hand = await fingers(page);
  const swipe = async (name, ...offsets) => {
    await hand.swipe(await middleOf(field(page, name)), ...offsets);
    await hand.lift();
  };
  await swipe("spread", [82, 0]);
  assert.equal(await field(page, "spread").inputValue(), "0.6");
  assert.equal(await page.locator("input:focus").count(), 0, "a drag raises no keyboard");
  const dragged = await linked(page);

  await swipe("homing", [5, 0]);
  assert.equal(await page.locator("input:focus").getAttribute("aria-label"), "homing");
  assert.match(await page.locator("#help").textContent(), /^homing /);
  // The first sets off sideways, as a thumb does, and the second drifts.
  await swipe("radius", [40, 0], [0, -100]);
  await swipe("strength", [40, -150]);
  await page.waitForFunction(() => laws.scrollTop > 50);
  assert.deepEqual(await linked(page), dragged);
});

test("on the Code tab the keyboard's well stops at the edge of the strip", async () => {
  const page = await open("?seed=7&preset=original", { viewport: { width: 350, height: 500 } });
  await page.getByRole("tab", { name: "Sketch" }).press("ArrowRight");
  await stopClock(page);
  for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
  const strip = await page.locator("#sketch").boundingBox();
  const sky = await page.locator("star-well").boundingBox();
  for (const [key, edge] of Object.entries({ ArrowUp: strip.y, ArrowDown: strip.y + strip.height })) {
    await page.keyboard.down(key);
    await refreshes(page, 2);
    await fastForward(page, 1, 10);
    await page.keyboard.up(key);
    assertNear(sky.y + (await snapshot(page)).wells[0].y, edge, 1);
  }
});
