// npm run build [-- --debug]

import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { generateAttributes } from "./lib/attributes.js";
import { buildScripts } from "./lib/bundle.js";
import { buildCodePage, CODE_FILES } from "./lib/code.js";
import { finishPages, SITE_FOLDER } from "./lib/pages.js";
import { buildPlayground, PLAYGROUND_FILES } from "./lib/playground.js";
import { buildTypes } from "./lib/types.js";
import { buildWasm } from "./lib/wasm.js";

/** What a static host needs. It keeps the repository's layout, so that every relative link holds. */
const SITE = [
  "index.html",
  "www/favicon.svg",
  "www/night.svg",
  "www/examples",
  "www/playground/index.html",
  "www/code/index.html",
  "dist/starwell.js",
  "dist/starwell.mjs",
  "dist/page.js",
  ...PLAYGROUND_FILES,
  ...CODE_FILES,
];

const isDebug = process.argv.includes("--debug");
const wasm = await buildWasm(isDebug);
generateAttributes();
rmSync("dist", { recursive: true, force: true });
await buildScripts(wasm, isDebug);
await buildPlayground(isDebug);
await buildCodePage(isDebug);
buildTypes();
for (const path of SITE) cpSync(path, join(SITE_FOLDER, path), { recursive: true });
finishPages();
