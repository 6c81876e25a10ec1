// Options as people type them.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { OPTIONS, PRESETS } from "../../generated/options.js";
import { read } from "../../shared/read.js";
import { embed, painted, snapshot, visit } from "../support/harness.js";

fc.configureGlobal({ seed: 7, numRuns: 2000 });

const NUMERIC = Object.entries(OPTIONS).filter(([, option]) => option.unit !== "Color");
const numeric = fc.constantFrom(...NUMERIC);
const spaces = fc.constantFrom("", " ", "\t", " \n ");

test("any text gives a value in range, or says what is allowed", () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(..."0123456789.,_-+epx ") }));
  fc.assert(
    fc.property(numeric, text, ([name, { min, max }], text) => {
      const { value, problem } = read(name, text);
      return value === undefined ? problem.includes(String(max)) : value >= min && value <= max;
    }),
  );
});

test("a number in range is read exactly, however it is written", () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(
    fc.property(numeric, share, spaces, fc.boolean(), ([name, { unit, min, max }], share, space, other) => {
      const value = Number((min + share * (max - min)).toFixed(/Count|Switch/.test(unit) ? 0 : max > 1000 ? 2 : 3));
      const grouped = value.toLocaleString("en").replaceAll(",", other ? "_" : ",");
      const text = unit === "Count" ? grouped : String(value).replace(".", other ? "," : ".");
      const suffix = unit === "Pixels" ? (other ? " PX" : "px") : "";
      assert.deepEqual(read(name, space + text + suffix + space), { value });
    }),
  );
});

test("a number out of range is clamped, with a warning", () => {
  fc.assert(
    fc.property(numeric, fc.double({ min: 1, max: 1e30, noNaN: true }), ([name, { min, max }], excess) => {
      const problem = `is not a number from ${min} to ${max}`;
      assert.deepEqual(read(name, String(max + excess)), { value: max, problem });
      assert.deepEqual(read(name, String(min - excess)), { value: min, problem });
    }),
  );
});

test("what only looks like a number is refused", () => {
  for (const text of ["", " ", "NaN", "Infinity", "0x10", "12em", "5px", "1,2,3", "1__000", "1 2", "."]) {
    assert.equal(read("stars", text).value, undefined, text);
  }
});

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
  for (const [typed, property, value, warning] of [
    ['background="ff0000"', "background", "#ff0000"],
    ['stars="2 000"', "stars", 2000],
    ['stars="2\u202f000"', "stars", 2000],
    ['touch="\u00a0drag\u00a0"', "touch", "drag"],
    ["milky-way", "milkyWay", 1],
    ['tangentInertia="0.9"', "tangentInertia", 0.9],
    ['star-colour="red"', "starColor", "red"],
    ['stars="1.000"', "stars", 1, "is read as a decimal. Using 1."],
    ['radius="1.500"', "radius", 1.5, "is read as a decimal. Using 1.5."],
    ['stars="20,00"', "stars", 20, "is read as a decimal. Using 20."],
    ['paused="false"', "paused", true, "is on whatever it says, as in HTML. Using true."],
    ['stars="x" preset="galaxy"', "stars", 100_000, "is not a number from 0 to 500000. Using 100000."],
  ]) {
    const page = await embed(`<star-well ${typed} style="width:80px"></star-well>`);
    assert.equal(await page.evaluate((property) => sky[property], property), value, typed);
    assert.deepEqual(page.logs, warning ? [`star-well: ${typed.match(/^\S+/)} ${warning}`] : [], typed);
    await page.close();
  }
});

test("a query is read as it was meant, and an unknown name gets one warning", async () => {
  const unknown = (name, hint = "") => `star-well: the address names "${name}", which is not an option.${hint}`;
  for (const [query, expected, ...logs] of [
    ["seed=7&amp;preset=elastic", { seed: 7, preset: "elastic" }],
    ["meteor-color=#66ffcc&star-color=#fff&seed=7", { meteorColor: "#66ffcc", starColor: "#fff", seed: 7 }],
    [
      "starColor=red&meteor-colour=blue&tangent_inertia=0.5",
      { starColor: "red", meteorColor: "blue", tangentInertia: 0.5 },
    ],
    ["seed=7&paused=false&utm_source=a&fbclid=b&mc_cid=c&_ga=d#top", { seed: 7, paused: false }],
    ["sede=7", {}, unknown("sede", " Did you mean seed?")],
    ["gravity=2", {}, unknown("gravity")],
  ]) {
    const page = await painted(await visit(`index.html?${query}`));
    const read = (names) => Object.fromEntries(names.map((name) => [name, sky[name]]));
    assert.deepEqual([await page.evaluate(read, Object.keys(expected)), page.logs], [expected, logs]);
    await page.close();
  }
});

test("properties read correctly before the wasm has loaded", async () => {
  const page = await embed("<star-well></star-well>");
  const read = () => {
    const early = Object.assign(document.createElement("star-well"), { radius: 1e9, preset: "galaxy" });
    return [early.radius, early.stars, early.milkyWay, early.snapshot().stars];
  };
  assert.deepEqual(await page.evaluate(read), [2000, 100_000, 1, 0]);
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
