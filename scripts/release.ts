// npm run release [-- <the site's address>]

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addCard } from "./lib/card.js";
import { findChromium } from "./lib/chromium.js";
import { pack, TARBALL } from "./lib/package.js";
import { SITE_FOLDER } from "./lib/pages.js";
import { buildPlugin, PLUGIN_FOLDER } from "./lib/wordpress.js";
import { zip } from "./lib/zip.js";

const RELEASE = "dist/release";

function readAddress(words: string[]): URL | undefined {
  const text = words.join(" ");
  if (!text) return undefined;
  const isWebAddress = /^https?:\/\/[^\s?#]+$/i.test(text) && URL.canParse(text);
  if (!isWebAddress || text.endsWith(".html")) {
    throw new Error(
      `"${text}" is not the address of a folder on the web. Try: npm run release -- https://example.org/sky/`,
    );
  }
  return new URL(text.replace(/\/?$/, "/"));
}

function sha256(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

const site = readAddress(process.argv.slice(3));
if (site) findChromium();

await import("./build.js");
await buildPlugin();
if (site) await addCard(site);

const files: Record<string, Uint8Array> = {
  "starwell.js": readFileSync("dist/starwell.js"),
  "starwell-site.zip": zip(SITE_FOLDER),
  "starwell-wordpress.zip": zip(PLUGIN_FOLDER),
  [TARBALL]: pack(),
};
const sums = Object.entries(files).map(([name, bytes]) => `${sha256(bytes)}  ${name}\n`);
files.SHA256SUMS = Buffer.from(sums.join(""));

mkdirSync(RELEASE, { recursive: true });
for (const [name, bytes] of Object.entries(files)) {
  const path = join(RELEASE, name);
  writeFileSync(path, bytes);
  console.log(`${path.padEnd(40)}${bytes.length.toLocaleString("en").padStart(10)} bytes`);
}
