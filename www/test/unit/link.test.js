// The links that we write, through a real autolinker.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { marked } from "marked";
import { draftOf, settingsOf } from "../../playground/tuning/draft.js";
import { readLink } from "../../playground/tuning/link.js";
import { writeQuery } from "../../shared/link.js";
import { readQuery } from "../../shared/query.js";

const PAGE = "https://example.org/index.html";

/** What comes before a link in a message, and after it. */
const SENTENCES = [
  ["", ""],
  ["Look: ", "."],
  ["Have you seen ", "?"],
  ["For you (", ")."],
  ["Open ", ", and tap"],
  ['She sent "', '".'],
  ["She sent “", "”"],
  ["Well… ", "…"],
  ["**", "**"],
  ["_", "_"],
];

/** The one link that a reader of this Markdown can follow. */
function linkIn(message) {
  const links = [];
  marked.walkTokens(marked.lexer(message), (token) => {
    if (token.type === "link") links.push(token.href);
  });
  assert.equal(links.length, 1, message);
  return new URL(links[0]);
}

function assertArrives(options, [before, after]) {
  const settings = settingsOf(draftOf(new Map(Object.entries(options))));
  const link = PAGE + writeQuery(settings);
  assert.match(link, /&(seed|wander|followers)=\d+$/);
  const { draft, problems } = readLink(linkIn(before + link + after));
  assert.deepEqual(problems, []);
  assert.deepEqual(settingsOf(draft), settings);
}

test("words that end as a sentence does arrive whole, open or secret", () => {
  for (const figure of ["Will you marry me?", "For you 🌿", "Good night.", "(hi)", "*you*", "a_"]) {
    for (const sentence of SENTENCES) {
      assertArrives({ seed: 7, figure }, sentence);
      assertArrives({ seed: 7, figure, secret: true }, sentence);
    }
  }
});

test("any sky arrives whole from any sentence", () => {
  const character = fc.oneof(fc.constantFrom(..."._*-~?!()&#=+% a"), fc.string({ unit: "grapheme", maxLength: 1 }));
  const words = fc
    .string({ unit: character, maxLength: 40 })
    .map((text) => text.trim())
    .filter(Boolean);
  const options = fc.record(
    {
      seed: fc.nat(2 ** 32 - 1),
      preset: fc.constantFrom("galaxy", "elastic"),
      wander: fc.nat(400).map((halves) => halves / 2),
      background: fc.constantFrom("rgb(1, 2, 3)", "#102030", "navy"),
      followers: fc.nat(200),
      figure: words,
      secret: fc.constant(true),
    },
    { requiredKeys: ["seed", "figure"] },
  );
  fc.assert(fc.property(options, fc.constantFrom(...SENTENCES), assertArrives), { seed: 7, numRuns: 2000 });
});

test("a link with no `followers` ends in its seed, and never in words that are digits", () => {
  const options = { seed: "7", wander: "6.5", figure: "2026", paused: "", "play-label": "Go!" };
  const link = linkIn(`(${PAGE}${writeQuery(Object.entries(options))})!`);
  assert.match(link.href, /&seed=7$/);
  assert.deepEqual(Object.fromEntries(readQuery(link)), options);
});
