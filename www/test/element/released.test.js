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

test("the released names are all there", async () => {
  const options = Object.keys(json("tests/data/options.json").options);
  const properties = options.map((name) => name.replace(/-./, (pair) => pair[1].toUpperCase()));
  const page = await embed("<star-well></star-well>");
  const names = {
    module: ["Sky", "StarWellElement", "init"],
    sky: "resize preset set point release tick draw meteors wells held resting free".split(" "),
    element: [...properties, ..."preset touch controls paused backdrop ready play pause snapshot toBlob".split(" ")],
    attributes: [...options, ..."preset touch controls paused backdrop pause-label play-label".split(" ")],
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
  for (const entry of [".", "./starwell.js", "./options.json", "./package.json"]) assert.ok(entry in exports, entry);
  for (const command of ["start", "build", "test", "bench", "docs", "animation"])
    assert.ok(command in scripts, command);
  const site = ["index.html", "dist/starwell.js", "dist/starwell.mjs", "www/playground/index.html"];
  const files = [
    ...["starwell.js", "starwell.mjs", "starwell.d.mts", "options.json"],
    ...site.map((path) => `site/${path}`),
  ];
  for (const file of files) assert.ok(existsSync(`dist/${file}`), file);
});
