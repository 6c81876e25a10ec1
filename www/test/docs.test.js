// The manual: every snippet runs, every link leads somewhere, and the tables are current.

import assert from "node:assert/strict";
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { API_PAGE, withCurrentTables } from "../../scripts/lib/tables.js";
import { host, painted, SCRIPT, SITE, someHeld, until, visit } from "./harness.js";
import { DOCS, snippets } from "./markdown.js";

async function play(address) {
  const page = await visit(address);
  const frame = await painted(page.frames().at(-1));
  await page.mouse.move(400, 150);
  await until(frame, someHeld);
  // One recipe names a poster, which the reader supplies.
  assert.deepEqual(
    page.logs.filter((text) => !text.includes("404")),
    [],
  );
}

const RUNNERS = {
  html: (code) => play(host(code)),
  csp: (code) => play(host(`${SCRIPT}<star-well></star-well>`, { "content-security-policy": code.trim() })),
  async js(code) {
    const imports = JSON.stringify({ imports: { starwell: `${SITE}dist/starwell.mjs` } });
    const page = await visit(
      host(
        `<canvas></canvas><script type="importmap">${imports}</script><script type="module">${code}; window.isDone = true</script>`,
      ),
    );
    await page.waitForFunction(() => window.isDone);
    assert.match(page.logs.join(), /^[1-9]\d* meteors follow$/);
  },
  sh(code) {
    const { scripts } = JSON.parse(readFileSync("package.json"));
    for (const line of code.trim().split("\n")) assert.ok(line.match(/^npm (\w+)/)[1] in scripts, line);
  },
};

for (const path of DOCS) {
  // package.test.js runs the React component.
  for (const [index, { language, code }] of snippets(path)
    .filter(({ language }) => language !== "jsx")
    .entries()) {
    test(`${path}: snippet ${index + 1} (${language}) works`, () => RUNNERS[language](code));
  }

  test(`${path}: its links lead to files`, () => {
    const links = [...readFileSync(path, "utf8").matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, link]) => link);
    assert.deepEqual(
      links.filter((link) => !existsSync(join(dirname(path), link))),
      [],
    );
  });
}

test("the tables of options are current (`npm run docs` rewrites them)", () => {
  const page = readFileSync(API_PAGE, "utf8");
  assert.equal(page, withCurrentTables(page));
});

test("the README's animation is under 1.5 MB", () => {
  assert.ok(statSync("docs/starwell.gif").size < 1.5e6);
});
