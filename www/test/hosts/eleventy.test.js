import { test } from "node:test";
import { sh } from "./programs.js";
import { assertReadsWell, POST } from "./reader.js";
import { recipe } from "./recipes.js";
import { HEAD, post, publish, STARWELL_JS, site } from "./site.js";

const [config, snippet] = recipe("Eleventy", "js", "html");

test("Eleventy builds a post with a sky, under a pathPrefix", async (t) => {
  const folder = site("eleventy", {
    "eleventy.config.js": config,
    "starwell.js": STARWELL_JS,
    "_includes/post.liquid": `<!doctype html>${HEAD}{{ content }}`,
    "posts/sky.md": post("layout: post.liquid", snippet),
  });
  sh("eleventy --pathprefix=blog --output=_site/blog", folder);
  await assertReadsWell(`${await publish(t, folder, "_site")}blog/posts/sky/`, POST);
});
