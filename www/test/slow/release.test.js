// `npm run release`, and its files as someone gets them who has no checkout.

import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { JSDOM } from "jsdom";
import { files, serve } from "../../../scripts/lib/server.js";
import { eventually } from "../support/eventually.js";
import { countPixels, isLit, PHONE, painted, screen, someHeld, until, visit } from "../support/harness.js";
import { snippets } from "../support/markdown.js";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const [PLAIN, WITH_ADDRESS] = snippets("docs/releasing.md").map(({ code }) => code);
const ADDRESS = WITH_ADDRESS.match(/https:\S+/)[0];

const outside = mkdtempSync(join(tmpdir(), "starwell-"));
after(() => rmSync(outside, { recursive: true }));

// A release builds dist afresh, and other tests are reading ours. So it runs in a copy, with our caches.
// Cargo finds nothing to do there because the files keep their times.
const checkout = join(outside, "checkout");
const sources = execSync("git ls-files -z --cached --others --exclude-standard", { encoding: "utf8" }).split("\0");
for (const path of sources.filter(existsSync)) cpSync(path, join(checkout, path), { preserveTimestamps: true });
for (const cache of ["node_modules", "target"]) symlinkSync(resolve(cache), join(checkout, cache), "junction");

const RELEASE = join(checkout, "dist/release");
const released = (name) => readFileSync(join(RELEASE, name));

/** Runs a command of the docs, and unzips its site into a folder. */
function release(command, folder) {
  execSync(command, { cwd: checkout, stdio: "pipe" });
  for (const [path, bytes] of Object.entries(unzipSync(released("starwell-site.zip")))) {
    mkdirSync(dirname(join(outside, folder, path)), { recursive: true });
    if (!path.endsWith("/")) writeFileSync(join(outside, folder, path), bytes);
  }
  return join(outside, folder, "starwell");
}

const publicSite = release(WITH_ADDRESS, "public");
const uploadedSite = join(outside, "uploaded");
cpSync(join(checkout, "dist/site"), uploadedSite, { recursive: true });
const site = release(PLAIN, "my blog/été");
const PAGES = readdirSync(site, { recursive: true }).filter((path) => path.endsWith(".html"));

const server = await serve(files(outside));
after(server.close);

test("it writes the five files, and the sums are right", () => {
  const names = [`starwell-${version}.tgz`, "starwell-site.zip", "starwell-wordpress.zip", "starwell.js"];
  assert.deepEqual(readdirSync(RELEASE).sort(), ["SHA256SUMS", ...names]);
  assert.deepEqual(
    String(released("SHA256SUMS")).trim().split("\n").sort(),
    names.map((name) => `${createHash("sha256").update(released(name)).digest("hex")}  ${name}`).sort(),
  );
});

test("the plugin has the package's version, the same script and the licence", () => {
  const plugin = unzipSync(released("starwell-wordpress.zip"));
  assert.equal(String(Buffer.from(plugin["starwell/starwell.php"])).match(/Version: +(\S+)/)[1], version);
  assert.ok(released("starwell.js").equals(plugin["starwell/starwell.js"]));
  assert.ok(readFileSync("LICENSE").equals(plugin["starwell/LICENSE"]));
});

test("the script works beside a page on a disk", async () => {
  writeFileSync(join(outside, "starwell.js"), released("starwell.js"));
  writeFileSync(join(outside, "post.html"), '<script src="starwell.js" defer></script><star-well></star-well>');
  const page = await painted(await visit(pathToFileURL(join(outside, "post.html")).href));
  await page.mouse.move(400, 200);
  await until(page, someHeld);
});

const isDark = (red, green, blue) => red + green + blue < 100;
const isNight = (picture) => countPixels(picture, isLit) > 20 && countPixels(picture, isDark) > 1000;

for (const [where, root, device] of [
  ["from a disk", `${pathToFileURL(site)}/`, {}],
  ["under a sub-path, on a phone", `${server.url}my blog/été/starwell/`, PHONE],
]) {
  test(`every page of the site shows stars ${where}`, async () => {
    assert.ok(PAGES.length > 5);
    for (const path of PAGES) {
      const page = await visit(root + path, device);
      const sky = page.locator("star-well, canvas, iframe").first();
      await sky.scrollIntoViewIfNeeded();
      if (await page.locator("star-well").count()) await painted(page);
      await eventually(async () => isNight(await screen(sky)), `${path} shows a night`);
      assert.deepEqual(page.logs, [], path);
      await page.close();
    }
  });
}

/** A page as the robot of a chat reads it, with no script. */
function head(folder, path) {
  const { document } = new JSDOM(readFileSync(join(folder, path))).window;
  const meta = (name) => document.querySelector(`head > meta:is([property="${name}"], [name="${name}"])`)?.content;
  return { title: document.title, meta };
}

test("each page has Open Graph tags of its own, and no picture without an address", () => {
  for (const path of PAGES) {
    const { title, meta } = head(site, path);
    assert.equal(meta("og:title"), title);
    assert.ok(meta("og:description"), path);
    if (meta("description")) assert.equal(meta("og:description"), meta("description"));
    assert.equal(meta("og:image"), undefined);
  }
});

test("with an address, each names a picture of a sky that is in the site", async () => {
  const pictures = new Set(PAGES.map((path) => head(publicSite, path).meta("og:image")));
  assert.deepEqual([...pictures], [`${ADDRESS}card.jpg`]);

  const page = await visit(`${server.url}public/starwell/card.jpg`);
  const picture = page.locator("img");
  assert.deepEqual(await picture.evaluate((image) => [image.naturalWidth, image.naturalHeight]), [1200, 630]);
  assert.ok(countPixels(await screen(picture), isLit) > 1000);
});

test("dist/site, which the workflow deploys, has that picture too", () => {
  assert.equal(head(uploadedSite, "index.html").meta("og:image"), `${ADDRESS}card.jpg`);
  assert.ok(readFileSync(join(uploadedSite, "card.jpg")).equals(readFileSync(join(publicSite, "card.jpg"))));
});

test("a bad address is refused, and the last release stays", () => {
  for (const address of [
    "example.org",
    "ftp://example.org/",
    "https://example.org/?a=b",
    "https://example.org/a.html",
  ]) {
    const { status, stderr } = spawnSync(process.execPath, [join(checkout, "scripts/run.mjs"), "release", address]);
    assert.equal(status, 1);
    assert.match(String(stderr), /is not the address of a folder on the web/);
  }
  assert.equal(readdirSync(RELEASE).length, 5);
});
