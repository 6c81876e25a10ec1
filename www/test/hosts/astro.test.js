import { test } from "node:test";
import { sh } from "./programs.js";
import { assertReadsWell, POST } from "./reader.js";
import { recipe } from "./recipes.js";
import { HEAD, post, publish, STARWELL_JS, site } from "./site.js";

const [snippet] = recipe("Astro with MDX", "html");

test("Astro builds posts with a sky, from MDX and from Markdown", async (t) => {
  const text = post("layout: ../Post.astro", snippet);
  const folder = site("astro", {
    "astro.config.js": 'import mdx from "@astrojs/mdx"; export default { integrations: [mdx()] };',
    "public/starwell.js": STARWELL_JS,
    "src/Post.astro": `<html><head>${HEAD}</head><body><slot /></body></html>`,
    "src/pages/mdx.mdx": text,
    "src/pages/markdown.md": text,
  });
  sh("astro build", folder);
  const address = await publish(t, folder, "dist");
  for (const page of ["mdx/", "markdown/"]) await assertReadsWell(address + page, POST);
});
