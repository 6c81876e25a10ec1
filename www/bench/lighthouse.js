// Lighthouse's mobile score for performance. It is plain JavaScript, since `tsc` runs without the benchmark's packages.

import { readFileSync } from "node:fs";
import lighthouse from "lighthouse";
import { files, serve } from "../../scripts/lib/server.js";
import { launch } from "./browser.js";

const [, RECIPE] = readFileSync("docs/embedding.md", "utf8").match(/## A galaxy.*?```html\n(.*?)```/s);
const POST = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>A post</title>
  <h1>A post</h1><p>Some words.</p>${RECIPE}<p>Some more.</p>`;

/** The score of a page of the site, or of `dist/post.html`: a post with the docs' galaxy. */
export async function score(path) {
  const site = files("dist/site");
  const server = await serve((request, response) =>
    request.url === "/dist/post.html"
      ? response.setHeader("content-type", "text/html").end(POST)
      : site(request, response),
  );
  const free = await serve(() => {});
  free.close();
  const port = Number(new URL(free.url).port);
  const browser = await launch(`--remote-debugging-port=${port}`);
  try {
    const { lhr } = await lighthouse(server.url + path, { port, onlyCategories: ["performance"] });
    return { score: 100 * lhr.categories.performance.score, blocking: lhr.audits["total-blocking-time"].numericValue };
  } finally {
    await browser.close();
    server.close();
  }
}
