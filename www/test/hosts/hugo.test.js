import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { need, sh } from "./programs.js";
import { assertReadsWell, POST } from "./reader.js";
import { recipe } from "./recipes.js";
import { HEAD, post, publish, STARWELL_JS, site } from "./site.js";

need("hugo");
const [setting, snippet] = recipe("Hugo", "toml", "html");

function build(config) {
  const folder = site("hugo", {
    "hugo.toml": config,
    "static/starwell.js": STARWELL_JS,
    "layouts/_default/single.html": `<!doctype html>${HEAD}{{ .Content }}`,
    "content/posts/sky.md": post("title: Sky", snippet),
  });
  sh("hugo", folder);
  return join(folder, "public");
}

test("Hugo builds a post with a sky", async (t) => {
  await assertReadsWell(`${await publish(t, build(setting))}posts/sky/`, POST);
});

test("Hugo drops the sky without the setting, as the docs say", () => {
  assert.doesNotMatch(readFileSync(join(build(""), "posts/sky/index.html"), "utf8"), /star-well/);
});
