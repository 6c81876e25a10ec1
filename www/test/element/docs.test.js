// The manual: every snippet runs, every link leads somewhere, and the tables are current.

import assert from "node:assert/strict";
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { API_PAGE, withCurrentTables } from "../../../scripts/lib/tables.js";
import { fingers } from "../support/fingers.js";
import {
  eventually,
  fastForwardUntil,
  host,
  PHONE,
  painted,
  SCRIPT,
  SITE,
  snapshot,
  someHeld,
  until,
  visit,
} from "../support/harness.js";
import { DOCS, snippets } from "../support/markdown.js";
import { sweep } from "../support/sweep.js";

/** The pictures that recipes name, which the reader supplies. */
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><circle cx="45" cy="45" r="40"/></svg>';

/** Runs before a page. A recipe with no seed is a random sky, and now and then one has no meteor near its middle. */
function fixRandomSeed() {
  Math.random = () => 0.5;
}

/** With a mouse, and then with a finger on a phone. */
async function play(address) {
  for (const options of [{}, PHONE]) {
    const page = await visit(host(""), { ...options, before: fixRandomSeed });
    await page.route(/(starwell|logo)\.png$/, (route) =>
      route.fulfill({ contentType: "image/svg+xml", body: PICTURE }),
    );
    await page.goto(address);
    const frame = await painted(page.frames().at(-1));
    // The middle of the meteors, which in a header is the middle of its name.
    const { x, y } = await frame.locator("star-well").boundingBox();
    const { meteors } = await snapshot(frame);
    const mean = (key) => meteors.reduce((sum, meteor) => sum + meteor[key], 0) / meteors.length;
    const middle = [x + mean("homeX"), y + mean("homeY")];
    await (options.hasTouch ? (await fingers(page)).press(middle) : page.mouse.move(...middle));
    await until(frame, someHeld);
    assert.deepEqual(page.logs, []);
  }
}

const RUNNERS = {
  async html(code) {
    // MDX takes no tag that is left open.
    assert.doesNotMatch(code, /<(img|br|link)\b[^>]*[^/]>/);
    await play(host(code));
  },
  csp: (code) => play(host(`${SCRIPT}<star-well></star-well>`, { "content-security-policy": code.trim() })),
  async js(code) {
    const imports = JSON.stringify({ imports: { starwell: `${SITE}dist/starwell.mjs` } });
    const page = await visit(
      host(`<canvas></canvas><script type="importmap">${imports}</script><script type="module">${code}</script>`),
      { deviceScaleFactor: 2 },
    );
    await eventually(() => page.logs.length);
    assert.match(page.logs.join(), /^[1-9]\d* meteors follow$/);
    const { width, height } = await page.locator("canvas").boundingBox();
    assert.deepEqual([width, height], [800, 450]);
  },
  /** Other tests run the commands. Here, each must lead to a script that exists. */
  sh(code) {
    const { scripts } = JSON.parse(readFileSync("package.json"));
    for (const line of code.trim().split("\n")) {
      const [, name] = line.match(/^npm (?:run )?([\w:]+)/);
      assert.ok(existsSync(`scripts/${scripts[name].split(" ").at(-1)}.ts`), line);
    }
  },
};

/** The tests in `hosts/`, release.test.js and remixing.test.js run these pages' snippets. */
const RUN_ELSEWHERE = ["docs/hosts.md", "docs/releasing.md", "docs/remixing.md"];

const SNIPPETS = DOCS.filter((path) => !RUN_ELSEWHERE.includes(path)).flatMap((path) =>
  snippets(path).map((snippet, index) => ({ ...snippet, path, index })),
);

// The README's come first.
for (const { path, index, language, code } of sweep(SNIPPETS, snippets("README.md").length)) {
  test(`${path}: snippet ${index + 1} (${language}) works`, () => RUNNERS[language](code));
}

