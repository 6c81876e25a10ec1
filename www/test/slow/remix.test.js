// The first recipe of docs/remixing.md, which edits the Rust. The others run in element/remixing.test.js.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { copyCheckout } from "../support/checkout.js";
import { eventually, TIMEOUT } from "../support/eventually.js";
import { fastForward, painted, snapshot, until, visit } from "../support/harness.js";
import { snippets } from "../support/markdown.js";
import { startProcess } from "../support/process.js";

/** The first build in a new `target` compiles every crate. */
const BUILD_TIMEOUT = 30 * TIMEOUT;

function remixed(source) {
  const diffs = snippets("docs/remixing.md").filter(({ language }) => language === "diff");
  return diffs.reduce((text, { code }) => {
    const [before, after] = [/^-(.*\n)/gm, /^\+(.*\n)/gm].map((side) =>
      [...code.matchAll(side)].map(([, line]) => line).join(""),
    );
    assert.ok(text.includes(before), before);
    return text.replace(before, after);
  }, source);
}

/** How far the nearest meteor is from a mouse that has been still for a while. */
async function clearing(page, x, y) {
  await page.mouse.move(x, y);
  await until(page, ({ wells }, x) => wells.length === 1 && wells[0].x === x, x);
  await fastForward(page, 3, 10);
  return Math.min(...(await snapshot(page)).meteors.map((meteor) => Math.hypot(meteor.x - x, meteor.y - y)));
}

test("under `npm start`, the edit makes meteors shy away, and shows in the code page", async (t) => {
  const copy = copyCheckout("target/remix-test");
  const server = startProcess("npm start", { cwd: copy, env: { ...process.env, PORT: "0" } });
  t.after(server.stop);
  const [address] = (await server.prints(/Ctrl\+C/, BUILD_TIMEOUT)).match(/http:\S+code\/index\.html/);
  const page = await painted(await visit(`${address}?seed=7&radius=150`, { viewport: { width: 1200, height: 600 } }));
  assert.ok((await clearing(page, 230, 300)) < 20);

  const law = join(copy, "src/sim/law.rs");
  writeFileSync(law, remixed(readFileSync(law, "utf8")));
  const isListed = () =>
    page
      .locator("#laws")
      .innerText()
      .then(
        (text) => text.includes("let edge"),
        () => false,
      );
  await eventually(isListed, "the listing shows the edit", BUILD_TIMEOUT);
  // The edge is at 150 px, and `spread` leaves a meteor at most 0.4 of the way back from there.
  assert.ok((await clearing(await painted(page), 231, 300)) > 75);
  assert.equal(await page.getByRole("spinbutton", { name: "radius" }).count(), 2);
  assert.deepEqual(page.logs, []);
});
