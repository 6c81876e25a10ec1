// How a figure's words are broken into lines, and read from a link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { linesOf } from "../../shared/lines.js";
import { writeQuery } from "../../shared/link.js";
import { readQuery } from "../../shared/query.js";
import { typeset } from "../../src/words/typesetting.js";

/** Sets words that are parted by spaces, in a font where each letter is 0.6 em wide. */
function set(text, aspect, ink) {
  const measure = ({ length }) => ({ width: 0.6 * length, above: 0.5, below: 0.5, aside: 0.3 * length, ...ink });
  const paragraphs = linesOf(text).map((line) => line.match(/\S+\s*/g) ?? []);
  return typeset(paragraphs, aspect, measure);
}
const lines = (text, aspect) => set(text, aspect).lines.map((line) => line.text);

test("words take the lines that make them largest", () => {
  assert.deepEqual(lines("The quick brown fox jumps over the lazy dog, and then it sleeps.", 1.8), [
    "The quick brown",
    "fox jumps over",
    "the lazy dog, and",
    "then it sleeps.",
  ]);
  assert.deepEqual(lines("Happy birthday, Anne-Marie!", 0.5), ["Happy", "birthday,", "Anne-Marie!"]);
});

test("a line break holds however it is written, and a blank line stays", () => {
  for (const lineBreak of ["\n", "\r\n", "\r", " \n    "]) {
    for (const aspect of [3, 8]) {
      assert.deepEqual(lines(`Happy New Year${lineBreak}Sam`, aspect), ["Happy New Year", "Sam"]);
    }
  }
  assert.deepEqual(lines("A\r\n\r\nB", 2), ["A", "", "B"]);
});

test("each of the writer's lines wraps as any words do, and takes no word from the next", () => {
  assert.deepEqual(lines("Happy New Year\nSam", 0.52), ["Happy", "New", "Year", "Sam"]);
  assert.equal(lines("Thank you for all the years and for the tea\nJo", 0.46).at(-1), "Jo");
});

test("a phrase is parted only where that makes the letters much larger", () => {
  const measure = ({ length }) => ({ width: length, above: 0.5, below: 0.5, aside: length / 2 });
  const linesAt = (aspect) =>
    typeset([["身體", "健康 ", "萬事", "如意"]], aspect, measure).lines.map(({ text }) => text);
  for (const aspect of [0.7, 1, 1.8]) assert.deepEqual(linesAt(aspect), ["身體健康", "萬事如意"]);
  assert.deepEqual(linesAt(0.3), ["身體", "健康", "萬事", "如意"]);
});

test("a link carries a line break, sealed or not, and CRLF is one", () => {
  for (const figure of ["A\nB", "A\r\nB"]) {
    for (const options of [{ figure }, { figure, secret: true }]) {
      const search = writeQuery(Object.entries(options));
      assert.equal(readQuery({ search, hash: "" }).get("figure"), "A\nB");
    }
  }
});

test("lines get the room that their ink needs, and no less than the usual", () => {
  /** In hundredths of an em: the width, each line's middle, and the height. */
  const room = (ink) => {
    const { width, height, lines } = set("lovely\nnights", 1, ink);
    return [width, ...lines.map(({ y }) => y), height].map((ems) => Math.round(100 * ems));
  };
  assert.deepEqual(room({}), [460, 122, 244, 366]);
  assert.deepEqual(room({ above: 1 }), [460, 122, 287, 409]);
  assert.deepEqual(room({ above: 2 }), [460, 215, 480, 602]);
  assert.deepEqual(room({ below: 2 }), [460, 122, 387, 602]);
  assert.deepEqual(room({ aside: 4 }), [830, 122, 244, 366]);
});

test("a link whose words are cut at & or # gets one warning, which names the escape", (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  for (const [query, words, escaped] of [
    ["figure=R&D", "R", "%26"],
    ["figure=Tom%20&%20Jerry&seed=7", "Tom ", "%26"],
    ["figure=You%20are%20#1", "You are ", "%23"],
    ["figure=C#", "C", "%23"],
    ["figure=R%26D%20%231", "R&D #1"],
    ["figure=#1", "#1"],
    ["figure=Hi&secret#top", "Hi"],
    ["figure=Hi&s=20&utm_source=mail", "Hi"],
    ["figure=Hi&fbclid=", "Hi"],
  ]) {
    warn.mock.resetCalls();
    assert.equal(readQuery(new URL(`https://example.com/?${query}`)).get("figure"), words);
    const named = warn.mock.calls.map(({ arguments: [text] }) => /%2\d/.exec(text)?.[0]);
    assert.deepEqual(named, escaped ? [escaped] : [], query);
  }
});
