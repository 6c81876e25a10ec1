import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { OPTIONS, PRESETS, WEIGHTS } from "../../playground/table.js";
import { draftOf, settingsOf, withChoice, withEdit } from "../../playground/tuning/draft.js";
import { readLink } from "../../playground/tuning/link.js";
import { writeQuery } from "../../shared/link.js";

const opened = (search) => readLink({ search, hash: "" }).draft;
const query = (draft) => writeQuery(settingsOf(draft));
const withWeight = (draft, weight) => withChoice(draft, "weight", weight);
const withSky = (draft, sky) => withChoice(draft, "sky", sky);
const edited = (search, ...edits) => query(edits.reduce((draft, edit) => withEdit(draft, ...edit), opened(search)));

test("a new sky has six followers, and a link keeps its own reach and states it", () => {
  assert.match(query(opened("?utm_source=mail")), /^\?seed=\d+&followers=6$/);
  assert.match(query(opened("?preset=elastic")), /^\?seed=\d+&preset=elastic&followers=0$/);
});

test("a value that is back at its default is left to the sky, which can then suit it to a figure", () => {
  assert.equal(edited("?seed=7", ["meteors", 121], ["meteors", 120], ["figure", "A"]), "?seed=7&figure=A&followers=0");
  assert.equal(edited("?seed=7&meteors=120", ["figure", "A"]), "?seed=7&figure=A&followers=0");
});

test("beside a figure the default is a choice, which shows for as long as it is kept", () => {
  const link = "?seed=7&meteors=120&figure=A&followers=0";
  assert.equal(query(opened(link)), link);
  assert.equal(edited(link, ["figure", undefined]), "?seed=7&meteors=120&followers=0");
  assert.equal(edited(link, ["meteors", undefined]), "?seed=7&figure=A&followers=0");
});

test("a radius turns followers off, unless a figure already ignores them", () => {
  assert.equal(edited("?seed=7&followers=6", ["radius", 200]), "?seed=7&radius=200&followers=0");
  assert.equal(edited("?seed=7&figure=A&followers=6", ["radius", 200]), "?seed=7&radius=200&figure=A&followers=6");
});

test("a seed that is taken away gives way to another", () => {
  assert.match(edited("?seed=7", ["seed", undefined]), /^\?seed=(?!7&)\d+&/);
});

test("values come back with the preset that they were given under, and choosing it again drops them", () => {
  const link = "?seed=7&preset=elastic&radius=50&spring=0.5&followers=0";
  const treacle = withWeight(opened(link), "treacle");
  assert.equal(query(treacle), "?seed=7&preset=treacle&radius=50&followers=0");
  assert.equal(query(withWeight(treacle, "elastic")), link);
  assert.equal(query(withWeight(opened(link), "elastic")), "?seed=7&preset=elastic&radius=50&followers=0");
});

test("each preset keeps its own value of an option that is tuned under several", () => {
  const elastic = opened("?seed=7&preset=elastic&stars=50&spring=0.5");
  const treacle = withEdit(withWeight(elastic, "treacle"), "spring", 0.3);
  const galaxy = withEdit(withSky(withWeight(treacle, "company"), "galaxy"), "stars", 9000);
  assert.equal(query(galaxy), "?seed=7&preset=galaxy&stars=9000&followers=0");
  const night = withSky(galaxy, "night");
  assert.equal(query(withWeight(night, "elastic")), query(elastic));
  assert.equal(query(withWeight(night, "treacle")), "?seed=7&preset=treacle&stars=50&spring=0.3&followers=0");

  const backAtDefault = withEdit(treacle, "spring", 0.02);
  assert.equal(query(withWeight(backAtDefault, "elastic")), query(elastic));
});

test("the galaxy takes any weight, and its link opens with both chosen", () => {
  const galaxy = opened("?seed=7&preset=galaxy");
  assert.equal(query(withWeight(galaxy, "elastic")), "?seed=7&preset=galaxy&spring=0.1&inertia=0.9&followers=0");
  for (const weight of WEIGHTS) {
    const reopened = opened(query(withWeight(galaxy, weight)));
    assert.deepEqual([reopened.sky, reopened.weight], ["galaxy", weight]);
    assert.equal(query(withSky(reopened, "night")), query(opened(`?seed=7&preset=${weight}`)));
  }
});

test("any stored link opens with the values that it had", () => {
  const inForce = (settings) =>
    [...OPTIONS].map(
      ([name, option]) => settings.get(name) ?? PRESETS[settings.get("preset")]?.[name] ?? option.default,
    );
  // Values that some preset has, so that many links spell out a weight or a part of one.
  const rows = fc.array(fc.constantFrom(...Object.values(PRESETS), { spring: 0.5 }, { glow: 0.5 }), { maxLength: 3 });
  const keepsValues = (preset, rows) => {
    const stored = new Map(Object.entries(Object.assign({ seed: 7, preset }, ...rows)));
    const settings = settingsOf(draftOf(stored));
    assert.deepEqual(inForce(settings), inForce(stored));
    assert.equal(settings.get("preset") ?? "company", preset);
  };
  fc.assert(fc.property(fc.constantFrom(...Object.keys(PRESETS)), rows, keepsValues), { seed: 7, numRuns: 1000 });
});

test("a secret's words are sealed in a link, which opens as the same draft", () => {
  const draft = opened("?seed=7&figure=miss you ♥&secret");
  assert.equal(query(draft), "?seed=7&sealed=bWlzcyB5b3Ug4pml&followers=0");
  assert.deepEqual(opened(query(draft)), draft);
});
