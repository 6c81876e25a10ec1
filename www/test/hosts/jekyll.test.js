import { test } from "node:test";
import { need, sh } from "./programs.js";
import { assertReadsWell, POST } from "./reader.js";
import { recipe } from "./recipes.js";
import { HEAD, post, publish, STARWELL_JS, site } from "./site.js";

need("jekyll");
const [snippet] = recipe("Jekyll", "html");

test("Jekyll builds a post with a sky, under a baseurl", async (t) => {
  const folder = site("jekyll", {
    "_config.yml": "baseurl: /blog",
    "assets/starwell.js": STARWELL_JS,
    "_layouts/post.html": `<!doctype html>${HEAD}{{ content }}`,
    "_posts/2020-01-02-sky.md": post("layout: post", snippet),
  });
  sh("jekyll build --destination _site/blog", folder);
  await assertReadsWell(`${await publish(t, folder, "_site")}blog/2020/01/02/sky.html`, POST);
});
