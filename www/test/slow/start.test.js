// `npm start`, as someone uses it who edits the sky. The tests share one server, and run in order.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { serve } from "../../../scripts/lib/server.js";
import { copyCheckout } from "../support/checkout.js";
import { eventually, TIMEOUT } from "../support/eventually.js";
import { painted, snapshot, visit } from "../support/harness.js";
import { startProcess } from "../support/process.js";

/** The first build in a new `target` compiles every crate. */
const BUILD_TIMEOUT = 30 * TIMEOUT;

const copy = copyCheckout("target/start-test");

/** Saves as many editors do, by moving a new file over the old. Returns the way to undo it. */
function edit(path, change) {
  const [file, temporary] = [join(copy, path), join(copy, "saving")];
  const before = readFileSync(file, "utf8");
  assert.notEqual(change(before), before);
  writeFileSync(temporary, change(before));
  renameSync(temporary, file);
  return () => edit(path, () => before);
}

const taken = await serve((_, response) => response.end());
after(taken.close);

const mendScript = edit("www/src/page.ts", (text) => `${text}\nconst = ;`);
const server = startProcess("npm start", { cwd: copy, env: { ...process.env, PORT: new URL(taken.url).port } });
after(server.stop);
const printed = await server.prints(/Ctrl\+C/, BUILD_TIMEOUT);
const addresses = printed.match(/http:\/\/127\.0\.0\.1:\S+/g);

/** Waits through a build and a reload, which ends any call to the page that is under way. */
const comesTo = (page, condition) =>
  eventually(() => page.evaluate(condition).catch(() => false), condition, BUILD_TIMEOUT);

test("an error in the first build is printed, and the sky shows once it is mended", async () => {
  assert.match(printed, /page\.ts.*The build failed/s);
  const page = await visit(addresses[0]);
  await page.getByText("The build failed").waitFor();
  mendScript();
  await comesTo(page, () => sky.ready);
});

test("it finds another port when its own is taken, and each address that it prints has a sky", async () => {
  assert.ok(addresses.length >= 3 && !addresses.includes(taken.url));
  for (const address of addresses) await painted(await visit(address));
});

test("a compile error is printed and the last sky stays, and the next good Rust reloads the page", async () => {
  const mend = edit("src/lib.rs", (text) => `${text}\ncompile_error!("a slip of the hand");`);
  await server.prints(/a slip of the hand.*The build failed/s, BUILD_TIMEOUT);
  const page = await painted(await visit(addresses[0]));
  assert.equal((await snapshot(page)).stars, 800);

  mend();
  edit("src/options/setting.rs", (text) => text.replace(/("stars" +)800/, "$1801"));
  await comesTo(page, () => sky.snapshot().stars === 801);
});

test("HTML, and CSS that is saved during its build, both reach the open page", async () => {
  const page = await painted(await visit(addresses[0]));
  edit("index.html", (text) => text.replace("<title>", "<title>My "));
  await server.prints(/index\.html changed/, BUILD_TIMEOUT);
  edit("www/src/core/shadow.css", (text) => `${text}:host { --mine: 1 }`);
  await comesTo(page, () => document.title.startsWith("My ") && getComputedStyle(sky).getPropertyValue("--mine"));
});

test("the reloading script is served, and is nowhere in dist", async () => {
  await server.stop();
  const pagesWithIt = (folder) =>
    readdirSync(join(copy, folder), { recursive: true }).filter(
      (path) => /\.(html|m?js)$/.test(path) && readFileSync(join(copy, folder, path), "utf8").includes("build-id"),
    );
  assert.ok(pagesWithIt("target/served").includes("index.html"));
  assert.deepEqual(pagesWithIt("dist"), []);
});
