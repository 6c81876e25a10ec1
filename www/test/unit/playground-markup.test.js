import assert from "node:assert/strict";
import { test } from "node:test";
import { scriptAndTag, wholePage } from "../../playground/sharing/markup.js";

const settings = (values) => new Map(Object.entries(values));

test("the usual snippet is two plain lines", () => {
  assert.equal(
    scriptAndTag("starwell.js", { settings: settings({ seed: 7 }) }, false),
    `<script src="starwell.js" defer></script>
<star-well seed="7" style="display: flow-root; width: 100%; aspect-ratio: 16 / 9"></star-well>`,
  );
});

test("a snippet is ASCII with no braces, and has no style attribute for MDX", () => {
  const embed = { settings: settings({ figure: "é{{🌙" }), picture: "data:,a", poster: "data:,b" };
  for (const isForMdx of [false, true]) {
    const snippet = scriptAndTag("starwell.js", embed, isForMdx);
    assert.match(snippet, /figure="&#233;&#123;&#123;&#127769;"/);
    assert.doesNotMatch(snippet, /[^\n -~]|{{|\n\n/);
    assert.equal(snippet.includes(" style="), !isForMdx);
  }
});

test("a secret's picture is hidden before the script, and its poster does not name it", () => {
  const secret = { settings: settings({ figure: "Ada", secret: true }), picture: "data:,a" };
  assert.match(scriptAndTag("", secret, false), /<img slot="figure"[^>]* style="display: none"/);
  assert.match(scriptAndTag("", { ...secret, poster: "data:,b" }, false), /<img alt="A night sky"/);
});

test("a blank line in the words leaves none in a snippet, and needs no style", () => {
  const embed = { settings: settings({ figure: "A\n\nB" }), poster: "data:,b" };
  for (const isForMdx of [false, true]) {
    const snippet = scriptAndTag("starwell.js", embed, isForMdx);
    assert.match(snippet, /figure="A&#10;&#10;B"/);
    assert.doesNotMatch(snippet, /white-space/);
    assert.doesNotMatch(snippet, /\n\s*\n/);
  }
});

test("a whole page has its words as its title, as text, unless they are a secret", () => {
  const titleOf = (values) => /<title>(.*)<\/title>/.exec(wholePage("", { settings: settings(values) }))[1];
  assert.equal(titleOf({ figure: "</title>&" }), "&#60;/title&#62;&amp;");
  assert.equal(titleOf({ figure: "Ada", secret: true }), "Starwell");
  assert.equal(titleOf({}), "Starwell");
});

test("a whole page has no link", () => {
  assert.doesNotMatch(wholePage("", { settings: settings({ figure: "Ada" }) }), /<a\b/);
});
