// Options as people type them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { OPTIONS, PRESETS } from "../../generated/options.js";
import {
  blankPage,
  embed,
  eventually,
  host,
  painted,
  refreshes,
  replaceBody,
  SCRIPT,
  snapshot,
  someHeld,
  until,
  visit,
  wellAt,
} from "../support/harness.js";

const NUMERIC = Object.entries(OPTIONS).filter(([, option]) => option.unit !== "Color");

test("each bad option gets one warning that names it, and the sky runs", async () => {
  const page = await embed(
    '<star-well stars="1,000" radius="9999" spring="stiff" preset="Bouncy" background="nightish" strength=" 0,2"></star-well>',
  );
  assert.deepEqual(page.logs, [
    'star-well: radius="9999" is not a number from 0 to 2000. Using 2000.',
    'star-well: spring="stiff" is not a number from 0.01 to 1. Using 0.04.',
    'star-well: preset="Bouncy" is not one of company, original, elastic, treacle, sling, galaxy. Using company.',
    'star-well: background="nightish" is not a CSS colour. Using #050814.',
  ]);
  assert.deepEqual(await page.evaluate(() => [sky.snapshot().stars, sky.strength]), [1000, 0.2]);
});

test("a value is read as it was meant, or one warning says how it was read", async () => {
  const page = await blankPage();
  for (const [typed, property, value, warning] of [
    ['background="ff0000"', "background", "#ff0000"],
    ['stars="2 000"', "stars", 2000],
    ['stars="2\u202f000"', "stars", 2000],
    ['touch="\u00a0drag\u00a0"', "touch", "drag"],
    ["milky-way", "milkyWay", 1],
    ['tangentInertia="0.9"', "tangentInertia", 0.9],
    ['star-colour="red"', "starColor", "red"],
    ['stars="1.000"', "stars", 1000],
    ['radius="1.500"', "radius", 1.5, "is read as a decimal. Using 1.5."],
    ['stars="20,00"', "stars", 20, "is read as a decimal. Using 20."],
    ['followers="x" radius="50"', "followers", 0, "is not a number from 0 to 200. Using the default."],
    ['star-color="nope" background="white"', "starColor", "#16214d", "is not a CSS colour. Using the default."],
    ['predict="99" spring="1"', "predict", 12, "is not a number from 0 to 12."],
    ['stars="x" preset="galaxy"', "stars", 100_000, "is not a number from 0 to 500000. Using 100000."],
  ]) {
    await replaceBody(page, `<star-well ${typed} style="width:80px"></star-well>`);
    assert.equal(await page.evaluate((property) => sky[property], property), value, typed);
    assert.deepEqual(page.logs, warning ? [`star-well: ${typed.match(/^\S+/)} ${warning}`] : [], typed);
  }
});

test("a flag that says false is off, as an attribute and as a property", async () => {
  const page = await embed(
    '<star-well paused="false" backdrop=" No " worker="0" secret="off" figure="Hi"></star-well>',
  );
  const flags = () => page.evaluate(() => [sky.paused, sky.backdrop, sky.worker, sky.secret]);
  assert.deepEqual([await flags(), page.logs, page.workers()], [[false, false, false, false], [], []]);
  assert.equal(await page.evaluate(() => getComputedStyle(sky).position), "static");
  await page.getByRole("button").click();
  assert.deepEqual(await flags(), [true, false, false, false]);
  await page.evaluate(() => Object.assign(sky, { paused: "false", backdrop: "true" }));
  assert.deepEqual(await flags(), [false, true, false, false]);
  assert.equal(await page.evaluate(() => getComputedStyle(sky).position), "absolute");
});

test("the page gives its query to its sky, and an unknown name gets one warning", async () => {
  const page = await painted(
    await visit("index.html?preset=elastic&amp;tangent_inertia=0.5&paused=false&sede=1&fbclid=b&starColor=#fff&seed=7"),
  );
  const read = () => [sky.preset, sky.tangentInertia, sky.paused, sky.starColor, sky.seed];
  assert.deepEqual(await page.evaluate(read), ["elastic", 0.5, false, "#fff", 7]);
  assert.deepEqual(page.logs, ['star-well: the address names "sede", which is not an option. Did you mean seed?']);
});

function holdBackWasm() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = (...args) =>
    new Promise((resolve) => {
      window.letWasmLoad = () => resolve(instantiate(...args));
    });
}

test("before the wasm has loaded, properties read correctly, and what is set or called then is kept", async () => {
  const page = await visit(host(`${SCRIPT}<star-well radius="1e9"></star-well>`), { before: holdBackWasm });
  await eventually(() => page.evaluate(() => "letWasmLoad" in window));
  const read = () => {
    const apart = Object.assign(document.createElement("star-well"), { radius: 1e9, preset: "galaxy" });
    sky.preset = "galaxy";
    sky.point("mine", 100, 50);
    sky.ready.then(() => Object.assign(window, { wasReady: true }));
    return [sky, apart].map((early) => [early.radius, early.stars, early.milkyWay, early.snapshot().stars]);
  };
  assert.deepEqual(await page.evaluate(read), Array(2).fill([2000, 100_000, 1, 0]));
  await refreshes(page, 3);
  assert.deepEqual(await page.evaluate(() => ["wasmMemory" in window, "wasReady" in window]), [false, false]);

  await page.evaluate(() => letWasmLoad());
  assert.equal(await page.evaluate(() => sky.ready), true);
  assert.equal((await wellAt(page, 100, 50)).stars, 100_000);
});