/** As GitHub makes them from headings. */
function anchors(path) {
  const headings = [...readFileSync(path, "utf8").matchAll(/^#+ (.*)$/gm)];
  return headings.map(([, text]) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

for (const path of DOCS) {
  test(`${path}: its links lead to files, and to headings in them`, () => {
    for (const [link, file, anchor] of readFileSync(path, "utf8").matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? join(dirname(path), file) : path;
      assert.ok(existsSync(target) && (!anchor || anchors(target).includes(anchor)), link);
    }
  });
}

test("the header's name lies above its text, on a desktop and a phone", async () => {
  const { code } = snippets("docs/embedding.md").find(({ code }) => code.includes("::part(figure)"));
  const page = await painted(await visit(host(code), { reducedMotion: "reduce" }));
  for (const width of [1400, 320]) {
    await page.setViewportSize({ width, height: 600 });
    const { y: textTop } = await page.locator("h1").boundingBox();
    const isAbove = (state, [width, textTop]) => {
      const meteors = state.meteors.slice(0, sky.meteors);
      const [xs, ys] = [meteors.map(({ homeX }) => homeX), meteors.map(({ homeY }) => homeY)];
      const isCentred = Math.abs(Math.min(...xs) + Math.max(...xs) - width) < 20;
      return isCentred && Math.max(...ys) < textTop && Math.max(...ys) - Math.min(...ys) > 60;
    };
    await until(page, isAbove, [width, textTop]);
  }
});

test("in the headers, words that a theme keeps narrow stay in the middle, and a focused link gets no white ground", async () => {
  // The second rule is as in Twenty Twenty-One.
  const theme = "<style>header > * { max-width: 50rem } a:focus { background: rgb(255 255 255 / 0.9) }</style>";
  for (const { code } of snippets("docs/embedding.md").filter(({ code }) => code.includes("<header"))) {
    const page = await visit(host(theme + code), { reducedMotion: "reduce", viewport: { width: 1400, height: 600 } });
    const { x, width } = await page.locator("h1").boundingBox();
    assert.deepEqual([x + width / 2, width <= 800], [700, true]);
    await page.getByRole("link").focus();
    assert.equal(
      await page.evaluate(() => getComputedStyle(document.activeElement).backgroundColor),
      "rgba(0, 0, 0, 0)",
    );
  }
});

test("in the header with a name, a few stars follow over the heading, and the name's own over the name", async () => {
  const { code } = snippets("docs/embedding.md").find(({ code }) => code.includes("::part(figure)"));
  const page = await painted(await visit(host(code), { before: fixRandomSeed }));
  const heading = await page.locator("h1").boundingBox();
  const overHeading = [400, Math.round(heading.y + heading.height / 2)];
  await page.mouse.move(...overHeading);
  await until(page, ({ wells: [well] }, y) => Math.abs(well?.y - y) < 1, overHeading[1]);
  await fastForwardUntil(page, ({ meteors }) => {
    const held = meteors.flatMap(({ held }, index) => (held ? [index] : []));
    return held.length > 1 && held.length < 15 && held[0] >= sky.meteors;
  });
  await page.mouse.move(400, 130);
  await until(page, ({ meteors }) => meteors.slice(0, sky.meteors).filter(({ held }) => held).length > 50);
});

test("with the README's tag no text moves in a flex column, beside a float or in a table", async () => {
  const [sky] = readFileSync("README.md", "utf8").match(/<star-well .*<\/star-well>/);
  const page = await visit(
    host(`<div style="display: flex; flex-direction: column; align-items: center">${sky}</div><hr>
      <div style="float: left; width: 200px; height: 100px"></div>${sky}<hr>
      <figure style="display: table; width: 80%">${sky}</figure><hr>`),
  );
  const tops = () => page.locator("hr").evaluateAll((rules) => rules.map((rule) => rule.offsetTop));
  const before = await tops();
  await page.addScriptTag({ url: "starwell.js" });
  await painted(page);
  assert.deepEqual(await tops(), before);
});

test("the tables of options are current (`npm run docs` rewrites them)", () => {
  const page = readFileSync(API_PAGE, "utf8");
  assert.equal(page, withCurrentTables(page));
});

test("the README's animation is under 1.5 MB", () => {
  assert.ok(statSync("docs/starwell.gif").size < 1.5e6);
});
