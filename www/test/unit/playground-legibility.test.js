import assert from "node:assert/strict";
import { test } from "node:test";
import { illegibleOptions } from "../../playground/tuning/legibility.js";
import { readLink } from "../../playground/tuning/link.js";

const opened = (search) => readLink({ search, hash: "" }).draft;
const named = (search) => illegibleOptions(opened(search));

test("a name is spoiled by `wander`, a secret by `radius` and `strength`, and both by few meteors", () => {
  const tuned = "?meteors=150&wander=40&radius=100&strength=0.02";
  assert.deepEqual(named(tuned), []);
  assert.deepEqual(named(`${tuned}&figure=Ada`), ["meteors", "wander"]);
  assert.deepEqual(named(`${tuned}&figure=Ada&secret`), ["meteors", "radius", "strength"]);
  assert.deepEqual(illegibleOptions({ ...opened(tuned), picture: "data:," }), ["meteors", "wander"]);
});

test("values that read well, and those that a figure or a preset chooses, are left alone", () => {
  for (const tuned of ["?preset=galaxy", "?meteors=5000&wander=0&radius=2000&strength=0.5"]) {
    assert.deepEqual(named(`${tuned}&figure=Ada`), []);
    assert.deepEqual(named(`${tuned}&figure=Ada&secret`), []);
  }
});

test("more words need more meteors", () => {
  assert.deepEqual(named("?meteors=400&figure=Ada"), []);
  assert.deepEqual(named("?meteors=400&figure=Thank you for all the years"), ["meteors"]);
});
