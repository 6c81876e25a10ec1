import assert from "node:assert/strict";
import { test } from "node:test";
import { settingsOf, withEdit, withPreset } from "../../playground/tuning/draft.js";
import { readLink } from "../../playground/tuning/link.js";
import { writeQuery } from "../../shared/link.js";

const opened = (search) => readLink({ search, hash: "" }).draft;
const query = (draft) => writeQuery(settingsOf(draft));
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
  const treacle = withPreset(opened(link), "treacle");
  assert.equal(query(treacle), "?seed=7&preset=treacle&radius=50&followers=0");
  assert.equal(query(withPreset(treacle, "elastic")), link);
  assert.equal(query(withPreset(opened(link), "elastic")), "?seed=7&preset=elastic&radius=50&followers=0");
});

test("each preset keeps its own value of an option that is tuned under several", () => {
  const elastic = opened("?seed=7&preset=elastic&stars=50&spring=0.5");
  const treacle = withEdit(withPreset(elastic, "treacle"), "spring", 0.3);
  const galaxy = withEdit(withPreset(treacle, "galaxy"), "stars", 9000);
  assert.equal(query(galaxy), "?seed=7&preset=galaxy&stars=9000&followers=0");
  assert.equal(query(withPreset(galaxy, "elastic")), query(elastic));
  assert.equal(query(withPreset(galaxy, "treacle")), "?seed=7&preset=treacle&stars=50&spring=0.3&followers=0");

  const backAtDefault = withEdit(treacle, "spring", 0.02);
  assert.equal(query(withPreset(backAtDefault, "elastic")), query(elastic));
});

test("a secret's words are sealed in a link, which opens as the same draft", () => {
  const draft = opened("?seed=7&figure=miss you ♥&secret");
  assert.equal(query(draft), "?seed=7&sealed=bWlzcyB5b3Ug4pml&followers=0");
  assert.deepEqual(opened(query(draft)), draft);
});