test("any spelling of an attribute is live, and its property takes it away", async () => {
  const page = await embed("<star-well></star-well>");
  const read = (key) => [
    sky.setAttribute(key, "red"),
    sky.starColor,
    Object.assign(sky, { starColor: null }).starColor,
  ];
  for (const key of ["star-colour", "star_color", "starColor"]) {
    assert.deepEqual((await page.evaluate(read, key)).slice(1), ["red", "#f6f8ff"], key);
  }
});

test("many changes are one update and one paint", async () => {
  const page = await embed("<star-well paused></star-well>");
  const change = async () => {
    const { frames } = sky.snapshot();
    Object.assign(sky, { stars: 50, meteors: 9, seed: 3, background: "navy", preset: "sling" });
    await nextFrame();
    const after = sky.snapshot();
    return [after.frames - frames, after.stars, after.meteors.length];
  };
  assert.deepEqual(await page.evaluate(change), [1, 50, 9]);
});

test("whatever CSS calls a colour keeps the sky running", async () => {
  const page = await embed('<star-well style="--Night:navy"></star-well>');
  for (const color of [
    "RED",
    "oklch(70% 0.1 200)",
    "color-mix(in srgb, red, blue)",
    "var(--Night)",
    "var(--none)",
    "inherit",
    "light-dark(red, blue)",
    "Canvas",
  ]) {
    await page.evaluate((color) => Object.assign(sky, { background: color, meteorColor: color, stars: 0 }), color);
    assert.equal((await snapshot(page)).meteors.length, 120, color);
  }
  assert.deepEqual(page.logs, []);
});

test("every option is a property that writes its attribute, and wins over the preset in any order", async () => {
  const page = await embed("<star-well paused></star-well>");
  for (const [name, { min }] of NUMERIC.filter(([name]) => name !== "seed")) {
    const seen = await page.evaluate(
      ([name, value]) => {
        const property = name.replace(/-./, (pair) => pair[1].toUpperCase());
        sky[property] = value;
        sky.preset = "original";
        const given = [sky.getAttribute(name), sky[property]];
        sky[property] = undefined;
        const fromPreset = sky[property];
        sky.preset = null;
        return [...given, fromPreset, sky[property]];
      },
      [name, min],
    );
    assert.deepEqual(seen, [String(min), min, PRESETS.original[name] ?? OPTIONS[name].default, OPTIONS[name].default]);
  }
});

test("with no option a still well holds a few, in a phone's column and on a 4K screen", async () => {
  const page = await blankPage();
  for (const size of ["width:350px;height:197px", "width:3840px;height:2160px"]) {
    await replaceBody(page, `<star-well seed="7" stars="0" style="${size}"></star-well>`);
    await page.evaluate(() => sky.point(1, sky.offsetWidth / 2, sky.offsetHeight / 2));
    const held = (await until(page, someHeld)).meteors.filter(({ held }) => held).length;
    assert.ok(held >= 3 && held <= 12, `${held} with ${size}`);
  }
});

test("a radius turns the default of followers off, and with both given followers wins, with one warning", async () => {
  const page = await blankPage();
  for (const [attributes, followers, warnings] of [
    ["", 6, 0],
    ['radius="120"', 0, 0],
    ['preset="original"', 0, 0],
    ['radius="90" followers="0"', 0, 0],
    ['radius="90" followers="4"', 4, 1],
    ['radius="90" followers="4" figure="Hi"', 4, 0],
  ]) {
    await replaceBody(page, `<star-well paused ${attributes}></star-well>`);
    const inForce = await page.evaluate(() => Object.assign(sky, { stars: 9 }).followers);
    assert.deepEqual([inForce, page.logs.length], [followers, warnings], attributes);
  }
});

test("several presets are applied in order", async () => {
  const page = await embed('<star-well paused preset="galaxy elastic" stars="9"></star-well>');
  const values = (preset) => [Object.assign(sky, { preset }).meteors, sky.spring, sky.predict];
  assert.deepEqual(await page.evaluate(values, "galaxy elastic"), [600, 0.1, 0.2]);
  assert.deepEqual(await page.evaluate(values, "treacle elastic"), [120, 0.1, 0]);
  assert.deepEqual(await page.evaluate(values, "elastic treacle"), [120, 0.02, 0]);
});

test("only the seed rearranges the sky", async () => {
  const page = await embed("<star-well></star-well>");
  const homes = async (changes) => {
    await page.evaluate((changes) => void Object.assign(sky, changes), changes);
    return (await snapshot(page)).meteors.slice(0, 50).map((meteor) => meteor.homeX);
  };
  const first = await homes({});
  assert.deepEqual(await homes({ preset: "sling", stars: 5000, meteors: 50, wander: 90 }), first);
  assert.notDeepEqual(await homes({ seed: 1 }), first);
  assert.deepEqual(await homes({ seed: undefined }), first);
});
