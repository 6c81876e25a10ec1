import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { readQuery } from "../../shared/query.js";
import { read } from "../../shared/read.js";
import { seal, unseal } from "../../shared/sealed.js";

fc.configureGlobal({ seed: 7 });

/** Checks what a query gives, and each warning that comes with it. */
function assertRead(t, query, expected, ...warnings) {
  const warn = t.mock.method(console, "warn", () => {});
  const given = Object.fromEntries(readQuery(new URL(`https://example.org/?${query}`)));
  const warned = warn.mock.calls.map((call) => call.arguments[0]);
  warn.mock.restore();
  assert.deepEqual([given, warned], [expected, warnings], query);
}

const unknown = (name, hint = "") => `star-well: the address names "${name}", which is not an option.${hint}`;

test("any spelling of a name is read, and the last value wins", (t) => {
  const expected = { "star-color": "red", "meteor-color": "blue", "tangent-inertia": "0.5" };
  assertRead(t, "starColor=red&meteor-colour=blue&tangent_inertia=0.5", expected);
  assertRead(t, "seed=1&SEED=2", { seed: "2" });
  assertRead(t, "", {});
});

test("an ampersand that was escaped for HTML, once or twice, still divides", (t) => {
  for (const joint of ["&amp;", "&amp;amp;", "&AMP;", "&amp%3B"]) {
    assertRead(t, `seed=7${joint}preset=elastic`, { seed: "7", preset: "elastic" });
  }
});

test("a colour's bare # does not end the query, and any other fragment does", (t) => {
  const expected = { "meteor-color": "#66ffcc", "star-color": "#fff", seed: "7" };
  assertRead(t, "meteor-color=#66ffcc&star-color=#fff&seed=7", expected);
  assertRead(t, "seed=7#top&stars=5", { seed: "7" });
});

test("a flag is on unless it says no", (t) => {
  assertRead(t, "paused&worker=true", { paused: "", worker: "true" });
  for (const no of ["false", "0", "No", "off"]) assertRead(t, `paused=${no}`, {});
});

test("text stays text", (t) => {
  assertRead(t, "figure=%3Cb%3E+%26amp%3B+%E2%98%85", { figure: "<b> &amp; ★" });
});

test("what trackers add is passed over in silence", (t) => {
  assertRead(t, "seed=7&utm_source=a&fbclid=b&mc_cid=c&_ga=d&ref=e&s=20", { seed: "7" });
});

test("an unknown name gets one warning, with the nearest name if it is near", (t) => {
  assertRead(t, "sede=7", {}, unknown("sede", " Did you mean seed?"));
  assertRead(t, "gravity=2&seed=7", { seed: "7" }, unknown("gravity"));
});

test("a query cannot say how the sky sits in its page", (t) => {
  assertRead(t, "backdrop&height=5", {}, unknown("backdrop"), unknown("height"));
});

test("a `secret` that has lost or gained characters at the end of a link stays secret", (t) => {
  for (const end of ["secret", "secre", "sec", "secret.", "secret),", "secret%0A", "secret%E2%80%9D", "Secret!"]) {
    assertRead(t, `figure=Hi&${end}`, { figure: "Hi", secret: "" });
  }
  assertRead(t, "figure=Hi&secretary=Ann", { figure: "Hi" }, unknown("secretary"));
});

test("sealed words are UTF-8 in base64url with no padding, and come back whole", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", maxLength: 80 }), (words) => {
      assert.equal(seal(words), Buffer.from(words).toString("base64url"));
      assert.equal(unseal(seal(words)), words);
    }),
  );
});

test("`sealed` stands for `figure` and `secret`, and wins over both", (t) => {
  const [sealed, expected] = [`sealed=${seal("Été ★?")}`, { figure: "Été ★?", secret: "" }];
  for (const query of [sealed, `figure=Other&${sealed}`, `${sealed}&figure=Other&secret=no`]) {
    assertRead(t, query, expected);
  }
  for (const end of [".", "),", "=", "%20"]) assertRead(t, sealed + end, expected);
});

test("a damaged `sealed` gets one warning, and the rest is read", (t) => {
  const warning = "star-well: the address has a `sealed` that is cut short or damaged. It is left out.";
  for (const damaged of ["", "A", seal("★").slice(0, -1), "SG*k"]) {
    assertRead(t, `seed=7&sealed=${damaged}`, { seed: "7" }, warning);
  }
});

test("a number or a name survives the punctuation that a sentence sticks to its link", (t) => {
  for (const end of [").", ",", "!", "?!", "...", "…", '".', "”", "。", "]", ">", "*", "_", ";", ":"]) {
    assertRead(t, `touch=drag${end}`, { touch: "drag" });
    const preset = readQuery({ search: `?preset=galaxy+elastic${end}`, hash: "" }).get("preset");
    assert.deepEqual(read("preset", preset), { value: "galaxy elastic" });
    assertRead(t, `seed=7&wander=6.5${end}`, { seed: "7", wander: "6.5" });
    assertRead(t, `stars=1,000${end}&fbclid=a`, { stars: "1,000" });
    assertRead(t, `seed=7&paused${end}`, { seed: "7", paused: "" });
    assertRead(t, `seed=7&paused=false${end}`, { seed: "7" });
  }
  assertRead(t, "followers=6).", { followers: "6" });
});

test("words keep their punctuation, and so does text that is no value without it", (t) => {
  for (const words of ["Good night.", "Why?", ":)", "6."]) {
    assertRead(t, `figure=${words}`, { figure: words });
    assertRead(t, `play-label=${words}`, { "play-label": words });
  }
  assertRead(t, "strength=50%25&preset=milky!", { strength: "50%", preset: "milky!" });
});
