// npm run build [-- --debug]

import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildScripts, buildTypes } from "./lib/bundle.js";
import { buildWasm } from "./lib/wasm.js";

/** What a static host needs. It keeps the repository's layout, so that every relative link holds. */
const SITE = ["index.html", "www/favicon.svg", "www/examples", "dist/starwell.js", "dist/starwell.mjs", "dist/page.js"];

const isDebug = process.argv.includes("--debug");
await buildWasm(isDebug);
rmSync("dist", { recursive: true, force: true });
await buildScripts(isDebug);
buildTypes();
for (const path of SITE) cpSync(path, join("dist/site", path), { recursive: true });
