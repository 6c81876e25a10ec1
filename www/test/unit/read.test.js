// Names and values as people type them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { nameOf, read } from "../../shared/read.js";

test("digits are read however they are grouped", () => {
  for (const text of ["2000", "2,000", "2'000", "2’000", "2_000", "2 000", "2\u00a0000", "2\u2009000", "2\u202f000"])
    assert.deepEqual(read("stars", text), { value: 2000 }, text);
  for (const text of ["12,345,678", "1,23,45,678", "12.345.678", "12'345'678", "1 23 45 678"])
    assert.deepEqual(read("seed", text), { value: 12345678 }, text);
  for (const text of ["1,234.5", "1.234,5", "1'234.5", "1 234,5 px"])
    assert.deepEqual(read("width", text), { value: 1234.5 }, text);
});

test("a comma that cannot mark a thousand is a decimal point", () => {
  assert.deepEqual(read("strength", "0,125"), { value: 0.125 });
  assert.deepEqual(read("width", "0,125"), { value: 0.125 });
});

test("what may be a decimal or a thousand is a decimal, and the message says so", () => {
  assert.deepEqual(read("stars", "20,00"), { value: 20, problem: "is read as a decimal" });
  assert.deepEqual(read("width", "1.500"), { value: 1.5, problem: "is read as a decimal" });
});

test("a count has no fraction, so its dot marks a thousand", () => {
  assert.deepEqual(read("stars", "1.000"), { value: 1000 });
  assert.deepEqual(read("meteors", "12.500"), { value: 12500 });
  assert.equal(read("stars", "800.0").value, 800);
  assert.equal(read("followers", "6.000").value, 6);
});

test("a preset may have several names, and an unknown one leaves the others in force", () => {
  for (const text of ["galaxy elastic", " Galaxy,  ELASTIC ", "galaxy+elastic"]) {
    assert.deepEqual(read("preset", text), { value: "galaxy elastic" });
  }
  const { value, problem } = read("preset", "galaxy bouncy");
  assert.equal(value, "galaxy");
  assert.match(problem, /^has a name that is not one of company/);
});

test("digits that are not in groups are refused, and a number out of range is clamped", () => {
  for (const text of ["2'00", "2 0 0 0", "1,000,00", "1,000,5", "'2000", "20 30", "many", ""]) {
    assert.equal(read("stars", text).value, undefined, text);
    assert.match(read("stars", text).problem, /^is not a number from 0 to \d+$/);
  }
  assert.deepEqual(read("width", "2,00,000"), { value: 100000, problem: "is not a number from 0 to 100000" });
});

test("a figure has up to 80 characters, as its readers count them", () => {
  for (const character of ["x", "ệ".normalize("NFD"), "น้ำ", "👨‍👩‍👧‍👦", "🇨🇭"]) {
    assert.deepEqual(read("figure", character.repeat(80)), { value: character.repeat(80) });
    assert.deepEqual(read("figure", character.repeat(81)), { problem: "is over 80 characters" });
  }
  assert.deepEqual(read("figure", `x${"\u0301".repeat(1e6)}`), { problem: "is over 80 characters" });
});

test("without Intl.Segmenter, a letter and its marks still count as one", (t) => {
  const { Segmenter } = Intl;
  t.after(() => Object.assign(Intl, { Segmenter }));
  Intl.Segmenter = undefined;
  for (const character of ["ệ".normalize("NFD"), "🌙"]) {
    assert.ok(read("figure", character.repeat(80)).value);
    assert.ok(read("figure", character.repeat(81)).problem);
  }
});

test("names, keywords and flags are read in any case and spelling", () => {
  for (const key of ["star-color", "starColor", "STAR_COLOUR"]) assert.equal(nameOf(key), "star-color");
  assert.equal(nameOf("starlight"), undefined);
  assert.deepEqual(read("touch", " Drag "), { value: "drag" });
  assert.deepEqual(read("touch", "pull"), { problem: "is not one of scroll, drag" });
  assert.deepEqual(read("secret", "false"), { value: false });
  assert.deepEqual(read("secret", ""), { value: true });
});
