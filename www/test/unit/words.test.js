// How a figure's words are broken into lines, and read from a link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { writeQuery } from "../../shared/link.js";
import { textMask } from "../../shared/mask.js";
import { readQuery } from "../../shared/query.js";

/** Sets the text on a canvas where each code point but a mark is 0.6 em wide. */
function set(text, aspect, direction) {
  const lines = [];
  const context = {
    canvas: { width: 600 },
    measureText: (line) => ({ width: 60 * [...line.replace(/\p{M}/gu, "")].length }),
    fillText: (line) => lines.push(line),
    fillRect() {},
    scale() {},
    getImageData() {},
  };
  textMask(text, "100px serif", aspect, direction, { createElement: () => ({ getContext: () => context }) });
  return { lines, direction: context.direction };
}

// If this fails, shared links have changed: mend the code, and leave the values.
test("words have their pinned lines", () => {
  const pinned = [
    [
      "The quick brown fox jumps over the lazy dog, and then it sleeps.",
      1.8,
      "The quick brown|fox jumps over|the lazy dog, and|then it sleeps.",
    ],
    ["Happy birthday, Anne-Marie!", 0.5, "Happy|birthday,|Anne-Marie!"],
    ["星に願いを、こんにちは", 1, "星に願いを、|こんにちは"],
    ["สวัสดีชาวโลก", 1, "สวัสดีชาวโลก"],
    ["Supercalifragilisticexpialidocious day", 1, "Supercalifragilisticexpi|alidocious day"],
  ];
  for (const [text, aspect, lines] of pinned) assert.equal(set(text, aspect).lines.join("|"), lines);
});

test("a line break holds however it is written, and a blank line stays", () => {
  for (const lineBreak of ["\n", "\r\n", "\r", " \n    "]) {
    for (const aspect of [0.46, 1.8, 8]) {
      assert.deepEqual(set(`Happy New Year${lineBreak}Sam`, aspect).lines, ["Happy New Year", "Sam"]);
    }
  }
  assert.deepEqual(set("A\r\n\r\nB", 2).lines, ["A", "", "B"]);
});

test("a long line still wraps, and takes no word from the next", () => {
  const { lines } = set("Thank you for all the years and for the tea\nJo", 0.46);
  assert.deepEqual(lines, ["Thank you for", "all the years", "and for the tea", "Jo"]);
});

test("a link carries a line break, sealed or not, and CRLF is one", () => {
  for (const figure of ["A\nB", "A\r\nB"]) {
    for (const options of [{ figure }, { figure, secret: true }]) {
      const search = writeQuery(Object.entries(options));
      assert.equal(readQuery({ search, hash: "" }).get("figure"), "A\nB");
    }
  }
});

test("Thai is broken between its words", () => {
  const text = "ฉันรักท้องฟ้ายามค่ำคืนที่เต็มไปด้วยดวงดาวและน้ำทะเล";
  const starts = [...new Intl.Segmenter("th", { granularity: "word" }).segment(text)].map(({ index }) => index);
  for (const aspect of [0.5, 1, 1.8]) {
    const { lines } = set(text, aspect);
    assert.ok(lines.length > 1 && lines.join("") === text);
    for (const line of lines) assert.ok(starts.includes(text.indexOf(line)), line);
  }
});

test("no line starts inside a character, with or without Intl.Segmenter", (t) => {
  const { Segmenter } = Intl;
  t.after(() => Object.assign(Intl, { Segmenter }));
  for (const line of set(`a${"👩‍🚀".repeat(30)}`, 1).lines) assert.match(line, /^a?(👩‍🚀)+$/u);
  for (Intl.Segmenter of [Segmenter, undefined]) {
    const { lines } = set(`x${"ệ".normalize("NFD").repeat(70)}`, 1);
    assert.ok(lines.length > 1 && lines.every((line) => /^\p{L}/u.test(line)));
  }
});

test("with no direction given, the first letter decides", () => {
  const directions = ["שלום!", "«1 مرحبا»", "Hi שלום", "123"].map((text) => set(text, 2).direction);
  assert.deepEqual(directions, ["rtl", "rtl", "ltr", "ltr"]);
  assert.equal(set("שלום!", 2, "ltr").direction, "ltr");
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
