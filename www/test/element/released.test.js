// What links and programs rely on. If a test here fails, one of those has broken: mend the code, and leave the test
// and the frozen data in tests/data. The light of a visit is not part of this, and visit-light.test.js holds it.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { embed, SITE } from "../support/harness.js";
import { sweep } from "../support/sweep.js";
import { play, strayBlocks } from "../support/visit.js";

const json = (path) => JSON.parse(readFileSync(path));
const VISITS = json("tests/data/visits.json");

for (const { moments, ...choices } of sweep(VISITS)) {
  test(`seed ${choices.seed} in ${choices.preset} moves as released, and looks so at rest`, async () => {
    for (const [index, { picture, ...state }] of (await play(choices)).entries()) {
      const { picture: pinnedPicture, ...pinnedState } = moments[index];
      assert.deepEqual(state, pinnedState);
      if (state.wells.length === 0) assert.equal(strayBlocks(picture, pinnedPicture), 0, `at step ${state.step}`);
    }
  });
}

test("the pinned pictures notice a change of colour, blink or orbit", async () => {
  const [{ seed, preset, moments }] = VISITS;
  for (const options of sweep([
    { "star-color": "#f6f8e0" },
    { "meteor-color": "#ff8866" },
    { twinkle: 1.2 },
    { wander: 12 },
  ])) {
    const [{ picture }] = await play({ seed, preset, options });
    assert.ok(strayBlocks(picture, moments[0].picture) > 0, JSON.stringify(options));
  }
});

test("the released options and presets keep their values", () => {
  const [released, now] = [json("tests/data/options.json"), json("dist/options.json")];
  for (const [name, { help, ...limits }] of Object.entries(released.options)) {
    assert.deepEqual({ ...now.options[name], ...limits }, now.options[name], name);
  }
  for (const [name, values] of Object.entries(released.presets)) {
    const ofReleasedOptions = Object.entries(now.presets[name]).filter(([option]) => option in released.options);
    assert.deepEqual(Object.fromEntries(ofReleasedOptions), values, name);
  }
});

const words = (text) => text.trim().split(/\s+/);

const OPTIONS = words(`stars meteors radius strength homing spread wander twinkle spring inertia predict tangent-inertia
  seed star-color meteor-color background milky-way glow followers`);
const REFLECTED = [...OPTIONS, ...words("preset paused figure secret backdrop worker touch controls")];
const LABELS = words("width height aria-label pause-label play-label");
const MEMBERS = words("play pause point release ready snapshot toBlob");
const SKY_MEMBERS = words("resize preset set figure point release tick draw meteors wells held resting free");
const PRESETS = words("company original elastic treacle sling galaxy");
const EVENTS = words("contact letgo play pause");
const PARTS = words("button figure");

test("these lists hold every name in the tables of the manual's API", () => {
  const known = [...REFLECTED, ...LABELS, ...MEMBERS, ...SKY_MEMBERS, ...PRESETS, ...EVENTS, "init", "new", "slot"];
  const sections = readFileSync("docs/api.md", "utf8").split(/^#+ /m);
  const tables = sections.filter((text) => !text.startsWith("How text is read")).join("");
  const names = tables.match(/^\| [^|]+/gm).flatMap((cell) => cell.match(/(?<=`)[a-z][\w-]*/g) ?? []);
  assert.ok(names.length > 50);
  assert.deepEqual(
    names.filter((name) => !known.includes(name)),
    [],
  );
});

test("the released names are all there", async () => {
  const properties = REFLECTED.map((name) => name.replace(/-./, (pair) => pair[1].toUpperCase()));
  const page = await embed("<star-well></star-well>");
  assert.deepEqual(
    PRESETS.filter((name) => !(name in json("dist/options.json").presets)),
    [],
  );
  for (const part of PARTS) assert.equal(await page.locator(`[part=${part}]`).count(), 1, part);
  assert.equal(await page.locator("slot[name=figure]").count(), 1);
  const events = await page.evaluate(async (types) => {
    const heard = [];
    for (const type of types) addEventListener(type, () => heard.push(type));
    sky.point(1, sky.snapshot().meteors[0].x, sky.snapshot().meteors[0].y);
    await fastForward(0.2);
    sky.pause();
    sky.play();
    return heard;
  }, EVENTS);
  assert.deepEqual(events, ["contact", "letgo", "pause", "play"]);

  const names = {
    module: ["Sky", "StarWellElement", "init"],
    sky: SKY_MEMBERS,
    element: [...properties, ...MEMBERS],
    attributes: [...REFLECTED, ...LABELS],
    snapshot: ["frames", "stars", "meteors", "wells"],
    meteor: ["x", "y", "homeX", "homeY", "held"],
  };
  const missing = await page.evaluate(
    async ([address, names]) => {
      const module = await import(address);
      const attributes = Object.fromEntries(sky.constructor.observedAttributes.map((name) => [name]));
      const snapshot = sky.snapshot();
      const owners = {
        module,
        sky: module.Sky.prototype,
        element: sky,
        attributes,
        snapshot,
        meteor: snapshot.meteors[0],
      };
      return Object.entries(names).flatMap(([owner, list]) => list.filter((name) => !(name in owners[owner])));
    },
    [`${SITE}dist/starwell.mjs`, names],
  );
  assert.deepEqual(missing, []);
});

test("the released files, entry points and commands are all there", () => {
  const { exports, scripts } = json("package.json");
  const entries = words(". ./react ./vue ./svelte ./starwell.js ./options.json ./custom-elements.json ./package.json");
  for (const entry of entries) assert.ok(entry in exports, entry);
  const commands = words("start build test test:all test:hosts release bench docs animation");
  for (const command of commands) assert.ok(command in scripts, command);
  const site = words("index.html dist/starwell.js dist/starwell.mjs www/playground/index.html www/code/index.html");
  const files = [
    ...["starwell.js", "starwell.mjs", "starwell.d.mts", "options.json"],
    ...site.map((path) => `site/${path}`),
  ];
  for (const file of files) assert.ok(existsSync(`dist/${file}`), file);
});
