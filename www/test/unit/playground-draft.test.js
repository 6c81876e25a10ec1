import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { PRESETS } from "../../generated/options.js";
import { OPTIONS } from "../../playground/table.js";
import { draftOf, presetOf, settingsOf, withChoice, withEdit, withWords } from "../../playground/tuning/draft.js";
import { readLink } from "../../playground/tuning/link.js";
import { CHOICES, chosen } from "../../shared/choices.js";
import { writeQuery } from "../../shared/link.js";

const opened = (search) => readLink({ search, hash: "" }).draft;
const query = (draft) => writeQuery(settingsOf(draft));
const withWeight = (draft, weight) => withChoice(draft, "weight", weight);
const withSky = (draft, sky) => withChoice(draft, "sky", sky);
const edited = (search, ...edits) => query(edits.reduce((draft, edit) => withEdit(draft, ...edit), opened(search)));

test("a value that is back at its default is left to the sky, which can then suit it to a figure", () => {
  assert.equal(edited("?seed=7", ["meteors", 121], ["meteors", 120], ["figure", "A"]), "?figure=A&seed=7");
  assert.equal(edited("?seed=7&meteors=120", ["figure", "A"]), "?figure=A&seed=7");
});

test("beside a figure the default is a choice, which shows for as long as it is kept", () => {
  const link = "?seed=7&figure=A&meteors=120";
  assert.equal(query(opened(link)), link);
  assert.equal(edited(link, ["figure", undefined]), "?seed=7&meteors=120");
  assert.equal(edited(link, ["meteors", undefined]), "?figure=A&seed=7");
});

test("a seed that is taken away gives way to another", () => {
  assert.match(edited("?seed=7", ["seed", undefined]), /^\?seed=(?!7$)\d+$/);
});

test("a secret's words are sealed in a link, which opens as the same draft", () => {
  const draft = opened("?seed=7&figure=miss you ♥&secret");
  assert.equal(query(draft), "?sealed=bWlzcyB5b3Ug4pml&seed=7");
  assert.deepEqual(opened(query(draft)), draft);
});

test("a link says nothing that a default says already", () => {
  assert.match(query(opened("?utm_source=mail")), /^\?seed=\d+$/);
  assert.equal(query(opened("?seed=7&preset=company&followers=6")), "?seed=7");
  assert.equal(query(opened("?seed=7&radius=200&followers=0")), "?seed=7&radius=200");
  for (const link of ["?seed=7&followers=0", "?seed=7&radius=120", "?seed=7&preset=original&followers=6"]) {
    assert.equal(query(opened(link)), link);
  }
});

test("of `radius` and `followers` the last edit holds, unless a figure ignores `followers`", () => {
  assert.equal(edited("?seed=7&followers=9", ["radius", 200]), "?seed=7&radius=200");
  assert.equal(edited("?seed=7&radius=200", ["followers", 6]), "?seed=7");
  assert.equal(edited("?seed=7&radius=200", ["followers", 0]), "?seed=7&radius=200");
  assert.equal(edited("?seed=7&figure=A&followers=9", ["radius", 200]), "?seed=7&radius=200&figure=A&followers=9");
  assert.equal(edited("?seed=7&figure=A&radius=200", ["followers", 6]), "?seed=7&radius=200&figure=A&followers=6");
});

test("a choice replaces the values that would hide it, and remembers none", () => {
  const tuned = opened("?seed=7&preset=elastic&stars=50&spring=0.5&radius=50");
  const treacle = withWeight(tuned, "treacle");
  assert.equal(query(treacle), "?seed=7&preset=treacle&stars=50&radius=50");
  for (const draft of [tuned, treacle]) {
    assert.equal(query(withWeight(draft, "elastic")), "?seed=7&preset=elastic&stars=50&radius=50");
  }
  assert.equal(query(withSky(tuned, "galaxy")), "?seed=7&preset=galaxy+elastic&spring=0.5&radius=50");
});

test("the galaxy takes any weight, and its link opens with both chosen however the spring is tuned", () => {
  for (const weight of CHOICES.weight) {
    const draft = withEdit(withWeight(opened("?seed=7&preset=galaxy"), weight), "spring", 0.11);
    const reopened = opened(query(draft));
    assert.deepEqual([chosen(presetOf(reopened), "sky"), chosen(presetOf(reopened), "weight")], ["galaxy", weight]);
    assert.equal(query(withSky(reopened, "night")), query(opened(`?seed=7&preset=${weight}&spring=0.11`)));
  }
  assert.equal(chosen("elastic company", "weight"), "elastic", "since the default changes nothing");
});

test("any stored link opens with the values that it had", () => {
  const inForce = (settings) => {
    const defaults = { ...PRESETS[settings.get("preset")], ...(settings.has("radius") && { followers: 0 }) };
    return [...OPTIONS].map(([name, option]) => settings.get(name) ?? defaults[name] ?? option.default);
  };
  // Values that some preset has, so that many links spell out a weight or a part of one.
  const others = [{ spring: 0.5 }, { glow: 0.5 }, { radius: 120 }, { followers: 0 }, { followers: 6 }];
  const rows = fc.array(fc.constantFrom(...Object.values(PRESETS), ...others), { maxLength: 3 });
  const keepsValues = (preset, rows) => {
    const stored = new Map(Object.entries(Object.assign({ seed: 7, preset }, ...rows)));
    const settings = settingsOf(draftOf(stored));
    assert.deepEqual(inForce(settings), inForce(stored));
    assert.equal(settings.get("preset") ?? "company", preset);
  };
  fc.assert(fc.property(fc.constantFrom(...Object.keys(PRESETS)), rows, keepsValues), { seed: 7, numRuns: 1000 });
});

test("words over the limit stay in the draft, typed or from a link, and out of its sky", () => {
  const long = "x".repeat(81);
  const typed = withWeight(withWords(opened("?seed=7&figure=Ada"), long), "elastic");
  assert.deepEqual([typed.longWords, query(typed)], [long, "?preset=elastic&figure=Ada&seed=7"]);
  assert.equal(withWords(typed, "Bo").longWords, undefined);
  const linked = opened(`?seed=7&figure=${long}`);
  assert.deepEqual([linked.longWords, query(linked)], [long, "?seed=7"]);
});
